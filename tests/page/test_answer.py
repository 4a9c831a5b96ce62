import threading
import uuid

import pytest

from groundwatch._core.errors import UserError
from groundwatch._core.settings import load_settings
from groundwatch.exporters._web.rendering import language
from groundwatch.records import ToolCall, Turn
from groundwatch.scorers._judges.lexical import BuiltinJudge
from groundwatch.scorers._metrics.reference_free import REFERENCE_FREE
from groundwatch.scorers._scoring import score
from tests.page.stored import answer, stored

PAGES = ("/", "/answers", "/review", "/accuracy", "/golden", "/feedback", "/metrics")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("有給休暇は何日ですか", "ja"),
        ("労働時間実績", "ja"),
        ("退货运费由买家承担", "zh-Hans"),
        ("這個說明會在哪裡", "zh-Hant"),
        ("휴가는 며칠입니까", "ko"),
        ("When does it open?", ""),
    ],
)
def test_the_browser_is_told_the_language(text, expected):
    assert language(text) == expected


def test_an_id_is_found_as_other_tools_write_it(site):
    trace_id = site.add(id="00" + uuid.uuid4().hex[2:])
    for written in (trace_id.upper(), trace_id[2:], str(uuid.UUID(trace_id))):
        assert site.get(f"traces/{written}")["results"][0]["id"] == trace_id
    assert site.web.get("/answers", params={"q": trace_id}).url.path == f"/traces/{trace_id}"
    assert site.web.get("/api/traces/nonsense").status_code == 404


@pytest.mark.parametrize(
    ("sample", "outcome", "words"),
    [(1, None, "has not arrived"), (0, "not_sampled", "Not in the sample")],
)
def test_a_missing_answer_comes_with_the_reason(tmp_path, sample, outcome, words, each_database):
    with stored(tmp_path, sample=sample) as site:
        missing = site.web.get(f"/api/traces/{'a' * 32}")
        assert (missing.status_code, missing.json()["outcome"]) == (404, outcome)
        assert words in missing.json()["detail"]
        assert words in site.web.get(f"/traces/{'a' * 32}").text


@pytest.mark.parametrize("store_text", ["full", "redacted"])
def test_evidence_in_a_tool_result_is_marked_there(tmp_path, store_text, each_database):
    shipped = "The order was shipped on Monday."
    calls = (
        ToolCall("search", {}, "Returns are free.", in_passages=True),
        ToolCall("get_order", {"id": 7}, f"Write to kim@example.com. {shipped}"),
    )
    exchange = answer("Was it shipped?", shipped, ["Returns are free."], tool_calls=calls)
    with stored(tmp_path, store_text=store_text) as site:
        site.add_all([(exchange, score(exchange, BuiltinJudge(), REFERENCE_FREE))])
        page = site.web.get(f"/traces/{exchange.id}").text
    card = page.partition('id="passage-1"')[2]
    assert all(part in card for part in ("get_order", "id: 7", f">{shipped}</mark>"))
    assert "Tool result 2" in page
    assert 'id="passage-2"' not in page
    assert ("kim@example.com" in page) == (store_text == "full")


@pytest.mark.sqlite_only
@pytest.mark.parametrize("store_text", ["full", "none"])
def test_an_empty_answer_is_not_taken_for_one_whose_text_was_dropped(tmp_path, store_text):
    with stored(tmp_path, store_text=store_text) as site:
        trace_id = site.add("And on Sunday?", "", history=(Turn("user", "When do you open?"),))
        page = site.web.get(f"/traces/{trace_id}").text
    told = [
        words in page for words in ("No text came back", "earlier message", "Only the verdicts")
    ]
    assert told == [store_text == "full"] * 2 + [store_text == "none"]


def test_the_menu_stays_with_the_answers_service_and_a_mistyped_one_is_named(site):
    site.add()
    assert "review?service=shop" in site.web.get(f"/traces/{site.add(service='shop')}").text
    for path in ("/review", "/accuracy", "/topics"):
        assert "No answers of “shpo” are stored" in site.web.get(f"{path}?service=shpo").text


def test_the_link_to_the_trace_backend(tmp_path, each_database):
    pattern = 'https://traces.example.com/?q={"id":"{trace_id}"}&span={span_id}'
    with stored(tmp_path, trace_url=pattern) as site:
        trace_id = site.add(span_id="ab12")
        expected = f"?q={{&#34;id&#34;:&#34;{trace_id}&#34;}}&amp;span=ab12"
        assert expected in site.web.get(f"/traces/{trace_id}").text


@pytest.mark.parametrize("pattern", ["javascript:{trace_id}", "https://traces.example.com/"])
def test_a_link_that_leads_to_no_trace_is_refused(pattern):
    with pytest.raises(UserError, match="trace_url"):
        load_settings(trace_url=pattern)


def test_a_request_dated_beyond_any_calendar_is_shown(site):
    trace_id = site.add(age=-500 * 365 * 86_400)
    for address in (*PAGES, f"/traces/{trace_id}"):
        assert site.web.get(address).status_code == 200


@pytest.mark.parametrize("indexed", [True, False])
def test_reading_never_waits_for_a_write_to_end(site, indexed):
    trace_id, statuses = site.add(), []
    if indexed:
        site.keep_house()
    addresses = ("/", "/metrics", f"/traces/{trace_id}")
    reader = threading.Thread(
        target=lambda: statuses.extend(site.web.get(a).status_code for a in addresses)
    )
    with site.store.spool.receiving(), site.store.results._database.write():
        reader.start()
        reader.join(30)
        assert statuses == [200] * len(addresses)
