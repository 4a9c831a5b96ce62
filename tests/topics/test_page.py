import threading
import time
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from groundwatch._service import topics as job
from groundwatch._service.survey import survey
from groundwatch.records import Passage
from tests.on_disk import readable
from tests.page import stored
from tests.page.browsing import NARROW, tab
from tests.topics.helpdesk import NOISE, REFUSAL, healthy, ids_of, judged, uncovered


def fill(site, *groups):
    site.add_all([each for group in groups for each in group])
    site.store.results.topics.save(survey(site.store.results, site.settings))


def first_topic(site, **query):
    return site.get("topics", **query)["topics"][0]


def test_a_topic_leads_to_all_its_answers(site):
    hidden = [each for _ in range(3) for each in uncovered()]
    fill(site, healthy(), hidden)
    topic = first_topic(site)
    assert (topic["name"], topic["cause"]) == ("gift card", "missing_document")
    assert [document["excerpt"] for document in topic["documents"]] == [p.text for p in NOISE[:2]]
    first = site.get(f"topics/{topic['ids'][-1]}")["answers"]
    second = site.get(f"topics/{topic['ids'][0]}", cursor=first["next"])["answers"]
    assert [item["id"] for item in first["items"] + second["items"]] == topic["ids"]
    assert set(topic["ids"]) <= ids_of(hidden)
    assert second["next"] is None
    assert site.web.get(f"/topics/{'0' * 32}").status_code == 404


@pytest.mark.sqlite_only
def test_a_view_computes_nothing(site):
    site.add_all([*healthy(), *uncovered()])
    assert "soon after the first answers" in site.web.get("/topics").text
    assert site.get("topics")["topics"] == []


@pytest.mark.sqlite_only
def test_services_and_judges_are_kept_apart(site):
    twice = [(*each, replace(each[1], judge="llm", diagnosis="ok")) for each in uncovered("副業")]
    fill(
        site,
        healthy(),
        uncovered(),
        twice,
        healthy(service="shop"),
        uncovered("发票", service="shop"),
    )
    for service, name in (("depot", "gift card"), ("shop", "发票")):
        found = site.get("topics", service=service)
        assert [topic["name"] for topic in found["topics"] if topic["stands_out"]] == [name]
    assert site.get("topics", service="depot")["answers"] == 174
    assert site.web.get("/api/topics?service=none").status_code == 404


@pytest.mark.sqlite_only
def test_answers_from_before_the_window_are_left_out(site):
    fill(site, uncovered(age=8 * 86400), healthy())
    assert site.get("topics")["answers"] == 150


def test_a_sample_goes_to_the_golden_set_once(site):
    fill(site, healthy(), uncovered())
    ids = first_topic(site)["ids"]
    site.put(ids[0], "golden", category="mine")
    added = [site.web.put(f"/api/topics/{ids[0]}/golden").json()["ids"] for _ in range(2)]
    assert added == [ids[1:5], []]
    categories = [item["golden"]["category"] for item in site.items("reviewed", answers="golden")]
    assert sorted(categories) == ["gift card"] * 4 + ["mine"]


def test_deleted_words_leave_the_topics_at_once(site):
    own = [Passage("Zanzibar ferries leave at noon.", "zanzibar")]
    secret = [
        judged(f"{word} xylophone gift card?", own, REFUSAL) for word in ["My", "A", "The", "One"]
    ]
    fill(site, healthy(), secret, uncovered()[:5])
    before = first_topic(site)
    assert "xylophone" in before["name"]
    site.store.delete(ids_of(secret))
    after = first_topic(site)
    assert "gift card" in after["name"]
    assert (after["answers"], after["failed"]) == (before["answers"] - 4, before["failed"] - 4)
    shown = "".join(site.web.get(path).text for path in ("/", "/topics", "/api/topics")).lower()
    for word in ("xylophone", "zanzibar"):
        assert word not in shown
        assert word.encode() not in readable(site.settings.data).lower()


def test_retention_takes_the_topics_with_their_answers(site):
    fill(site, healthy(), uncovered())
    site.keep_house(later=site.settings.retention + 1)
    site.add()
    assert site.get("topics")["topics"] == []
    assert "gift card" not in site.web.get("/topics").text


