import csv
import io
import json
from datetime import datetime

import pytest

from groundwatch.records import Turn
from tests.page.stored import answer, judged
from tests.running import MADE_UP, PASSAGE, QUESTION
from tests.support import json_lines, run


def export(site, *flags):
    done = run("export", "--data", site.settings.data, *flags)
    assert done.returncode == 0, done.stderr
    return done.stdout


def download(site, **query):
    return site.web.get("/api/export", params=query).raise_for_status().content.decode("utf-8-sig")


def test_by_default_every_result_in_stored_order_and_with_filters_the_matches(site):
    exchanges = [answer(age=n % 7 * 100 + 1, labels={"version": f"v{n % 3}"}) for n in range(450)]
    ids = site.add_all((each, judged(each)) for each in exchanges)
    assert [result["id"] for result in json_lines(export(site))] == ids
    filtered = export(site, "--label", "version:v1", "--since", "95s", "--search", "depot")
    assert [result["id"] for result in json_lines(filtered)] == ids[7::21]
    assert {result["id"] for result in json_lines(download(site))} == set(ids)


def test_a_bad_filter_is_named_without_a_traceback(site):
    done = run("export", "--data", site.settings.data, "--since", "last week")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("groundwatch: bad filter since: expected a time")


def test_gate_and_agreement_read_the_golden_rows(site, tmp_path):
    history = (Turn("user", "Hello"), Turn("assistant", "How can I help?"))
    wrong = answer(response=MADE_UP, labels={"version": "v2"}, history=history)
    site.add_all([(wrong, judged(wrong, 0.9), judged(wrong, 0.8, "llm"))])
    right, unlabelled, not_golden = site.add(), site.add(), site.add()
    site.put(wrong.id, "label", faithful=False, correction="It opens at 9.")
    site.put(wrong.id, "golden", category="hours")
    for trace_id in (right, not_golden):
        site.put(trace_id, "label", faithful=True)
    for trace_id in (right, unlabelled):
        site.put(trace_id, "golden")

    text = export(site, "--format", "golden")
    assert text == download(site, format="golden")
    first, *others = json_lines(text)
    assert datetime.fromisoformat(first.pop("time")) == wrong.time
    assert first == {
        "service": "depot",
        "id": wrong.id,
        "user_input": QUESTION,
        "retrieved_contexts": [PASSAGE],
        "response": MADE_UP,
        "reference": "It opens at 9.",
        "hallucinated": True,
        "category": "hours",
        "history": [{"role": turn.role, "content": turn.text} for turn in history],
        "labels": {"version": "v2"},
    }
    assert [(row["id"], row["reference"], row["hallucinated"]) for row in others] == [
        (right, PASSAGE, False),
        (unlabelled, None, None),
    ]
    assert len(json_lines(download(site, format="golden", answers="all"))) == 4

    (file := tmp_path / "golden.jsonl").write_text(text, encoding="utf-8")
    assert run("gate", file, "--min", "faithfulness=0.9").returncode == 1
    assert run("gate", file, "--min", "faithfulness=0.5").returncode == 0
    agreement = json.loads(run("agreement", file, "--format", "json").stdout)
    assert (agreement["rows"], agreement["positives"], agreement["unlabelled"]) == (2, 1, 1)


@pytest.mark.parametrize("form", ["results", "golden", "csv"])
def test_redaction_reaches_every_field(site, form):
    mail = "ada@example.com"
    trace_id = site.add(
        *(f"Is {mail} right?", f"Write to {mail}.", [f"Ask {mail} first."]),
        risk=0.9,
        labels={"user": mail},
        history=(Turn("user", f"I am {mail}"),),
    )
    site.put(trace_id, "label", faithful=False, correction=f"Not {mail}.")
    site.put(trace_id, "golden", category=mail)
    assert mail in download(site, format=form)
    redacted = download(site, format=form, redact=True)
    assert "Write to" in redacted
    assert "example.com" not in redacted


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", " \n=1", "＝1+1"])
def test_csv_holds_no_formula(site, text):
    trace_id = site.add(text, text, service=text, risk=0.9)
    site.put(trace_id, "label", faithful=False, correction="=2+2")
    (row,) = csv.DictReader(io.StringIO(download(site, format="csv")))
    for column in ("user_input", "response", "service", "unsupported_claims"):
        assert row[column] == f"'{text}"
    assert (row["correction"], row["hallucination_risk"]) == ("'=2+2", "0.9")
