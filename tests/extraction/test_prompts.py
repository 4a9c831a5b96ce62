"""Passages that exist only inside the prompt. The templates were written for the project."""

import json

import pytest

from tests.extraction.traces import ANSWER, OPENS, PARKING, QUESTION, SYSTEM, Trace, said

ENGLISH = (QUESTION, OPENS, PARKING)
JAPANESE = (
    "倉庫は何時に開きますか？",
    "倉庫は平日の九時に開きます。",
    "来客用の駐車場は無料です。",
)
CHINESE = ("仓库几点开门？", "仓库工作日九点开门。", "访客停车免费。")

# A `|` parts the system prompt from the user's message.
TEMPLATES = [
    (ENGLISH, "Context:\n{a}\n\n{b}\n\nQuestion: {q}"),
    (ENGLISH, "Question: {q}\nContext: {a}\n\n{b}\nAnswer:"),
    (ENGLISH, "Context:\r\n[1] {a}\r\n[2] {b}\r\n\r\nQuestion: {q}\r\nAnswer:"),
    (ENGLISH, "### Context\n1. {a}\n2. {b}\n\n### Question\n{q}\n\n### Answer\n"),
    (ENGLISH, "**Sources:**\n- {a}\n- {b}\n\n**User question:** {q}\n\nAnswer in one sentence."),
    (ENGLISH, "DOCUMENTS\n{a}\n---\n{b}\n\nQUESTION\n{q}"),
    (ENGLISH, "Answer the question based only on the following context:\n{a}\n\n{b}\n\nQ: {q}\nA:"),
    (ENGLISH, "Here are some excerpts from the manual:\n\n{a}\n\n{b}\n\n{q}"),
    (ENGLISH, "{q}\n\nSources:\n[hours.md]: {a}\n[parking.md]: {b}"),
    (ENGLISH, "Search results:\n(1) {a}\n(2) {b}\nBased on the above, answer the question: {q}"),
    (ENGLISH, "Document 1:\n{a}\n\nDocument 2:\n{b}\n\nQuery: {q}"),
    (ENGLISH, "[1] {a}\n[2] {b}\n\n{q}"),
    (ENGLISH, "Source 1: {a}\nSource 2: {b}\n\nPlease answer this question: {q}"),
    (ENGLISH, 'Use the context below.\n"""\n{a}\n\n{b}\n"""\n{q}'),
    (ENGLISH, "Context:\n```\n{a}\n\n{b}\n```\nQuestion: {q}"),
    (ENGLISH, "The excerpts are below.\n-----\n{a}\n-----\n{b}\n-----\nQuery: {q}\nAnswer: "),
    (ENGLISH, "<context>\n{a}\n\n{b}\n</context>\n\n<question>{q}</question>"),
    (ENGLISH, "Read the <context></context> tags.\n<context>{a}\n\n{b}</context>\n{q}"),
    (ENGLISH, '<doc id="a">{a}</doc>\n<doc id="b">{b}</doc>\n\nQuestion: {q}'),
    (
        ENGLISH,
        "<documents><document><source>a.md</source><document_content>{a}</document_content>"
        "</document><document><source>b.md</source><document_content>{b}</document_content>"
        "</document></documents>|{q}",
    ),
    (ENGLISH, "Be polite.\n\nKnowledge base:\n* {a}\n* {b}\n\nIf you don't know, say so.|{q}"),
    (ENGLISH, "Relevant information:\n{a}\n\n{b}\n\n## Rules\n- Cite your sources.|{q}"),
    (ENGLISH, "Use these passages. Do not guess.\n-------\n{a}\n\n{b}|{q}"),
    (ENGLISH, "BEGIN CONTEXT\n{a}\n\n{b}\nEND OF CONTEXT\nStay friendly.|{q}"),
    (ENGLISH, "Context:\n{a}\n\n{b}\n\nChat history:\nHuman: Hi\nAI: Hello\n\nQuestion: {q}"),
    (ENGLISH, "Context:\n{a}\n\n{b}|Question: {q}"),
    (JAPANESE, "以下の情報を参考に回答してください。\n\n# コンテキスト\n{a}\n\n{b}\n\n# 質問\n{q}"),
    (ENGLISH, "Handbook excerpts:\n- {a}\n- {b}\n\nEmployee's question: {q}"),
    (ENGLISH, 'Context: """{a}\n\n{b}"""\nQuestion: "{q}"'),
    (CHINESE, "文档：\n{a}\n\n{b}\n\n请根据以上内容回答：{q}"),
    (JAPANESE, "【参考資料】\n・{a}\n・{b}\n\n【ご質問】\n{q}\n\n【回答】"),
    (JAPANESE, "参考情報：\n{a}\n\n{b}\n\n質問：{q}\n回答："),
    (JAPANESE, "■検索結果\n文書1：{a}\n文書2：{b}\n\n上記の情報に基づいて回答してください。|{q}"),
    (JAPANESE, "以下の文脈だけを踏まえて質問に回答してください。\n\n{a}\n\n{b}\n\n質問: {q}"),
    (JAPANESE, "<参考文書>\n{a}\n\n{b}\n</参考文書>\nユーザーの質問: {q}"),
    (JAPANESE, "資料:\n[1] {a}\n[2] {b}\n\n上記をもとに次の質問に答えてください：{q}"),
    (CHINESE, "已知信息：\n{a}\n\n{b}\n\n根据上述已知信息，简洁地回答用户的问题。问题是：{q}"),
    (CHINESE, "请根据以下资料回答问题：\n1、{a}\n2、{b}\n\n用户问题：{q}"),
    (CHINESE, "【参考资料】\n【1】{a}\n【2】{b}\n【问题】{q}"),
    (
        CHINESE,
        "你是仓库助手。\n\n## 知识库内容\n{a}\n\n{b}\n\n如果资料中没有答案，请回答不知道。|{q}",
    ),
    (CHINESE, "上下文：{a}\n\n{b}\n問題：{q}\n答案："),
    (CHINESE, "<已知信息>{a}\n\n{b}</已知信息>\n<问题>{q}</问题>"),
]


