"""A team's own judges and metrics, starting from the examples in the docs."""

import json
import re
import sys

import pytest

from tests.evaluation.helpers import cli
from tests.support import ROOT, json_lines

FAULTY = """\
from groundwatch.records import JudgeError
from team_judges import Verbatim

class Moody(Verbatim):
    def judge(self, exchange):
        if exchange.id == "copied":
            raise JudgeError("asleep")
        raise RuntimeError(exchange.response)

def make():
    return Verbatim()

def percent(exchange, verdicts):
    return 70

def crash(exchange, verdicts):
    raise KeyError(exchange.response)
"""
ROWS = """\
id,question,contexts,answer,hallucinated
copied,When?,It opens at nine.,It opens at nine.,no
invented,When?,It opens at nine.,It opens at dawn.,yes
"""


@pytest.fixture
def team(tmp_path, monkeypatch):
    page = (ROOT / "docs/own-judges.md").read_text(encoding="utf-8")
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(code)
    (tmp_path / "team.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    (tmp_path / "faulty.py").write_text(FAULTY)
    (tmp_path / "rows.csv").write_text(ROWS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield lambda command, *options: cli(command, "rows.csv", *options)
    for file in tmp_path.glob("*.py"):
        sys.modules.pop(file.stem, None)


def test_the_documented_judge_and_metrics_score_rows(team):
    done = team("score", "--judge=team_judges:Verbatim", "--config=team.yaml", "--format=jsonl")
    copied, invented = json_lines(done.out)
    assert (copied["judge"], copied["judge_version"]) == ("verbatim", "1")
    names = ("faithfulness", "top_passage_used", "too_long")
    assert [copied["scores"][name] for name in names] == [1, 1, 0]
    assert [invented["scores"][name] for name in names] == [0, 0, 0]
    assert invented["unscored"]["answer_relevancy"] == "not_rated"


def test_a_judge_from_a_factory_is_measured_against_labels(team):
    report = json.loads(team("agreement", "--judge=faulty:make", "--format=json").out)
    assert (report["judge"], report["auroc"]["value"]) == ("verbatim", 1)


def test_a_failing_judge_is_counted_and_leaks_no_text(team, caplog):
    done = team("score", "--judge=faulty:Moody", "--format=jsonl")
    reasons = [result["unscored"]["faithfulness"] for result in json_lines(done.out)]
    assert reasons == ["asleep", "judge_crashed"]
    assert "RuntimeError" in caplog.text
    assert "dawn" not in caplog.text


def test_a_failing_metric_leaves_the_others_alone(team, monkeypatch):
    monkeypatch.setenv("GROUNDWATCH_CUSTOM_METRICS", "faulty:percent,faulty:crash")
    result = json_lines(team("score", "--format=jsonl").out)[0]
    assert result["unscored"]["percent"] == "out_of_range"
    assert result["unscored"]["crash"] == "metric_crashed"
    assert result["scores"]["faithfulness"] == 1


@pytest.mark.parametrize(
    "path", ["nowhere:Judge", "faulty:Absent", "builtins:dict", "math:pi", "builtins:range"]
)
def test_a_path_that_gives_no_judge_is_named(team, path):
    done = team("score", "--judge", path)
    assert done.code == 2
    assert path in done.out
