"""Each form of the gate's report, and that users' text stays text in it."""

import hashlib
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from tests.evaluation.helpers import PASSAGE, RIGHT, WRONG, cli, row, write

FILES = ("--json", "out/r.json", "--markdown", "out/r.md", "--junit", "out/r.xml")
HOSTILE = "[red]x[/] \x1b[2J\x00 <img src=x> | ![a](b) **c** `d` @team\n# 見出し"


def report(records, *flags):
    return cli("gate", write(Path("golden.jsonl"), records), *FILES, *flags)


def written(suffix):
    return Path(f"out/r.{suffix}").read_text(encoding="utf-8")


@pytest.fixture
def changed():
    def records(first, second):
        return [
            row(first, id="broke", category="hours", trap="negated"),
            row(second, id="mended", category="pay"),
        ]

    report(records(RIGHT, WRONG))
    return report(records(WRONG, RIGHT), "--baseline", "out/r.json", "--min", "faithfulness=0.9")


def test_people_see_what_changed_with_its_evidence(changed):
    digest = hashlib.sha256(Path("golden.jsonl").read_bytes()).hexdigest()
    for text in (changed.out, written("md")):
        failing, passing = text.split("Newly failing rows (1)")[1].split("Newly passing rows (1)")
        assert "broke: faithfulness 0.00 (was 1.00)" in failing
        assert f"unsupported: {WRONG}" in failing
        assert f"passage 1: {PASSAGE}" in failing
        assert "mended: faithfulness 1.00 (was 0.00)" in passing
        for expected in ("By category", "By trap", "0.500 (0.05 to 0.95)", digest, "Gate failed"):
            assert expected in text


def test_json_holds_every_group_and_result(changed):
    data = json.loads(written("json"))
    assert data["by_category"]["pay"]["faithfulness"]["mean"] == 1
    assert data["by_trap"]["negated"]["faithfulness"]["mean"] == 0
    assert [result["failed_on"] for result in data["results"]] == [["faithfulness"], []]
    assert {"judge", "judge_version", "groundwatch", "data_sha256"} <= data["run"].keys()


def test_junit_has_a_case_for_each_check_and_row(changed):
    root = ElementTree.fromstring(written("xml"))
    cases = {case.get("name"): case.find("failure") for case in root.iter("testcase")}
    assert [name for name in cases if cases[name] is not None] == ["faithfulness >= 0.9", "broke"]
    assert WRONG in cases["broke"].text
    assert (root.get("tests"), root.get("failures")) == (str(len(cases)), "2")


def test_junit_has_no_failure_when_the_gate_passes():
    assert report([row(), row(WRONG)], "--min", "faithfulness=0.5").code == 0
    root = ElementTree.fromstring(written("xml"))
    assert (root.get("failures"), root.get("skipped")) == ("0", "1")


def test_users_text_stays_text():
    marks = dict.fromkeys(("id", "category", "trap", "user_input"), HOSTILE)
    ran = report([row(f"{WRONG} {HOSTILE}", **marks)], "--min", "faithfulness=1")
    assert "[red]x[/]" in ran.out
    assert not {"\x1b", "\x00"} & set(ran.out)
    html = MarkdownIt().enable("table").render(written("md"))
    assert "&lt;img src=x&gt; | ![a](b) **c** `d`" in html
    assert not any(markup in html for markup in ("<img", "<code", "<h1", "@team"))
    assert "見出し" in ElementTree.fromstring(written("xml")).find(".//failure").text


def test_markdown_fits_in_a_comment_however_much_fails():
    long = " ".join(f"Gate {n} {'*' * 300} opens at {n}." for n in range(20, 28))
    report([row(long, user_input=long)] * 25, "--min", "faithfulness=1")
    assert len(written("md")) < 65_536
    assert "data_sha256" in written("md")
