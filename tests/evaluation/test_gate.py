"""What passes the gate, what fails it, and what it refuses."""

import json
from pathlib import Path

import pytest

from tests.evaluation.helpers import REFUSAL, RIGHT, WRONG, cli, row, rows, write
from tests.llm.scripted import ScriptedServer, audit, error


def gate(records, *flags):
    ran = cli("gate", write(Path("golden.jsonl"), records), "--format", "json", *flags)
    assert ran.code in (0, 1), ran.out
    report = json.loads(ran.out)
    assert report["passed"] == (ran.code == 0)
    return report


def failed(report):
    return {check["name"]: check["rows"] for check in report["checks"] if not check["passed"]}


def baseline(records, *flags):
    ran = cli("score", write(Path("before.jsonl"), records), "--format", "jsonl", *flags)
    Path("baseline.jsonl").write_text(ran.out, encoding="utf-8")
    return "--baseline", "baseline.jsonl"


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ("--min faithfulness=0.7", {}),
        ("--min faithfulness=0.71", {"faithfulness >= 0.71": ["q8", "q9", "q10"]}),
        ("--min Faithfulness=0.5 --max abstained=0", {}),
        ("--max faithfulness=0.6", {"faithfulness <= 0.6": [f"q{n}" for n in range(1, 8)]}),
    ],
)
def test_a_limit_holds_the_mean_and_names_the_rows_past_it(limit, expected):
    assert failed(gate(rows(*[RIGHT] * 7, *[WRONG] * 3), *limit.split())) == expected


def test_limits_can_stand_in_the_settings_file():
    Path("gate.yaml").write_text("min:\n  faithfulness: 0.9\n")
    assert failed(gate(rows(RIGHT, WRONG), "--config", "gate.yaml")) == {
        "faithfulness >= 0.9": ["q2"]
    }


@pytest.mark.parametrize(
    ("critical", "passes"),
    [
        (row(RIGHT), True),
        (row(WRONG), False),
        (row(f"{RIGHT} {WRONG}"), False),
        (row(REFUSAL), False),
        (row(""), False),
        (row(REFUSAL, unanswerable=True), True),
        (row(RIGHT, unanswerable=True), False),
        (row(RIGHT, expected_number=10), False),
        (row(RIGHT, must_cite="hours"), False),
    ],
)
def test_one_critical_row_decides_whatever_the_mean(critical, passes):
    records = [*rows(*[RIGHT] * 9), {**critical, "id": "vital", "critical": "yes"}]
    limits = ("--min", "faithfulness=0.3", "--max", "abstained=0.5", "--max-unscored", "0.2")
    assert failed(gate(records, *limits)) == ({} if passes else {"critical rows": ["vital"]})


def test_a_critical_row_does_not_pass_unchecked():
    records = [row(WRONG, retrieved_contexts=None, critical=True, expected_number=11)]
    assert failed(gate(records))["critical rows"] == ["1"]
    assert gate(records, "--metrics", "numeric_match")["passed"]


def test_rows_that_the_judge_failed_on_never_help():
    def throttled(request):
        return error(429) if "11" in request.user else audit(request)

    Path("quick.yaml").write_text("llm_retries: 0")
    records = rows(RIGHT, WRONG, RIGHT, WRONG)
    with ScriptedServer(throttled) as server:
        flags = ("--judge", "llm", *server.flags, "--config", "quick.yaml")
        strict = gate(records, *flags, "--min", "faithfulness=0.4")
        flags += ("--max-unscored", "0.5")
        tolerant = gate(records, *flags, "--min", "faithfulness=0.6")
        assert gate(records, *flags, "--min", "faithfulness=0.5")["passed"]
    assert strict["means"]["faithfulness"]["mean"] == 1
    assert failed(strict) == {"rows scored": ["q2", "q4"]}
    assert failed(tolerant) == {"faithfulness >= 0.6": ["q2", "q4"]}


@pytest.mark.parametrize(
    ("records", "metric", "passes"),
    [
        (rows(RIGHT, RIGHT, RIGHT, REFUSAL), "faithfulness", True),
        (rows(RIGHT, REFUSAL), "faithfulness", False),
        (rows(REFUSAL, REFUSAL), "faithfulness", False),
        ([row(), row(REFUSAL, unanswerable=True)], "faithfulness", True),
        ([*rows(*[RIGHT] * 20), row(retrieved_contexts=None)], "faithfulness", False),
        (rows(RIGHT), "context_recall", False),
        ([row(reference=RIGHT), row()], "context_recall", False),
        ([row(expected_number=9), row(), row()], "numeric_match", True),
        (
            [*rows(*[RIGHT] * 4, reference=RIGHT), row(reference=RIGHT, retrieved_contexts=[])],
            "context_recall",
            False,
        ),
        ([row(reference=RIGHT, retrieved_contexts=None)], "factual_correctness", True),
        ([{"retrieved_context_ids": "a", "reference_context_ids": "a"}], "mrr", True),
    ],
)
def test_a_floor_is_not_met_by_leaving_rows_unscored(records, metric, passes):
    assert gate(records, "--min", f"{metric}=0.9")["passed"] == passes


