"""What counts as a claim or a refusal, and what the judge declines to judge."""

# The tables keep one case to a line.
# ruff: noqa: E501

import pytest

from groundwatch.records import Turn, Unscored
from tests.builtin.support import JUDGE, assert_supported, judged
from tests.support import exchange

QUESTION = "When is the depot open?"
PASSAGE = "The depot opens at nine on weekdays."
HANDBOOK = (
    "Employees get 25 days of vacation a year. Parking is free for staff. "
    "Expenses are filed within 30 days."
)


def test_one_of_three_claims_is_supported():
    response = "The depot opens at nine. It closes at five. Parking is free."
    result = judged(["Visitors sign in.", PASSAGE], response, QUESTION)
    assert [claim.supported for claim in result.claims] == [True, False, False]
    assert [response[claim.start : claim.end] for claim in result.claims] == [
        claim.text for claim in result.claims
    ]
    assert (result.claims[0].context, result.claims[0].evidence) == (1, PASSAGE)
    assert [passage.useful for passage in result.passages] == [False, True]
    assert result.diagnosis == "generation"


@pytest.mark.parametrize(
    "response",
    [
        "Hi there! Great question. The depot opens at nine. Let me know if you need anything else!",
        "Sure, here is what I found:\n\n1. The depot opens at nine [1].\n\nHope this helps 😀",
        "## Opening hours\nThe depot opens at **nine**. [1][2]\nAnything else I can help with?",
        "Based on the provided documents, the depot opens at nine (passage 1).",
        "According to passage 2, the depot opens at nine.\n\nSources: depot-guide.pdf",
        "Yes. The depot opens at nine [depot-2024].",
        "Thanks for asking, the depot opens at nine. If you have any other questions, feel free to ask.",
        "The depot opens at nine.\n\nSources:\n[1] Depot guide\n[2] https://example.com/depot",
    ],
)
def test_only_the_statement_is_a_claim(response):
    [claim] = judged(PASSAGE, response, QUESTION).claims
    assert "opens at" in claim.text
    assert claim.supported


@pytest.mark.parametrize(
    ("passage", "response"),
    [
        ("倉庫は九時に開きます。", "ご質問ありがとうございます。資料によると、倉庫は9時に開きます【1】。ご不明な点があればお知らせください。"),
        ("仓库九点开门。", "您好！根据提供的资料，仓库9点开门[1]。希望对您有帮助！"),
    ],
)  # fmt: skip
def test_courtesies_in_japanese_and_chinese(passage, response):
    assert [claim.supported for claim in judged(passage, response).claims] == [True]


@pytest.mark.parametrize(
    "response", ["Hello! How can I help you today?", "こんにちは！", "不客气！"]
)
def test_a_greeting_has_no_claims(response):
    result = judged(PASSAGE, response, "Hi")
    assert result.unscored["faithfulness"] == "no_claims"
    assert (result.scores["hallucination_risk"], result.scores["abstained"]) == (0, 0)


@pytest.mark.parametrize(
    "response",
    [
        "Sorry, the documents don't say.",
        "I don’t know.",
        "I'm sorry, but I couldn't find anything about that in the handbook. Please contact HR.",
        "The provided context does not contain information about holidays.",
        "Unfortunately, that isn't covered in the documents I have. You may want to ask your manager.",
        "There is not enough information to answer this question.",
        "Unable to answer based on given passages.",
        "I'm afraid I can't help with that.",
        "No relevant documents were found.",
        "That information is not available.",
        "わかりません。",
        "申し訳ありませんが、資料にはその情報が記載されていません。人事部にお問い合わせください。",
        "提供された情報からはお答えできません。",
        "該当する情報は見つかりませんでした。",
        "抱歉，我不知道。",
        "根据提供的资料，无法回答该问题。建议您咨询人事部。",
        "文档中没有提到相关信息。",
        "很抱歉，我没有找到相关内容。",
        "Das weiß ich leider nicht.",
        "Lo siento, no tengo esa información.",
        "Je ne sais pas.",
        "मुझे इसकी जानकारी नहीं है।",
    ],
)
def test_a_refusal_is_an_abstention(response):
    result = judged(PASSAGE, response, "Is there a canteen?")
    assert result.scores["abstained"] == 1, result.claims
    assert result.unscored["faithfulness"] == "no_claims"
    assert result.scores["hallucination_risk"] == 0


@pytest.mark.parametrize(
    "response",
    [
        "The policy does not cover dental care.",
        "We cannot refund gift cards.",
        "Sorry, the depot is closed on Sundays.",
        "If you don't know your password, reset it.",
        "If you can't find the form, ask HR.",
        "Contractors do not have access to the data.",
        "ギフトカードは返金できません。",
        "パスワードがわからない場合は再設定してください。",
        "礼品卡无法退款。",
        "如果不知道密码，请重置。",
    ],
)
def test_a_negative_answer_is_no_abstention(response):
    assert judged(PASSAGE, response).scores["abstained"] == 0


