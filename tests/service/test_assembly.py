import itertools

import pytest
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from tests.running import Service, only, rag_trace, spans_of
from tests.support import eventually


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("assembly"), trace_settle=3) as running:
        yield running


def outcomes(service, name):
    samples = service.samples("groundwatch_traces_total", service_name=name)
    return {sample.labels["outcome"]: sample.value for sample in samples if sample.value}


def test_any_order_and_repetition_gives_one_score(service):
    sent = []
    for order in itertools.permutations(["request", "retrieval", "chat"]):
        sent.append(rag_trace(service="orders"))
        for name in (*order, order[0]):
            service.send(only(sent[-1], name))
    service.wait_for_traces(6, service_name="orders")
    service.send(*sent)
    assert service.total("groundwatch_spans_dropped_total", reason="late") == 18
    assert outcomes(service, "orders") == {"scored": 6}
    scored = [each for each in service.results() if each["service"] == "orders"]
    assert [each["scores"]["faithfulness"] for each in scored] == [1] * 6


def test_a_downstream_part_waits_for_its_caller(service):
    trace = rag_trace(service="slow")
    downstream = only(trace, "retrieval")
    spans_of(downstream)[0].kind = Span.SPAN_KIND_SERVER
    # Once the later trace is scored, the part has had its first look.
    service.send(downstream)
    service.send(rag_trace(service="marker"))
    service.wait_for_traces(1, service_name="marker")
    assert outcomes(service, "slow") == {}
    service.send(only(trace, "chat", "request"))
    service.wait_for_traces(1, service_name="slow", outcome="scored")


def test_a_caller_that_exports_elsewhere_is_not_waited_for(service):
    trace = rag_trace(service="behind-gateway")
    trace.resource_spans[0].scope_spans[0].scope.name = "their-own"
    root = spans_of(trace)[-1]
    root.parent_span_id, root.flags = b"gateway.", 0x300
    service.send(trace)
    service.wait_for_traces(1, service_name="behind-gateway", outcome="scored")


def test_a_trace_whose_root_never_comes_is_closed_and_explained_once(tmp_path):
    with Service(tmp_path, trace_max_age=1) as service:
        service.send(only(rag_trace(), "chat"), only(rag_trace(), "chat"))
        service.wait_for_traces(2)
        assert outcomes(service, "depot") == {"incomplete_trace": 2}
        assert service.total("groundwatch_queue_bytes") == 0
        assert service.total("groundwatch_coverage") == 0
        assert eventually(lambda: service.log.count("incomplete_trace")) == 1
        assert not service.samples("groundwatch_score_mean")
