import subprocess
import sys
import uuid

import pytest

from groundwatch.records import Turn
from tests.page.stored import stored
from tests.running import Service, rag_trace, trace_id_of
from tests.support import eventually


def post(site, trace_id, **body):
    site.web.post(f"/api/traces/{trace_id}/feedback", json=body).raise_for_status()


def counted(site):
    return [site.value("groundwatch_feedback_total", sentiment=s) for s in ("positive", "negative")]


@pytest.mark.parametrize("service", [None, "depot"])
def test_feedback_before_and_after_the_score_is_counted_once_for_its_service(site, service):
    trace_id = uuid.uuid4().hex
    post(site, trace_id, score=False, comment="Wrong hours", service=service)
    assert counted(site) == ([0, 1] if service else [None, None])
    site.add(id=trace_id)
    post(site, trace_id, score=0.75, service="front-end")
    assert counted(site) == [1, 1]
    shown = site.get(f"traces/{trace_id}")["feedback"]
    assert [(each["score"], each["comment"]) for each in shown] == [
        (0, "Wrong hours"),
        (0.75, None),
    ]
    assert "Wrong hours" in site.web.get(f"/traces/{trace_id}").text


def test_a_retry_with_the_same_id_counts_once(site):
    trace_id = site.add()
    for name in ("a", "a", "b"):
        post(site, trace_id, score=True, id=name)
    assert counted(site) == [2, 0]


def test_feedback_is_listed_newest_first(site):
    for number in range(7):
        post(site, uuid.uuid4().hex, score=number % 2, id=str(number))
    assert site.ids("feedback", limit=3) == list("6543210")
    assert site.ids("feedback", limit=2, sentiment="negative") == list("6420")
    assert site.web.get("/feedback").text.count("No stored answer") == 7


def reasked(site):
    return site.value("groundwatch_reasked_total"), site.value(
        "groundwatch_session_questions_total"
    )


@pytest.mark.parametrize(
    ("first", "second", "again"),
    [
        ("How many vacation days do I get?", "how many vacation days do i get", True),
        ("How many vacation days do I get?", "No, how many days of vacation can I get?", True),
        ("How many vacation days do I get?", "How many sick days do I get?", False),
        ("What does plan 2 cost?", "What does plan 3 cost?", False),
        ("What does plan A cost?", "What does plan B cost?", False),
        ("有給休暇は何日ですか", "有給休暇って何日もらえますか？", True),
        ("有給休暇は何日ですか", "病気休暇は何日ですか", False),
        ("退货需要多少天", "请问退货到底需要多少天？", True),
        ("退货需要多少天", "发货需要多少天", False),
        ("Yes", "Yes", False),
        ("谢谢", "谢谢", False),
    ],
)
def test_a_question_is_asked_again_when_no_word_is_swapped(site, first, second, again):
    site.add(first, session_id="s", age=20)
    site.add(second, session_id="s", age=10)
    assert reasked(site) == (again, 2)


def test_only_a_recent_question_of_the_same_session_and_service_counts(site):
    site.add(session_id="s", age=7200)
    site.add(session_id="s", service="shop")
    site.add(session_id="another")
    site.add()
    site.add(session_id="s")
    assert reasked(site) == (0, 3)


@pytest.mark.parametrize("stored_order", [(0, 1), (1, 0), (1,)])
def test_history_tells_a_repeat_once_whatever_was_sampled_and_in_any_order(site, stored_order):
    question = "When does the depot open?"
    turns = [{"age": 20}, {"age": 10, "history": (Turn("user", question), Turn("assistant", "?"))}]
    for index in stored_order:
        site.add(question, session_id="s", **turns[index])
    assert reasked(site) == (1, len(stored_order))


def test_without_stored_text_there_is_no_rate_rather_than_a_rate_of_zero(tmp_path, each_database):
    with stored(tmp_path, store_text="none") as site:
        site.add(session_id="s")
        site.add(session_id="s")
        assert reasked(site) == (None, None)


APPLICATION = """
import sys
import groundwatch as gw

gw.setup(service="depot", endpoint=sys.argv[1])
gw.feedback(sys.argv[2], False, comment="Wrong hours")
"""


def test_the_shims_feedback_reaches_the_page_though_it_comes_first(tmp_path):
    trace = rag_trace()
    trace_id = trace_id_of(trace)
    with Service(tmp_path) as service:
        subprocess.run([sys.executable, "-c", APPLICATION, service.otlp_url, trace_id], check=True)
        eventually(lambda: service.total("groundwatch_feedback_total", sentiment="negative") == 1)
        service.send(trace)
        service.wait_for_traces(1)
        assert "Wrong hours" in service.web.get(f"/traces/{trace_id}").text
        assert "1 of 1 ratings" in service.web.get("/").text
