"""Which call answers, what it was asked, and what it was shown."""

import json

import pytest

from tests.extraction.traces import (
    ANSWER,
    GATE,
    OPENS,
    PARKING,
    QUESTION,
    SYSTEM,
    Trace,
    flattened,
    said,
    template,
    tool_turn,
)

ROW = (QUESTION, [OPENS, PARKING], ANSWER)
PROMPT = template(OPENS, PARKING)
CHAIN = {"openinference.span.kind": "CHAIN"}


@pytest.mark.parametrize(
    ("prompt", "reply"),
    [
        (f"Write a title for this chat:\n{QUESTION}\n{ANSWER}", "Depot opening hours"),
        (f"この会話のタイトルを付けてください。\n{ANSWER}", "倉庫の営業時間"),
        (f"Check this for abuse: {ANSWER}", "This text is harmless."),
        (f"Check this for abuse: {ANSWER}", '{"flagged": false}'),
        (f"{PROMPT}\n\nIs this backed by the context? {ANSWER}", "yes"),
        (f"Suggest follow-up questions.\n{PROMPT}\n{ANSWER}", "Is it open on Sundays?"),
        (
            [said("user", PROMPT), said("assistant", ANSWER), said("user", "Name this chat.")],
            "Depot hours",
        ),
        (f"{PROMPT}\n\nIs this backed by the context? {ANSWER}", None),
    ],
)
def test_a_later_call_is_not_the_answer(prompt, reply):
    trace = Trace()
    answering = trace.chat(PROMPT, ANSWER)
    trace.chat(prompt, reply, failed=reply is None)
    assert trace.row() == ROW
    assert trace.read().exchange.span_id == answering.span_id.hex()


@pytest.mark.parametrize("reply", [ANSWER, "9", "Yes"])
def test_a_rewrite_and_a_ranking_come_first(reply):
    trace = Trace()
    rewritten = "What are the depot's opening hours?"
    trace.chat([said("system", "Make this a search query."), said("user", QUESTION)], rewritten)
    trace.retrieval([GATE, PARKING, OPENS], rewritten)
    trace.chat(template(GATE, PARKING, OPENS, question=rewritten), "3, 2")
    trace.chat(template(OPENS, PARKING, question=rewritten), reply)
    assert trace.row() == (QUESTION, [OPENS, PARKING], reply)


def test_a_fallback_answers_after_a_failed_call():
    trace = Trace()
    trace.chat(PROMPT, None, failed=True)
    trace.chat(PROMPT, ANSWER)
    assert trace.row() == ROW


def test_an_apology_after_a_failed_call_is_not_judged():
    trace = Trace({**CHAIN, "input.value": QUESTION, "output.value": "Sorry, try later."})
    trace.chat(f"Rephrase the question: {QUESTION}", "What are the opening hours?")
    trace.retrieval([OPENS, PARKING])
    trace.chat(PROMPT, None, failed=True)
    assert trace.row() == "generation_failed"


def test_a_step_that_raised_before_the_model_is_not_blamed_on_the_instrumentation():
    trace = Trace()
    trace.root.status.code = trace.root.status.STATUS_CODE_ERROR
    assert trace.row() == "request_failed"
    search = trace.retrieval([])
    search.status.code = search.status.STATUS_CODE_ERROR
    assert trace.row() == "retrieval_failed"


def test_a_rewrite_alone_is_no_answer():
    trace = Trace()
    trace.chat(f"Rephrase the question: {QUESTION}", "What are the opening hours?")
    trace.retrieval([])
    assert trace.row() == "no_generation"


def test_two_instrumentors_record_one_call():
    trace = Trace()
    trace.chat(None, None)
    trace.chat(PROMPT, ANSWER)
    trace.chat(PROMPT, ANSWER)
    assert trace.row() == ROW