def test_an_unchanged_run_passes_against_either_kind_of_baseline():
    records = rows(RIGHT, WRONG, REFUSAL)
    assert gate(records, *baseline(records), "--json", "report.json")["passed"]
    report = gate(records[::-1], "--baseline", "report.json")
    assert (report["passed"], report["newly_failing"], report["newly_passing"]) == (True, [], [])


def test_rows_that_trade_places_are_listed_but_are_no_regression():
    before = baseline(rows(WRONG, WRONG, *[RIGHT] * 18))
    report = gate(rows(*[RIGHT] * 17, WRONG, WRONG, WRONG), *before)
    assert report["passed"]
    assert report["newly_failing"] == ["q18", "q19", "q20"]
    assert report["newly_passing"] == ["q1", "q2"]


def test_a_real_drop_fails_and_the_same_rise_does_not():
    good, bad = rows(*[RIGHT] * 20), rows(*[WRONG] * 6, *[RIGHT] * 14)
    found = failed(gate(bad, *baseline(good)))
    assert found["faithfulness against the baseline"] == [f"q{n}" for n in range(1, 7)]
    assert "hallucination_risk against the baseline" in found
    assert gate(good, *baseline(bad))["passed"]


def test_a_drop_in_one_category_is_found_behind_a_rise_in_another():
    def run(pay, leave):
        pairs = [("pay", pay)] * 8 + [("leave", leave)] * 8
        return [row(response, category=category) for category, response in pairs]

    found = failed(gate(run(WRONG, RIGHT), *baseline(run(RIGHT, WRONG))))
    assert "faithfulness in pay against the baseline" in found
    assert all(" in pay " in name for name in found)


def test_refusing_to_answer_does_not_hide_from_the_baseline():
    only = ("--metrics", "faithfulness")
    before = baseline(rows(*[RIGHT] * 12), *only)
    found = failed(gate(rows(*[REFUSAL] * 6, *[RIGHT] * 6), *before, *only))
    assert list(found) == ["share of rows with faithfulness against the baseline"]


def test_learning_to_decline_the_unanswerable_is_no_regression():
    def run(response):
        return [row(), *[row(response, unanswerable=True)] * 10]

    assert gate(run(REFUSAL), *baseline(run(RIGHT)))["passed"]


def test_a_row_that_lost_its_passages_since_the_baseline_fails():
    before = baseline([row(), row()])
    assert failed(gate([row(), row(retrieved_contexts=None)], *before)) == {"rows scored": ["2"]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text.replace('"builtin"', '"llm"'), "from another judge (llm"),
        (lambda text: text.replace('"builtin"', '"llm"', 1), "from another judge"),
        (lambda text: text.replace('version":"', 'version":"x', 1), "from another judge"),
        (lambda text: text.replace('"q', '"other'), "only 0 of the 2 rows"),
        (lambda text: text + text, "duplicate id 'q1'"),
        (lambda text: text[:-20], "line 2: not valid JSON"),
        (lambda text: text.replace(":1.0", ":7"), "not between 0 and 1"),
        (lambda _: "", "is empty"),
        (lambda _: json.dumps(row()), "has no scores"),
    ],
)
def test_an_unusable_baseline_is_refused(change, message):
    flags = baseline(rows(RIGHT, RIGHT))
    file = Path(flags[1])
    file.write_text(change(file.read_text()))
    ran = cli("gate", "before.jsonl", *flags)
    assert ran.code == 2
    assert message in ran.out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "nothing to check"),
        ("--min faithfulness", "not METRIC=X"),
        ("--min faithfulness=85", "less than or equal to 1"),
        ("--min faithfulness=nan", "min.faithfulness"),
        ("--min faithfulness=0.1 --min faithfulness=0.9", "given twice"),
        ("--min faithfulness=0.1 --min Faithfulness=0.9", "given twice"),
        ("--min truth=0.5", "unknown metric 'truth'"),
        ("--baseline gone.json", "cannot read the baseline"),
        ("--json golden.jsonl", "would overwrite the golden set"),
        ("--json .", "it is a folder"),
        ("--json r.json --repeats 2", "needs an application"),
        ("--json r.json --app a:b --url http://127.0.0.1", "not both"),
        ("--json r.json --url localhost:8000", "must be an address"),
        ("--json r.json --app no_such_module:answer", "cannot load"),
    ],
)
def test_bad_usage_is_refused(flags, message):
    ran = cli("gate", write(Path("golden.jsonl"), [row()]), *flags.split())
    assert ran.code == 2
    assert message in ran.out


def test_questions_without_answers_need_an_application():
    ran = cli("gate", write(Path("g.jsonl"), [{"question": "Why?"}]), "--min", "faithfulness=1")
    assert ran == (2, "the rows hold no answers (response): give --app or --url")
