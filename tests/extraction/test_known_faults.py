"""Faults in reading traces that users have reported in other evaluators."""

import json

import pytest

from tests.extraction.traces import (
    ANSWER,
    OPENS,
    QUESTION,
    Trace,
    flattened,
    said,
    template,
)

ROW = (QUESTION, [OPENS], ANSWER)
BAYS = [f"Bay {number} takes lorries." for number in range(49)]


@pytest.mark.parametrize("documents", [[], [""], ["  "]])
def test_retrieved_nothing_differs_from_not_instrumented(documents):
    empty, uninstrumented = Trace(), Trace()
    empty.retrieval(documents)
    for trace in (empty, uninstrumented):
        trace.chat(QUESTION, ANSWER)
    assert empty.read().exchange.retrieved_nothing
    assert uninstrumented.row() == "not_rag"


def test_a_passage_under_any_usual_key():
    traces = [Trace(), Trace(), Trace()]
    traces[0].retrieval([{"page_content": OPENS}])
    traces[1].retrieval([{"text": OPENS}])
    traces[2].span("search", flattened([OPENS]))
    for trace in traces:
        trace.chat(QUESTION, ANSWER)
        assert trace.row() == ROW


def test_a_passage_under_an_unknown_key_is_reported_with_the_keys():
    trace = Trace()
    trace.retrieval([{"snippet_body": OPENS, "My secret plan": "x"}])
    trace.chat(QUESTION, ANSWER)
    assert trace.row() == "unreadable_documents"
    assert trace.read().hint.endswith("(keys found: snippet_body)")


def test_each_version_of_the_conventions():
    indexed, messages, logged, evented, silent = traces = [Trace() for _ in range(5)]
    for trace in traces:
        trace.retrieval([OPENS])
    indexed.span("chat", {"gen_ai.request.model": "small", "gen_ai.completion.0.content": ANSWER})
    messages.span("chat", {"gen_ai.output.messages": [said("assistant", ANSWER)]})
    logged.log(logged.chat(None, None), "gen_ai.choice", {"message": {"content": ANSWER}})
    event = evented.chat(None, None).events.add(name="gen_ai.choice")
    event.attributes.add(key="message").value.string_value = json.dumps({"content": ANSWER})
    silent.chat(None, None)
    assert [trace.row() for trace in traces] == [ROW, ROW, ROW, ROW, "content_hidden"]
    assert "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT" in silent.read().hint


@pytest.mark.parametrize("prompt", [None, QUESTION])
def test_documents_lost_to_the_attribute_limit_are_no_hallucination(prompt):
    trace = Trace()
    trace.span("search", dict(list(flattened([*BAYS, OPENS]).items())[:128]), dropped=22)
    trace.chat(prompt, ANSWER)
    assert trace.row() == "content_truncated"


@pytest.mark.parametrize("with_prompts", [True, False])
def test_the_answer_is_judged_against_the_documents_that_were_kept(with_prompts):
    kept = [OPENS, *BAYS[:2]]
    trace = Trace({"openinference.span.kind": "CHAIN", "input.value": QUESTION})
    trace.chat(QUESTION if with_prompts else None, "depot opening hours")
    trace.retrieval([*BAYS[:19], OPENS], "depot opening hours")
    rerank = trace.span("rerank", flattened(kept, "reranker.output_documents"))
    answer = trace.chat(template(*kept) if with_prompts else None, ANSWER)
    trace.chat(f"{QUESTION}\n{ANSWER}" if with_prompts else None, "Depot hours")
    span_ids = trace.read().span_ids
    assert trace.row() == (QUESTION, kept, ANSWER)
    assert span_ids["answer"] == [answer.span_id.hex()]
    assert rerank.span_id.hex() in span_ids["passages"]
