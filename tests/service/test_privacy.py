"""What is left on disk: `store_text`, deletion and retention."""

import random

import pytest

from tests.on_disk import readable
from tests.running import Service, rag_trace
from tests.support import eventually, run

PRIVATE = "Write to kenji@example.com or call 090-1234-5678 about the zebra."


@pytest.mark.sqlite_only
@pytest.mark.parametrize(("keep", "zebra"), [("redacted", True), ("none", False)])
def test_text_is_scored_whole_and_stored_without_what_is_private(tmp_path, keep, zebra):
    passage = {"content": PRIVATE, "metadata": {"owner": ["kenji@example.com"]}}
    with Service(tmp_path, store_text=keep) as service:
        (trace_id,) = service.send(rag_trace(PRIVATE, [passage], PRIVATE))
        service.wait_for_traces(1, outcome="scored")
        assert service.web.get(f"/traces/{trace_id}").status_code == 200
        eventually(lambda: b"kenji" not in readable(service.data))
        assert service.stop() == 0
        (result,) = service.results()
    assert result["scores"]["faithfulness"] == 1
    (claim,) = result["claims"]
    assert claim["end"] == len(claim["text"] if zebra else PRIVATE)
    assert b"kenji" not in readable(service.data)
    assert b"1234-5678" not in readable(service.data)
    assert (b"zebra" in readable(service.data)) == zebra


def test_deletion_by_trace_and_by_session_while_the_service_runs(tmp_path):
    doomed = [rag_trace("zebra?"), *(rag_trace("zebra?", session="s1") for _ in range(2))]
    with Service(tmp_path) as service:
        first, _, _, kept = service.send(*doomed, rag_trace(session="s2"))
        service.wait_for_traces(4)
        done = run("delete", "--data", service.data, "--trace", first.upper(), "--session", "s1")
        assert (done.returncode, done.stderr) == (0, "deleted 3 traces\n")
        assert b"zebra" not in readable(service.data)
        service.send(*doomed)
        assert service.total("groundwatch_queue_depth") == 0
        assert [result["id"] for result in service.results()] == [kept]


def test_retention_by_age_leaves_the_counters(tmp_path):
    with Service(tmp_path, retention=1) as service:
        service.send(rag_trace())
        service.wait_for_traces(1)
        eventually(lambda: service.results() == [])
        assert service.total("groundwatch_score_count", metric="faithfulness") == 1


def test_retention_by_size_takes_the_oldest(tmp_path):
    def trace():
        noise = random.randbytes(9000).hex()
        return rag_trace(
            passages=[{"content": "Lorries are washed.", "metadata": {"noise": noise}}]
        )

    with Service(tmp_path, retention_size="4MiB") as service:
        ids = [service.send(*(trace() for _ in range(50))) for _ in range(12)]
        service.wait_for_traces(600)
        kept = eventually(lambda: (found := service.results()) and len(found) < 420 and found)
    assert not set(ids[0]) & {result["id"] for result in kept}
    assert set(ids[-1]) <= {result["id"] for result in kept}
