"""Deleting a session takes all that is held of it, wherever that is at the time."""

import subprocess
import sys
import time
import uuid

import pytest
from google.protobuf import json_format

from tests.on_disk import readable
from tests.page.stored import stored
from tests.running import Service, attributes, only, rag_trace, spans_of, trace_id_of
from tests.support import eventually, run

SESSION, OTHER = "ana@example.com", "Ana@example.com"
OPEN_METRICS = {"Accept": "application/openmetrics-text; version=1.0.0"}


def comment_on(web, trace_id, comment, **more):
    body = {"score": False, "comment": comment, **more}
    web.post(f"/api/traces/{trace_id}/feedback", json=body).raise_for_status()


def comments(web):
    return sorted(each["comment"] for each in web.get("/api/feedback").json()["items"])


def unanswered(session):
    """A trace that is counted and not scored."""
    return only(rag_trace("zebra?", session=session), "request", "retrieval")


def test_scored_unscored_waiting_and_late_traces_all_go(tmp_path, database):
    settings = {"database": database, "store_text": "redacted", "trace_max_age": 600}
    with Service(tmp_path, **settings) as service:
        web = service.web
        early, late, spared = unanswered(SESSION), unanswered(SESSION), unanswered(OTHER)
        comment_on(web, trace_id_of(early), "zebra before")
        service.send(early, late, spared, rag_trace(session=OTHER))
        service.wait_for_traces(4)
        (scored,) = service.send(rag_trace("zebra?", session=SESSION))
        service.wait_for_traces(5)
        assert scored in web.get("/metrics", headers=OPEN_METRICS).text

        rootless = rag_trace("zebra?", session=SESSION)
        spans_of(rootless)[0].attributes.extend(attributes({"session.id": SESSION}))
        (waiting,) = service.send(only(rootless, "retrieval"))
        on_its_way = rag_trace("zebra?", session=SESSION)
        for trace_id in (scored, trace_id_of(late), waiting, trace_id_of(on_its_way)):
            comment_on(web, trace_id, "zebra")
        comment_on(web, uuid.uuid4().hex, "zebra, not sampled", session_id=SESSION)
        comment_on(web, trace_id_of(spared), "spared")

        reply = web.delete(f"/api/sessions/{SESSION}").json()
        assert reply == {"deleted": 5, "unattributed_comments": 1}
        assert scored not in web.get("/metrics", headers=OPEN_METRICS).text
        comment_on(web, uuid.uuid4().hex, "zebra, late", session_id=SESSION)
        _, new = service.send(on_its_way, rag_trace(session=SESSION, at=time.time() + 120))
        eventually(lambda: web.get(f"/api/traces/{new}").is_success)
        eventually(lambda: comments(web) == ["spared"])
        assert web.get(f"/api/traces/{trace_id_of(on_its_way)}").json()["outcome"] == "deleted"
        assert len(web.get("/api/answers").json()["items"]) == 2
        eventually(lambda: b"zebra" not in readable(service.data))
        assert service.stop() == 0
        assert b"example.com" not in readable(service.data)


@pytest.mark.parametrize("keep", ["full", "redacted"])
def test_comments_on_expired_answers_go(tmp_path, database, keep):
    with stored(tmp_path, database=database, store_text=keep) as site:
        before, after, spared = (site.add(session_id=s) for s in (SESSION, SESSION, OTHER))
        comment_on(site.web, before, "before")
        assert site.store.results.retention.expire_answers(time.time(), time.time(), 10) == 3
        comment_on(site.web, after, "after")
        comment_on(site.web, spared, "spared")
        assert site.web.delete(f"/api/sessions/{SESSION}").json() == {"deleted": 2}
        assert site.web.delete(f"/api/sessions/{SESSION}").json() == {"deleted": 0}
        assert comments(site.web) == ["spared"]


def test_the_command_finds_ids_that_a_pattern_hid_though_it_is_not_given_the_pattern(
    tmp_path, each_database
):
    with stored(tmp_path, store_text="redacted", redact_patterns=[r"EMP-\d+"]) as site:
        expired = site.add(labels={"user": "EMP-1"})
        site.put(expired, "golden")
        site.keep_house(later=site.settings.retention + 1)
        site.add(labels={"user": "EMP-1"})
        site.add(session_id="EMP-2/a")
        spared = site.add(labels={"user": "EMP-3"}, session_id="EMP-2/b")
        comment_on(site.web, uuid.uuid4().hex, "whose?")
        assert b"EMP-" not in readable(tmp_path)
        done = run("delete", "--data", tmp_path, "--label", "user:EMP-1", "--session", "EMP-2/a")
        assert done.stderr.startswith("deleted 3 traces\ncomments that stay"), done.stderr
        assert (site.ids(), site.ids("reviewed", answers="golden")) == ([spared], [])


def test_one_comment_can_be_deleted(tmp_path, each_database):
    with stored(tmp_path) as site:
        trace_id = site.add()
        comment_on(site.web, trace_id, "zebra", id="a/1")
        comment_on(site.web, trace_id, "spared")
        site.web.delete(f"/api/traces/{trace_id}/feedback?id=a/1").raise_for_status()
        assert (comments(site.web), b"zebra" in readable(tmp_path)) == (["spared"], False)


APPLICATION = """
import sys
import groundwatch as gw

gw.setup(service="depot", endpoint=sys.argv[1])
with gw.request("Open?", session_id="s1") as request:
    pass
gw.feedback(request.trace_id, False, comment="same process")
gw.feedback("1" * 32, False, comment="another process", session_id="s1")
gw.feedback("2" * 32, True, comment="spared", session_id="s2")
"""


def test_feedback_on_unsampled_traces_is_kept_and_goes_with_its_session(tmp_path):
    in_json = only(rag_trace(), "request")
    (span,) = spans_of(in_json)
    span.name = "groundwatch.feedback"
    said = {"groundwatch.feedback.score": 1, "groundwatch.feedback.comment": "in JSON"}
    span.attributes.extend(attributes(said))
    document = json_format.MessageToDict(in_json)
    (sent,) = document["resourceSpans"][0]["scopeSpans"][0]["spans"]
    sent.update(traceId=span.trace_id.hex(), spanId=span.span_id.hex())
    with Service(tmp_path, sample=1e-9) as service:
        subprocess.run([sys.executable, "-c", APPLICATION, service.otlp_url], check=True)
        service.otlp.post("/v1/traces", json=document).raise_for_status()
        eventually(lambda: service.total("groundwatch_feedback_total") == 4)
        reply = service.web.delete("/api/sessions/s1").json()
        assert reply == {"deleted": 2, "unattributed_comments": 1}
        assert comments(service.web) == ["in JSON", "spared"]
