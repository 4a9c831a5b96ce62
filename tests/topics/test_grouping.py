import random
from dataclasses import replace

import pytest

from benchmarks.topics import best_of_top_three, trial
from benchmarks.topics_data import subjects
from groundwatch.scorers._topics import grouping
from tests.support import shared
from tests.topics.helpdesk import (
    NOISE,
    REFUSAL,
    SUBJECTS,
    f1,
    healthy,
    ids_of,
    judged,
    topics_of,
    uncovered,
)


def test_subjects_in_three_languages_are_found_among_real_answers():
    hidden = [
        each for each in subjects("development") if each.name in ("gift cards", "副業", "发票")
    ]
    topics = trial(shared("labelled"), "ragtruth", 0, hidden, "nearest", "mixed")
    for subject in hidden:
        score, topic = best_of_top_three(topics, subject)
        assert score >= 0.7
        assert (topic.cause, topic.diagnosis) == ("missing_document", "retrieval")


@pytest.mark.parametrize(
    ("subject", "name"),
    [
        ("gift cards", "gift card"),
        ("ふるさと納税", "ふるさと納税"),
        ("ポイント", "ポイント"),
        ("公积金", "公积金"),
        ("发票", "发票"),
    ],
)
def test_a_topic_is_named_by_whole_words_of_its_questions(subject, name):
    hidden = uncovered(subject)
    first = topics_of(healthy(), hidden)[0]
    assert first.words[0] == name
    assert first.stands_out
    assert f1(first.ids, hidden) >= 0.7


@pytest.mark.parametrize(
    ("name", "questions"),
    [
        (
            "引き継ぎ",
            "引き継ぎの方法は？|データの引き継ぎはできますか|引き継ぎに失敗しました|引き継ぎコードが届かない",
        ),
        (
            "おむつ",
            "おむつは売っていますか|おむつを替える場所は？|おむつが足りません|おむつの捨て方",
        ),
        ("退換貨", "退換貨要多久？|怎麼申請退換貨|退換貨的運費誰付|海外可以退換貨嗎"),
        (
            "Elternzeit",
            "Wie lange dauert Elternzeit?|Wer zahlt die Elternzeit?|Elternzeit beantragen",
        ),
    ],
)
def test_names_with_kana_in_traditional_characters_and_in_german(name, questions):
    hidden = [judged(question, NOISE[:1], REFUSAL) for question in questions.split("|")]
    assert topics_of(healthy(), hidden)[0].name == name


def test_phrasing_language_and_refusals_make_no_topic():
    forms = {
        "How do I get a {}, please?": "visa kayak piano passport trombone saddle",
        "{}について教えてください。": "花火 盆栽 歌舞伎 将棋 温泉 相撲",
        "请问怎么{}？": "滑雪 钓鱼 烤鸭 养猫 跳舞 画画",
    }
    odd = [
        judged(form.format(word), NOISE[:2], REFUSAL)
        for form, words in forms.items()
        for word in words.split()
    ]
    assert not any(set(topic.ids) & ids_of(odd) for topic in topics_of(healthy(), odd))


@pytest.mark.parametrize("altered", [0, 0.05, 0.3])
def test_failures_at_random_and_one_noisy_pair_do_not_stand_out(altered):
    pair = [judged(question, NOISE, REFUSAL) for question in SUBJECTS["gift cards"][:2]]
    for seed in range(3):
        topics = topics_of(healthy(300, seed, altered=altered), pair)
        assert topics
        assert not any(topic.stands_out for topic in topics)


def test_an_answered_namesake_does_not_hide_a_subject_however_often_it_is_asked():
    hidden = uncovered()
    gifts = [each for each in healthy(3000) if "gifts" in each[0].user_input]
    assert set(topics_of(healthy(), gifts, hidden)[0].ids) <= ids_of(hidden)


def test_a_wrong_document_ties_questions_to_a_subject_unless_two_subjects_get_it():
    jobs, tax = uncovered("副業"), uncovered("ふるさと納税")
    assert set(topics_of(healthy(), tax)[0].ids) == ids_of(tax)
    top = topics_of(healthy(), jobs, tax)[:2]
    assert all(0.7 <= max(f1(topic.ids, each) for topic in top) < 1 for each in (jobs, tax))


def test_many_failures_rank_above_a_few_certain_ones():
    few, many = uncovered("副業")[:4], [*uncovered(), *uncovered(), *uncovered()]
    first, second, *_ = topics_of(healthy(300), few, many)
    assert (first.name, second.name) == ("gift card", "副業")
    assert first.excess > second.excess > 0


def test_the_order_of_the_answers_changes_nothing():
    answers = [*healthy(altered=0.2), *uncovered(), *uncovered("发票")]
    shuffled = random.Random(0).sample(answers, len(answers))
    one, other = ([(t.name, set(t.ids)) for t in topics_of(each)] for each in (answers, shuffled))
    assert one == other


def test_more_questions_than_a_block_give_the_same_subjects(monkeypatch):
    monkeypatch.setattr(grouping, "_BLOCK", 20)
    hidden = uncovered(), uncovered("公积金")
    top = topics_of(healthy(300), *hidden)[:2]
    assert all(max(f1(topic.ids, each) for topic in top) >= 0.7 for each in hidden)


@pytest.mark.parametrize(
    "question", ["?", "***", "😊", "\ud83d", "the of", "a" * 100_000, "長" * 5000, "1 2 3", "ー"]
)
def test_questions_without_words_and_very_long_ones(question):
    exchange, result = uncovered()[0]
    same = [(replace(exchange, id=str(n), user_input=question), result) for n in range(3)]
    (topic,) = topics_of(same)
    assert topic.ids == ("0", "1", "2")
    assert 0 < len(topic.name) <= 80


@pytest.mark.parametrize(
    ("ages", "trend"), [((1, 300), "new"), ((3000, 3600), "falling"), ((1, 3600), "steady")]
)
def test_trends(ages, trend):
    first, last = ages
    hidden = [
        judged(question, NOISE, REFUSAL, age=first + (last - first) * number / 11)
        for number, question in enumerate(SUBJECTS["gift cards"])
    ]
    topic = topics_of(healthy(), hidden)[0]
    assert topic.trend == trend
    assert sum(period.failed for period in topic.periods) == topic.failed