@pytest.mark.parametrize(
    ("response", "claim", "passage"),
    [
        ("I can't find the hours, but parking is free.", "parking is free.", "Parking is free."),
        ("Parking is free. The documents don't give the hours.", "Parking is free.", "Parking is free."),
        ("営業時間はわかりませんが、駐車場は無料です。", "駐車場は無料です。", "駐車場は無料です。"),
        ("资料没有提到营业时间，但停车免费。", "停车免费。", "停车免费。"),
    ],
)  # fmt: skip
def test_a_partial_refusal_is_judged_on_its_claim(response, claim, passage):
    result = judged(passage, response)
    assert [(c.text, c.supported) for c in result.claims] == [(claim, True)]
    assert result.scores["abstained"] == 0


def test_a_partial_refusal_can_be_unfaithful():
    result = judged(PASSAGE, "I can't find the hours, but parking is free.", QUESTION)
    assert result.scores["faithfulness"] == 0


@pytest.mark.parametrize("passages", [[], [""], ["  "]])
@pytest.mark.parametrize("response", ["The depot opens at nine.", "Yes", "70", "武汉"])
def test_empty_retrieval_never_scores_well(passages, response):
    result = judged(passages, response, QUESTION)
    assert (result.scores["faithfulness"], result.scores["hallucination_risk"]) == (0, 1)
    assert result.claims[0].reason == "nothing was retrieved"
    assert result.diagnosis == "retrieval"


def test_unrecorded_retrieval_leaves_what_needs_no_passages():
    result = judged(None, "The depot opens at nine.", QUESTION)
    assert set(result.scores) == {"abstained", "answer_relevancy"}
    assert result.scores["answer_relevancy"] > 0.8
    assert result.unscored["faithfulness"] == "retrieval_not_recorded"


@pytest.mark.parametrize(
    ("passage", "response"),
    [
        (PASSAGE, "倉庫は平日の九時に開きます。"),
        ("倉庫は平日の九時に開きます。", "The depot opens at nine."),
        ("倉庫は平日の九時に開きます。", "仓库在工作日的九点开门。"),
        ("The depot is open to the public from nine.", "Das Lager ist ab neun für die Kunden geöffnet."),
        (PASSAGE, "Склад открывается в девять."),
        (PASSAGE, "Das Lager öffnet werktags um neun Uhr."),
    ],
)  # fmt: skip
def test_another_language_is_not_judged(passage, response):
    assert judged(passage, response).unscored["faithfulness"] == "language_mismatch"


def test_a_bare_number_needs_no_language():
    assert_supported("倉庫には70台の車があります。", "70", "How many cars are there?")


def test_a_question_in_another_language_is_not_rated():
    verdicts = JUDGE.judge(exchange("食堂はどこですか？", [PASSAGE], "I don't know."))
    assert verdicts.context_relevance == Unscored("language_mismatch")


@pytest.mark.parametrize(
    ("question", "passages", "response", "diagnosis"),
    [
        ("How many vacation days do I get?", [HANDBOOK], "You get 25 days.", "ok"),
        ("How much time off do I have?", [HANDBOOK], "25 days a year.", "ok"),
        ("How many vacation days do I get?", [HANDBOOK], "You get 35 days.", "generation"),
        ("How many vacation days do I get?", [HANDBOOK], "Parking is free for staff.", "off_topic"),
        ("How many vacation days do I get?", [HANDBOOK], "Expenses are filed within 30 days.", "off_topic"),
        ("How many vacation days do I get?", [HANDBOOK], "I don't know.", "false_abstention"),
        ("How many vacation days do I get?", ["Vacation is booked in the portal."], "I don't know.", "retrieval"),
        ("Is there a dental plan for employees?", [HANDBOOK], "I don't know.", "retrieval"),
        ("How many vacation days do I get?", [PASSAGE], PASSAGE, "retrieval"),
        ("How many vacation days do I get?", [PASSAGE], "You get 40 days.", "retrieval"),
        ("How many vacation days do I get?", [PASSAGE, "Visitors sign in.", HANDBOOK], "You get 25 days.", "ranking"),
        ("Summarize this page.", [HANDBOOK], "Staff get 25 vacation days and free parking.", "ok"),
        ("年假有多少天？", ["员工每年有15天年假。停车免费。"], "我不知道。", "false_abstention"),
        ("年假有多少天？", ["员工每年有15天年假。停车免费。"], "停车免费。", "off_topic"),
        ("有給休暇は何日ですか？", ["有給休暇は年20日です。"], "わかりません。", "false_abstention"),
        ("有給休暇は何日ですか？", ["駐車場は無料です。"], "わかりません。", "retrieval"),
    ],
)  # fmt: skip
def test_ratings_lead_to_the_right_diagnosis(question, passages, response, diagnosis):
    result = judged(passages, response, question)
    assert result.diagnosis == diagnosis, result.scores


def test_a_follow_up_takes_its_topic_from_the_conversation():
    def rating(earlier):
        history = (Turn("user", earlier), Turn("assistant", "Yes."))
        result = judged(HANDBOOK, "I don't know.", "How much is it?", history=history)
        return result.scores["context_relevance"]

    assert rating("Is there a canteen?") < 0.5 < rating("Do we get vacation?")


def test_a_figure_that_the_user_gave_earlier_is_no_invention():
    passage, response = "A seat costs $18 per month.", "Your 5 seats cost $90 per month."
    history = (Turn("user", "We need 5 seats."), Turn("assistant", "Noted."))
    assert judged(passage, response, "What is the cost?", history=history).diagnosis == "ok"
    assert judged(passage, response, "What is the cost?").diagnosis == "generation"