def test_earlier_turns_are_history_and_their_passages_are_not_passages():
    earlier = [
        said("user", template(GATE, question="And the gate?")),
        said("assistant", "Monthly."),
    ]
    trace = Trace()
    trace.chat([said("system", SYSTEM), *earlier, said("user", PROMPT)], ANSWER)
    assert trace.row() == ROW
    history = [(turn.role, turn.text) for turn in trace.read().exchange.history]
    assert history == [("user", "And the gate?"), ("assistant", "Monthly.")]


def test_a_refined_or_translated_answer_keeps_all_its_passages():
    trace = Trace({**CHAIN, "input.value": QUESTION, "output.value": "Um neun Uhr."})
    trace.retrieval([OPENS, PARKING, GATE])
    trace.chat(template(OPENS), "It opens at nine.")
    trace.chat(f"{template(PARKING)}\nExisting answer: It opens at nine.", ANSWER)
    trace.chat(f"Put this into German: {ANSWER}", "Um neun Uhr.")
    assert trace.row() == (QUESTION, [OPENS, PARKING], "Um neun Uhr.")


def test_several_searches_give_each_passage_once():
    trace = Trace()
    trace.retrieval([OPENS, GATE], "hours")
    trace.retrieval([OPENS, PARKING], "parking")
    trace.chat(PROMPT, ANSWER)
    assert trace.row() == ROW


def test_the_outer_retriever_has_the_say_when_no_prompt_is_recorded():
    trace = Trace()
    outer = trace.retrieval([OPENS, PARKING])
    trace.retrieval([GATE, PARKING, OPENS], parent=outer)
    trace.chat(None, ANSWER)
    assert trace.row() == ROW


def test_a_dropped_passage_is_not_found_inside_a_kept_one():
    trace = Trace()
    trace.retrieval(["The depot opens at nine", OPENS, PARKING])
    trace.chat(PROMPT, ANSWER)
    assert trace.row() == ROW


def test_escaped_passages_are_found_in_the_prompt():
    passages = ['倉庫は"九時"に\n開きます。', "Tools & parts <cheap>."]
    trace = Trace()
    trace.retrieval([*passages, GATE])
    trace.chat(f"{json.dumps(passages[:1])} Tools &amp; parts &lt;cheap&gt;.\n{QUESTION}", ANSWER)
    assert trace.row() == (QUESTION, passages, ANSWER)


def test_previews_on_the_retriever_give_way_to_the_prompt():
    long = f"{OPENS} {' '.join(f'Bay {n} takes lorries of {n} tonnes.' for n in range(9))}"
    trace = Trace()
    trace.retrieval([long[:80]])
    trace.chat(template(long), ANSWER)
    assert trace.row() == (QUESTION, [long], ANSWER)


def test_a_second_services_retriever_counts_whatever_its_clock_says():
    trace = Trace()
    client = trace.span("GET /search", {})
    trace.chat(None, ANSWER)
    trace.retrieval([OPENS, PARKING], parent=client, resource={"service.name": "index"}, at=900)
    assert trace.row() == ROW
    assert trace.read().service == "depot"


@pytest.mark.parametrize(
    "result",
    [
        f"{OPENS}\n\n{PARKING}",
        [OPENS, PARKING],
        str([{"text": OPENS}, {"text": PARKING}]),
        {"hits": {"hits": [{"_source": {"body": OPENS}}, {"_source": {"body": PARKING}}]}},
        {"matches": [{"id": 1, "metadata": {"text": OPENS}}, {"metadata": {"text": PARKING}}]},
        {"ids": [["a", "b"]], "documents": [[OPENS, PARKING]]},
        [{"name": OPENS, "similarity": 0.9}, {"name": PARKING, "similarity": 0.7}],
        {"content": [{"type": "text", "text": json.dumps([OPENS, PARKING])}]},
    ],
)
def test_only_this_turns_searches_give_passages(result):
    trace = Trace()
    earlier = [*tool_turn("search", {"query": "gate"}, GATE, "old"), said("assistant", "Monthly.")]
    tools = [*tool_turn("clock", {}, "Today is Monday.", "now"), *tool_turn("askKB", {}, result)]
    trace.chat([said("user", "And the gate?"), *earlier, said("user", QUESTION), *tools], ANSWER)
    assert trace.row() == ROW
    assert [call.name for call in trace.read().exchange.tool_calls] == ["clock", "askKB"]