def asked(prompt):
    system, _, user = prompt.rpartition("|")
    trace = Trace()
    trace.chat([said("system", system or SYSTEM), said("user", user)], ANSWER)
    return trace


@pytest.mark.parametrize(("texts", "prompt"), TEMPLATES)
def test_a_template_is_taken_apart(texts, prompt):
    question, first, second = texts
    trace = asked(prompt.format(q=question, a=first, b=second))
    assert trace.row() == (question, [first, second], ANSWER)
    assert not trace.read().exchange.passages_are_prompt


@pytest.mark.parametrize(
    "passage",
    [
        "Question: Is the yard lit?\nAnswer: Yes, all night.",
        "Q: Is the yard lit?\nA: Yes, all night.",
        "Rules:\nDrivers wear a vest.",
        "To open the gate:\n1. Stop.\n2. Key in the code.",
        "Answer the gate phone within three rings.",
        "References:\nThe site plan, page 3.",
        "Use a <b>green</b> pallet.",
        "If the gate sticks, ring the guard.",
    ],
)
@pytest.mark.parametrize(
    "prompt",
    [
        "Context:\n[1] {a}\n[2] {b}\n\nQuestion: {q}",
        "Question: {q}\nContext:\n[1] {a}\n[2] {b}\nAnswer:",
        "Context:\n[1] {a}\n[2] {b}|{q}",
    ],
)
def test_a_passage_may_look_like_part_of_the_template(prompt, passage):
    trace = asked(prompt.format(q=QUESTION, a=OPENS, b=passage))
    assert trace.row() == (QUESTION, [OPENS, passage], ANSWER)


@pytest.mark.parametrize(
    "pasted",
    [
        json.dumps([{"text": OPENS}, {"text": PARKING}]),
        str([OPENS, PARKING]),
        f"[Document(metadata={{}}, page_content={OPENS!r}), Document(page_content={PARKING!r})]",
    ],
)
def test_documents_pasted_as_data(pasted):
    assert asked(f"Context: {pasted}\nQuestion: {QUESTION}").row()[1] == [OPENS, PARKING]


def test_context_and_question_on_one_line():
    assert asked(f"Context: {OPENS} Question: {QUESTION}").row() == (QUESTION, [OPENS], ANSWER)


@pytest.mark.parametrize("context", ["", "[]", "(no results)", "No relevant documents found."])
def test_an_empty_context_is_an_empty_retrieval(context):
    assert asked(f"Context: {context}\nQuestion: {QUESTION}").row() == (QUESTION, [], ANSWER)


@pytest.mark.parametrize(
    "prompt",
    [
        f"{SYSTEM}\n\n{OPENS}\n\n{PARKING}|{QUESTION}",
        f"Staff guide:\n{OPENS}\n{PARKING}\n\nThe driver asks: {QUESTION}",
        f"QUESTION: {QUESTION}\n=====\nText: {OPENS}\nText: {PARKING}\n=====\nANSWER:",
        f"Context:\n\nQuestion: {QUESTION}|{OPENS}\n{PARKING}\n\nQuestion: {QUESTION}",
        f"{OPENS}\n{PARKING}\n\nQuestion: {QUESTION}",
        f"{OPENS} ~ {PARKING}\nAnswer using only the text above.\n{QUESTION}",
    ],
)
def test_an_unknown_template_is_judged_whole(prompt):
    exchange = asked(prompt).read().exchange
    shown = "\n".join(passage.text for passage in exchange.passages)
    assert exchange.passages_are_prompt
    assert exchange.user_input == QUESTION
    assert (OPENS in shown, PARKING in shown, QUESTION in shown) == (True, True, False)


@pytest.mark.parametrize(
    "prompt",
    [
        QUESTION,
        "You are a cheerful assistant.\nThe company sells garden tools.|Tell me a joke.",
        "# Context\nYou are the assistant of a depot.\n\n# Rules\nBe brief.|Hello!",
        "Be brief.|My van broke down on Monday.\n\nWhat should I tell my manager?",
        "Be brief.|Fix this list:\n1. apples\n2. pares",
        "あなたは親切なアシスタントです。|おすすめの本を教えてください。",
    ],
)
def test_plain_chat_is_counted(prompt):
    assert asked(prompt).row() == "not_rag"


def test_a_request_with_no_question_mark():
    trace = asked(f"Context:\n{OPENS}|Tell me the opening hours\nAnswer briefly.")
    assert trace.row() == ("Tell me the opening hours", [OPENS], ANSWER)


def test_the_teams_own_markers():
    trace = asked(f"Be nice. >>KB {OPENS} ;; {PARKING} KB<< Good luck. They ask -> {QUESTION}")
    markers = {"context_start": ">>KB", "context_end": "KB<<", "question_start": "They ask ->"}
    assert trace.row(**markers, passage_separator=";;") == (QUESTION, [OPENS, PARKING], ANSWER)