def test_redacted_text_stays_redacted(tmp_path):
    asked = [
        f"Send the gift card to ana.silva@example.com, {when}" for when in ["now", "today", "ok"]
    ]
    with stored.stored(tmp_path, store_text="redacted") as site:
        fill(site, healthy(), [judged(question, NOISE, REFUSAL) for question in asked])
        assert "gift card" in first_topic(site)["name"]
        assert "silva" not in site.web.get("/api/topics").text


@pytest.mark.parametrize("setting", [{"store_text": "none"}, {"topics_interval": 0}])
def test_the_page_says_why_there_are_none(tmp_path, setting):
    with stored.stored(tmp_path, **setting) as site:
        fill(site, healthy(), uncovered())
        assert site.get("topics")["topics"] == []
        assert next(iter(setting)) in site.web.get("/topics").text


def test_the_table_of_documents_covers_the_whole_range(site):
    def add(count, document, risk, age, version):
        passages = [Passage("The depot opens at 9.", document), Passage("Welcome.", "home")]
        made = [
            stored.answer(passages=passages, age=age, labels={"version": version})
            for _ in range(count)
        ]
        site.add_all([(each, stored.judged(each, risk)) for each in made])

    def table(**query):
        figures = site.get("overview", **query)["figures"]
        rows = [(d["id"], d["bad_answers"], d["share_of_all"]) for d in figures["documents"]]
        return rows, figures["documents_of"]["is_sample"]

    add(150, "old", 0.9, 7200, "v1")
    add(110, "new", 0.9, 60, "v2")
    assert table() == ([("home", 260, 1), ("old", 150, 150 / 260), ("new", 110, 110 / 260)], False)
    add(440, "new", 0.1, 30, "v2")
    assert table()[1]
    fill(site)
    assert table() == ([("home", 260, 1), ("old", 150, 150 / 700), ("new", 110, 550 / 700)], False)
    for query in ({"range": "1h"}, {"label": "version:v2"}):
        rows, is_sample = table(**query)
        assert (sorted(rows), is_sample) == ([("home", 110, 1), ("new", 110, 1)], False)


@pytest.mark.sqlite_only
def test_the_job_runs_only_after_a_change_and_says_when_it_fails(site, monkeypatch):
    settings = site.settings.model_copy(update={"topics_interval": 0.01})
    topics, runs = job.TopicsJob(site.store.results, settings, threading.Event()), []

    def settle(outcome):
        monkeypatch.setattr(topics, "_in_child", lambda: runs.append(1) or outcome())
        for _ in range(3):
            topics.step()
            time.sleep(0.02)
        return len(runs)

    def found():
        whole = survey(site.store.results, settings)
        return whole._replace(state=replace(whole.state, seconds=0))

    assert settle(found) == 0
    ids = site.add_all(healthy(20))
    assert (settle(found), settle(found)) == (1, 1)
    site.store.delete(ids[:1])
    assert (settle(found), site.get("topics")["answers"]) == (2, 19)
    site.add()
    settle(lambda: None)
    assert "failed" in site.get("topics")["note"]


@pytest.mark.sqlite_only
def test_from_the_overview_to_a_topic_and_the_golden_set(site, browser):
    markup = "<img src=x onerror=alert(1)> ポイントの<b>残高</b>は？"
    fill(site, healthy(), uncovered(), uncovered("ポイント"), [judged(markup, NOISE, REFUSAL)])
    with site.listening() as url, tab(browser, url, NARROW) as page:
        page.goto("/")
        expect(page.locator(".to-fix li").first).to_contain_text("Write a document about this")
        page.get_by_role("link", name="All topics").click()
        expect(page.locator("header time")).to_be_visible()
        card = page.locator(".topic", has=page.get_by_role("heading", name="ポイント"))
        card.get_by_role("button", name="Add 5 to the golden set").click()
        expect(card).to_contain_text("A sample is in the golden set")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        card.get_by_role("link", name="See the answers").click()
        expect(page.locator(".rows .gold")).to_have_count(5)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.get_by_role("link", name=markup).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(markup)
