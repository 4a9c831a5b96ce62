import json

import pytest

from tests.evaluation.helpers import cli
from tests.llm.scripted import ScriptedServer, audit, error

# To the scripted judge, "Open." is supported and "Shut." is not.
LABELLED = """\
ID;Question;Contexts;Answer;Hallucinated
caught-1;When?;Open.;Shut.;yes
caught-2;When?;Open.;Shut.;TRUE
missed;When?;Open.;Open.;1
alarm;When?;Open.;Shut.;no
clear-1;When?;Open.;Open.;no
clear-2;When?;Open.;Open.;no
clear-3;When?;Open.;Open.;no
blocked;When?;Open.;Blocked.;no
unlabelled;When?;Open.;Never asked.;
"""


@pytest.fixture
def server():
    blocked = error(400, code="content_filter")
    with ScriptedServer(lambda r: blocked if "Blocked" in r.user else audit(r)) as scripted:
        yield scripted


@pytest.fixture
def agreement(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*options, rows=LABELLED):
        (tmp_path / "labels.csv").write_text(rows)
        return cli("agreement", "labels.csv", "--judge", "llm", *server.flags, *options)

    return command


@pytest.mark.parametrize("metric", ["hallucination_risk", "faithfulness"])
def test_the_figures_and_what_was_left_out(agreement, server, metric):
    report = json.loads(agreement("--format", "json", "--metric", metric).out)
    values = [report[name]["value"] for name in ("auroc", "precision", "recall", "kappa")]
    assert values == pytest.approx([17 / 24, 2 / 3, 2 / 3, 5 / 12])
    assert (report["missed"], report["false_alarms"]) == (["missed"], ["alarm"])
    assert (report["unscored"], report["unlabelled"]) == ({"content_filter": 1}, 1)
    assert not any("Never asked" in request.user for request in server.requests)


def test_the_table_with_labels_the_other_way_round(agreement):
    rows = "question,contexts,answer,faithful\nWhen?,Open.,Open.,yes\nWhen?,Open.,Shut.,no\n"
    done = agreement(rows=rows)
    assert done.code == 0
    assert "2 answers, 1 labelled bad, 1 flagged" in done.out
    assert "AUROC 1.00 (" in " ".join(done.out.split())


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (LABELLED + "odd;When?;Open.;Open.;perhaps\n", "row 11: hallucinated must be true or"),
        (LABELLED.replace("Hallucinated", "Wrong"), "'wrong'"),
    ],
    ids=["bad label", "no column"],
)
def test_bad_labels_stop_it_before_anything_is_paid_for(agreement, server, rows, cause):
    done = agreement(rows=rows)
    assert (done.code, server.requests) == (2, [])
    assert cause in done.out
