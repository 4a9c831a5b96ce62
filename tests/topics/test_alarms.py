import pytest

from benchmarks.service import traces_from
from groundwatch.scorers import shift
from tests.running import Service
from tests.servers.webhook import Webhook
from tests.support import eventually
from tests.topics.helpdesk import SUBJECTS, as_row, healthy, judged, uncovered

_STRAYS = [question for name, each in SUBJECTS.items() for question in each[::3]]


def verdict(before, after):
    losses = {e.id: float(result.diagnosis != "ok") for e, result in (*before, *after)}
    return shift(before, after, losses)


@pytest.mark.parametrize("seed", range(3))
def test_new_questions_are_told_from_worse_answers(seed):
    before = healthy(300, seed, altered=0.05)
    usual, worse = (healthy(60, seed + 10, altered=share) for share in (0.05, 0.5))
    new = [*uncovered(), *uncovered("ポイント")]
    assert verdict(before, [*usual, *new]) == "new"
    assert verdict(before, worse) == "same"
    assert verdict(before, [*worse, *new]) == "both"


def test_many_unrelated_new_questions_are_new_too():
    strays = [judged(question, (), "I don't know.") for question in _STRAYS]
    assert verdict(healthy(300), [*healthy(40, 1), *strays]) == "new"


def test_a_new_subject_that_is_answered_well_is_not_blamed():
    exchange, result = healthy(1)[0]
    fine = [judged(question, exchange.passages, exchange.response) for question in _STRAYS[:3] * 5]
    fine = [(each, result) for each, _ in fine]
    assert verdict(healthy(300), [*healthy(60, 1, altered=0.6), *fine]) == "same"


def test_too_few_answers_give_no_verdict():
    assert verdict(healthy(300), uncovered()[:5]) is None


def test_the_service_says_what_users_began_to_ask_about(tmp_path):
    def send(answers):
        service.send(*traces_from([as_row(exchange) for exchange, _ in answers], len(answers)))

    def standing_out():
        return [t for t in service.web.get("/api/topics").json()["topics"] if t["stands_out"]]

    def alarms():
        return service.web.get("/api/overview").json()["alarms"]

    with Webhook() as hook:
        notify = [hook.address]
        with Service(tmp_path, topics_interval=1, baseline=100, notify=notify) as service:
            send(healthy(150))
            service.wait_for_traces(150)
            send([each for n in range(5) for each in (*uncovered(), *healthy(8, n))])
            eventually(lambda: any(alarm["questions"] == "new" for alarm in alarms()))
            eventually(lambda: sum(topic["failed"] for topic in standing_out()) >= 45)
            assert standing_out()[0]["name"] == "gift card"
            page = service.web.get("/").text
            assert "Users began to ask about something new" in page
            assert "Write a document about this" in page
            eventually(lambda: hook.received)
            assert "Users began to ask about something new" in hook.received[0]["message"]
