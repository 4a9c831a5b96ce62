"""A data folder that release 6f991dd wrote opens whole. Later releases may add fields."""

import pytest

from tests.release import folder
from tests.release.folder import COMPLETE, OPEN, PENDING_JOB, WAITING, get, waiting_trace
from tests.running import PASSAGE, only, rag_trace
from tests.support import eventually

EXPECTED = folder.expected()


def assert_holds(today, released, path=""):
    if isinstance(released, dict):
        for key, value in released.items():
            assert key in (today or ()), f"{path}/{key} is gone"
            assert_holds(today[key], value, f"{path}/{key}")
    elif isinstance(released, list):
        assert len(today) == len(released), path
        for index, pair in enumerate(zip(today, released, strict=True)):
            assert_holds(*pair, f"{path}/{index}")
    elif isinstance(released, float):
        assert today == pytest.approx(released, rel=1e-12, abs=1e-9), path
    else:
        assert today == released, path


def wait_until_idle(service):
    eventually(lambda: service.total("groundwatch_queue_depth") == 0)


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    """For the tests that change nothing."""
    with folder.serving(folder.unpack(tmp_path_factory.mktemp("release"))) as service:
        yield service


def test_the_commands_read_it_before_any_service_has(tmp_path):
    assert_holds(folder.read_by_command(folder.unpack(tmp_path)), EXPECTED["command"])


def test_the_api_gives_back_and_finds_all_of_it(reader):
    assert_holds(folder.read_by_api(reader), EXPECTED["api"])


def test_the_page_finds_its_ids_and_marks_its_evidence(reader):
    for typed, filters in (
        ("leave.md", {"document": "leave.md"}),
        ("chat-1", {"session": "chat-1"}),
        ("team: 人事", {"label": "team:人事"}),
    ):
        found = folder.listed(reader, "answers", find=typed, judge="builtin")
        assert found == folder.listed(reader, "answers", judge="builtin", **filters) != []
    evidence = found[0]["result"]["claims"][0]["evidence"]
    page = reader.web.get(f"/traces/{found[0]['id']}").text
    assert f'class="chosen">{evidence}</mark>' in page
    assert "No model call was found" in reader.web.get("/?service=depot").text


def test_counters_and_alarms_go_on_from_where_they_were(reader):
    known = {label for _, labels, _ in EXPECTED["samples"] for label in labels}
    today = [
        (name, {label: labels[label] for label in known & labels.keys()}, value)
        for name, labels, value in folder.stored_samples(reader)
    ]
    for name, labels, value in EXPECTED["samples"]:
        found = [v for n, has, v in today if (n, has) == (name, labels)]
        assert found, (name, labels)
        if "service_name" in labels:
            assert_holds(sum(found), float(value), f"{name}{labels}")
        else:
            # A judge's totals grow with the work that was waiting.
            assert sum(found) >= value, (name, labels)


def test_waiting_work_is_finished_exactly_once(tmp_path):
    waiting = (OPEN, COMPLETE, PENDING_JOB)
    with folder.serving(folder.unpack(tmp_path)) as service:
        service.send(only(waiting_trace(OPEN), "request"))
        wait_until_idle(service)
        assert service.stop() == 0
        service.start()
        service.send(*map(waiting_trace, waiting))
        wait_until_idle(service)

        results = [each for each in service.results() if each["service"] == WAITING]
        assert sorted((each["id"], each["judge"]) for each in results) == [
            (trace_id, judge) for trace_id in waiting for judge in ("builtin", "verbatim")
        ]
        assert_holds(results[0], EXPECTED["before_job"])
        for name, count in (("groundwatch_traces_total", 3), ("groundwatch_judgements_total", 6)):
            assert service.total(name, service_name=WAITING) == count
            assert service.total(name, service_name=WAITING, outcome="scored") == count
        for trace_id in waiting:
            exchange = get(service, f"traces/{trace_id}")["exchange"]
            assert exchange["response"] == exchange["passages"][0]["text"] == PASSAGE
        eventually(lambda: len(folder.listed(service, "answers", q="airship")) == 6)


def test_formed_and_pinned_baselines_stand_when_more_answers_come(tmp_path):
    data = folder.unpack(tmp_path)
    with folder.serving(data) as service:
        sent = service.send(*(rag_trace(service=name) for name in folder.SERVICES))
        eventually(lambda: all(len(results_of(service, each)) == 2 for each in sent))
        # The detector reads in order, so once it has saved a later answer it has saved those.
        service.send(rag_trace(service="later"))
        eventually(lambda: "later/verbatim/faithfulness" in folder.baselines(data))
        versions = {(each["judge"], each["judge_version"]) for each in results_of(service, sent[0])}

    # A judge with a new version rightly starts new baselines.
    released = {(each["judge"], each["judge_version"]) for each in EXPECTED["command"]["results"]}
    unchanged = {judge for judge, _ in versions & released}
    standing = {
        key: {field: row[field] for field in ("mean", "count", "forming", "pinned")}
        for key, row in EXPECTED["command"]["baselines"].items()
        if row["judge"] in unchanged and not row["forming"]
    }
    assert {row["pinned"] for row in standing.values()} == {True, False}
    assert_holds(folder.baselines(data), standing)


def results_of(service, trace_id):
    return service.web.get(f"/api/traces/{trace_id}").json().get("results", [])


def test_old_tickets_feedback_ids_and_deletion_still_work(tmp_path):
    with folder.serving(folder.unpack(tmp_path)) as service:
        draw = EXPECTED["draw"]
        label = {"faithful": True, "ticket": draw["ticket"]}
        labelled = service.web.put(f"/api/traces/{draw['id']}/label", json=label)
        assert labelled.raise_for_status().json()["label"]["origin"] == "random"

        first = EXPECTED["api"]["feedback"][-1]
        retry = {"score": False, "id": first["id"]}
        service.web.post(f"/api/traces/{first['trace_id']}/feedback", json=retry).raise_for_status()
        assert_holds(folder.listed(service, "feedback"), EXPECTED["api"]["feedback"])

        before = {item["id"] for item in folder.listed(service, "answers", q="退货")}
        session = {item["id"] for item in folder.listed(service, "answers", session="chat-1")}
        assert service.web.delete("/api/sessions/chat-1").json()["deleted"] == len(session) == 8
        after = {item["id"] for item in folder.listed(service, "answers", q="退货")}
        assert after == before - session != before
