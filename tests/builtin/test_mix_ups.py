"""A figure, name or negation that the passage gives, but for something else."""

from pathlib import Path

import pytest
import yaml

from tests.builtin.support import assert_caught, assert_supported, judged

CASES = yaml.safe_load(Path(__file__).with_name("mix_ups.yaml").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_like_things_are_kept_apart(case):
    passage, question = case["passage"], case.get("question", "")
    for answer in case.get("faithful", ()):
        assert_supported(passage, answer, question)
    for answer in case.get("unfaithful", ()):
        assert judged(passage, answer, question).scores["faithfulness"] < 1, answer


def test_the_reason_gives_what_the_passage_says_in_its_place():
    limits = "The hotel limit is $180 per night in most cities and $260 in London."
    assert_caught(limits, "The hotel limit in London is $180 per night.", "passage says $260")
    board = "The chair is Maria Lopez and the treasurer is David Kim."
    assert_caught(board, "The chair is David Kim.", "passage says Maria Lopez")
    assert_caught("We sell tea and coffee.", "We sell tea, cocoa and coffee.", 'lists "cocoa"')


def test_a_footnote_mark_is_no_figure():
    passage = "The hall has wide doors.[4] It seats 240 people.[5]"
    assert_supported(passage, "The hall seats 240 people.")
    assert_caught(passage, "The hall has 4 wide doors.", "4")


@pytest.mark.parametrize(
    ("passage", "answer", "reason"),
    [
        ("Pro costs $20 per month.", "Pro costs $20 a year.", "passage says $20 per month"),
        ("Plan A has 10 GB. Plan B has 50 GB.", "Plan A has 50 GB.", "passage says 10 GB with A"),
        ("校长是李明，副校长是王芳。", "校长是王芳。", "校长是李明"),
        ("Only admins can delete it.", "Anyone can delete it.", "passage says Only admins"),
        ("Set max_retries to 3.", "Set `max_attempts` to 3.", "no passage says max_attempts"),
        ("It was cut by $2 to $8.", "It was cut by $8.", "passage says by $2"),
        ('{"parking": {"lot": false, "street": true}}', "It has no parking.", "street: true"),
    ],
)
def test_the_reason_names_the_mix_up(passage, answer, reason):
    assert_caught(passage, answer, reason)


LEAVE = """Full-time employees get 25 days of paid leave and part-time employees get 12. Up to 5
unused days carry over until 31 March. Sick days do not count as leave. A request is sent to your
manager and expires after 30 days."""
POINTS = [
    "Full-time staff: 25 days",
    "Up to 5 days carry over.",
    "Sick days do not count as leave.",
]


@pytest.mark.parametrize(
    "wrong",
    ["Part-time staff: 25 days", "You can carry over 12 days.", "The request never expires."],
)
def test_a_brief_point_in_a_long_answer_is_checked_as_closely_as_a_short_answer(wrong):
    result = judged(LEAVE, "\n".join(f"- {point}" for point in [*POINTS, wrong]))
    assert [claim.text for claim in result.claims if not claim.supported] == [wrong]
