"""The LLM judge inside a real `groundwatch serve`."""

import json
import threading

import pytest

from tests.llm.scripted import audit, error
from tests.running import MADE_UP, Service, attributes, only, rag_trace, spans_of
from tests.support import eventually

JUDGEMENTS = "groundwatch_judgements_total"
BOTH = ("--judge", "builtin", "--judge", "llm")


def wait_for(service, count, **labels):
    eventually(lambda: service.total(JUDGEMENTS, **labels) >= count)
    assert service.total(JUDGEMENTS, **labels) == count


def as_a_gateway_traces_it(request):
    """The judge's own call, recorded by something that our process cannot tell to keep quiet."""
    trace = rag_trace()
    messages = [
        {"role": message["role"], "parts": [{"type": "text", "content": message["content"]}]}
        for message in request.body["messages"]
    ]
    trace = only(trace, "chat")
    (span,) = spans_of(trace)
    span.parent_span_id = b""
    span.attributes.extend(attributes({"gen_ai.input.messages": json.dumps(messages)}))
    return trace


def test_a_cold_service_scores_once_and_does_not_judge_its_own_call(server, tmp_path):
    rubrics = [{"name": "polite", "criterion": "is polite"}]
    with Service(
        tmp_path, "--judge", "llm", *server.flags, rubrics=rubrics, llm_input_price=1e4
    ) as service:

        def traced(request):
            service.send(as_a_gateway_traces_it(request))
            return audit(request, rubrics={"polite": True})

        server.script = traced
        service.send(rag_trace())
        service.wait_for_traces(1, outcome="judge_call")
        wait_for(service, 1, judge="llm", outcome="scored")
        assert len(server.requests) == 1
        assert service.total("groundwatch_score_sum", metric="polite") == 1
        assert service.total("groundwatch_judge_tokens_total") == 120
        assert service.total("groundwatch_judge_cost_total") == pytest.approx(1)
        assert service.total("groundwatch_judge_duration_seconds_count", judge="llm") == 1

        server.script = lambda _: {"verdicts": []}
        service.send(rag_trace())
        failed = {"metric": "faithfulness", "reason": "incomplete_reply"}
        eventually(lambda: service.total("groundwatch_unscored_total", **failed) == 1)
        assert service.total("groundwatch_score_count", metric="faithfulness") == 1


def test_a_stalled_then_throttled_judge_delays_nothing_and_shows_its_coverage(server, tmp_path):
    released = threading.Event()

    def overloaded(request):
        released.wait(300)
        long = len(request.data["answer"]) > 1
        return error(429, headers={"Retry-After": "0.05"}) if long else audit(request)

    server.script = overloaded
    with Service(tmp_path, *BOTH, *server.flags, llm_retries=1, llm_timeout=300) as service:
        answers = [rag_trace(answer=f"{MADE_UP} " * 5) if n % 2 else rag_trace() for n in range(20)]
        service.send(*answers)
        wait_for(service, 20, judge="builtin", outcome="scored")
        assert service.total(JUDGEMENTS, judge="llm") == 0
        released.set()
        wait_for(service, 20, judge="llm")
        assert service.total("groundwatch_score_mean", judge="llm", metric="faithfulness") == 1
        assert service.total("groundwatch_coverage", judge="llm") == 0.5
        assert service.total("groundwatch_coverage", judge="builtin") == 1
        throttled = {"metric": "faithfulness", "reason": "rate_limited"}
        assert service.total("groundwatch_unscored_total", **throttled) == 10
        assert len(server.requests) == 10 + 10 * 2


def test_a_spent_budget_stays_spent_after_a_crash(server, tmp_path):
    """An hour's worth is 10 tokens, so the first call overdraws it for hours."""
    with Service(tmp_path, *BOTH, *server.flags, llm_daily_tokens=240) as service:
        service.send(rag_trace())
        wait_for(service, 1, judge="llm", outcome="scored")
        service.kill()
        service.start()
        service.send(rag_trace())
        wait_for(service, 1, judge="llm", outcome="budget_spent")
        wait_for(service, 2, judge="builtin", outcome="scored")
        (remaining,) = service.samples("groundwatch_judge_budget_remaining_tokens")
        assert (remaining.value, len(server.requests)) == (0, 1)