def test_a_follow_up_without_a_search_is_judged_against_the_earlier_ones():
    trace = Trace()
    earlier = [*tool_turn("search", {"query": "depot"}, OPENS), said("assistant", "It is open.")]
    trace.chat([said("user", "Is it open?"), *earlier, said("user", QUESTION)], ANSWER)
    assert trace.row() == (QUESTION, [OPENS], ANSWER)
    assert trace.read().exchange.passages_are_prompt


def test_an_agent_that_searches_nothing_has_no_passages_unless_the_mapping_says_so():
    trace = Trace()
    trace.chat([said("user", QUESTION), *tool_turn("hours", {"site": 3}, OPENS)], ANSWER)
    assert trace.row() == (QUESTION, None, ANSWER)
    assert trace.row(search_tools="hours") == (QUESTION, [OPENS], ANSWER)


@pytest.mark.parametrize(
    "reply",
    [
        json.dumps({"reasoning": "The first passage says so.", "answer": ANSWER, "sources": [1]}),
        f"```json\n{json.dumps({'response': ANSWER})}\n```",
        json.dumps({"explanation": ANSWER, "confidence": "high"}),
        f"<think>Maybe ten?</think>\n{ANSWER}",
        f"Thought: I can answer now.\nFinal Answer: {ANSWER}",
    ],
)
def test_the_answer_is_what_the_user_is_told(reply):
    trace = Trace()
    trace.chat(PROMPT, reply)
    assert trace.row() == ROW


def test_ids_scores_and_metadata_are_kept_through_a_reranker():
    trace = Trace()
    trace.retrieval([GATE, {"id": 7, "content": OPENS, "metadata": {"superseded": True}}])
    ranked = {"reranker.output_documents.0.document.content": OPENS}
    trace.span("rank", {**ranked, "reranker.output_documents.0.document.score": 3})
    trace.chat(template(OPENS), ANSWER)
    (passage,) = trace.read().exchange.passages
    assert (passage.id, passage.score, passage.metadata) == ("7", 3.0, {"superseded": True})


def test_labels_session_and_latency():
    resource = {"service.version": "v3", "groundwatch.label.region": "eu"}
    trace = Trace({"groundwatch.label.index": 12, "session.id": "s-1"}, resource=resource)
    trace.chat(PROMPT, ANSWER)
    exchange = trace.read().exchange
    assert exchange.labels == {"version": "v3", "region": "eu", "index": "12"}
    assert (exchange.session_id, exchange.latency_seconds, exchange.model) == ("s-1", 2, "small")
    assert exchange.time.isoformat() == "2023-11-14T22:13:20.010000+00:00"


def test_the_teams_own_attributes():
    trace = Trace({"app.q": QUESTION, "app.a": ANSWER, "app.llm": "large", "app.chat": 5})
    trace.span("search", {"app.hits.0.body": OPENS, "app.hits.1.body": PARKING})
    assert trace.row() == "no_generation"
    names = {"question": "app.q", "answer": "app.a", "passages": "app.hits.*.body"}
    exchange = trace.read(**names, model="app.llm", session="app.chat").exchange
    assert trace.row(**names) == ROW
    assert (exchange.model, exchange.session_id) == ("large", "5")


def test_dialects_mix_in_one_trace():
    trace = Trace({"langfuse.observation.input": json.dumps({"args": ["user-7", QUESTION]})})
    trace.span("search", {"openinference.span.kind": "RETRIEVER", **flattened([OPENS, PARKING])})
    trace.chat(f"{OPENS} / {PARKING} / {QUESTION}", ANSWER)
    assert trace.row() == ROW
