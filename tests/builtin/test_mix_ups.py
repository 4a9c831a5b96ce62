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
