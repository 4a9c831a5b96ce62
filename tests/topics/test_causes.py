from groundwatch._demo.app import alter_a_fact
from groundwatch.records import Passage
from tests.topics.helpdesk import (
    LOCKERS,
    NOISE,
    REFUSAL,
    healthy,
    ids_of,
    judged,
    lockers,
    topics_of,
    uncovered,
)


def leading(*planted):
    topic = topics_of(healthy(), *planted)[0]
    assert topic.stands_out
    return topic.cause, topic.diagnosis, [document.id for document in topic.documents]


def test_no_document_covers_it():
    assert leading(uncovered()) == ("missing_document", "retrieval", ["plants", "drills"])


def test_made_up_answers_to_an_empty_retrieval_lack_a_document_too():
    assert leading(lockers(())) == ("missing_document", "retrieval", [])


def test_a_document_that_only_mentions_the_subject_does_not_cover_it():
    mention = Passage("Visitors get no locker. They leave their coats at reception.", "visitors")
    other = judged("Where do visitors leave their coats?", [mention], "At reception.")
    assert leading(lockers(NOISE, lambda _: REFUSAL), [other])[0] == "missing_document"


def test_faithful_answers_from_a_stale_document():
    assert leading(lockers(is_stale=True)) == ("stale_document", "retrieval", ["lockers"])


def test_wrong_answers_from_a_document_under_noise():
    planted = lockers((*NOISE, LOCKERS), alter_a_fact)
    assert leading(planted) == ("ranking", "ranking", ["lockers"])


def test_a_document_that_is_retrieved_only_for_other_questions():
    other = judged("What is in the basement?", [LOCKERS], "There are 120 lockers in the basement.")
    assert leading(lockers(NOISE, lambda _: REFUSAL), [other]) == (
        "ranking",
        "ranking",
        ["lockers"],
    )


def test_right_answers_from_under_noise_are_no_failures():
    planted = lockers((*NOISE, LOCKERS))
    (topic,) = [each for each in topics_of(healthy(), planted) if set(each.ids) & ids_of(planted)]
    assert (topic.cause, topic.failed, topic.stands_out) == ("ranking", 0, False)


def test_questions_that_share_only_their_document_are_one_topic():
    asked = ["What is the deposit?", "Up to 15 kg?", "When emptied?", "Any in the basement?"]
    planted = [judged(question, [LOCKERS], LOCKERS.text, is_stale=True) for question in asked]
    assert set(topics_of(healthy(), planted)[0].ids) == ids_of(planted)


def test_wrong_answers_from_the_right_document():
    assert leading(lockers(write=alter_a_fact)) == ("generation", "generation", ["lockers"])
