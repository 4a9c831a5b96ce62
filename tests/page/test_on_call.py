"""The overview and the list in a real Chromium, used as someone who was paged would."""

import re
import time
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.page.browsing import NARROW, tab
from tests.page.stored import answer, judged, stored

pytestmark = pytest.mark.sqlite_only

TOKYO = {"timezone_id": "Asia/Tokyo", "locale": "en-GB"}


def add_many(site, count, risk, **more):
    asked = [answer(f"Question {number}", **more) for number in range(count)]
    site.add_all([(each, judged(each, risk)) for each in asked])


def refreshed(page):
    with page.expect_request(page.url):
        page.clock.fast_forward(10_000)


def test_the_overview_refreshes_whatever_is_clicked_selected_or_typed(browser, tmp_path):
    with (
        stored(tmp_path, baseline=100, false_alarms=10_000) as site,
        site.listening() as url,
        tab(browser, url) as page,
    ):
        page.clock.install()
        page.goto("/")
        page.locator("pre").first.dblclick()
        add_many(site, 300, 0.1, age=600, labels={"version": "v1"})
        site.add(service="shop")
        refreshed(page)
        expect(page.locator("h1")).to_have_text("depot")

        page.get_by_role("cell", name="300").dblclick()
        page.get_by_label("Service").select_option("shop")
        page.get_by_label("Label").press_sequentially("vers")
        add_many(site, 150, 0.9, labels={"version": "v1"})
        while site.drift.step():
            pass
        refreshed(page)
        expect(page.locator(".alarm")).to_contain_text("Alarm on depot")
        expect(page).to_have_title(re.compile("^▲"))
        expect(page.get_by_text("450 answers judged")).to_be_visible()
        page.keyboard.type("ion:v1")
        expect(page.get_by_label("Label")).to_have_value("version:v1")
        expect(page.get_by_label("Service")).to_have_value("shop")

        # As when the database is down.
        down = {"status": 503, "content_type": "text/html", "body": "<html data-root><main>"}
        page.route(page.url, lambda route: route.fulfill(**down))
        refreshed(page)
        expect(page.get_by_role("alert")).to_contain_text("does not answer")
        expect(page.locator(".alarm")).to_be_visible()
        page.unroute(page.url)
        refreshed(page)
        expect(page.get_by_role("alert")).to_have_count(0)


def test_times_are_typed_as_the_rows_show_them(browser, site):
    for hour in (14, 16):
        site.add(
            f"At {hour} UTC", age=time.time() - datetime(2025, 3, 4, hour, tzinfo=UTC).timestamp()
        )
    with site.listening() as url, tab(browser, url, **TOKYO) as page:
        page.goto("/answers")
        for typed in ("20250305", "2025-03-05 00:00", "２０２５/3/5", "5 Mar 2025, 00:00:00"):
            page.get_by_label("Since").fill(typed)
            with page.expect_navigation():
                page.keyboard.press("Enter")
            expect(page.locator(".rows a")).to_have_text(["At 16 UTC"])
            expect(page.get_by_label("Since")).to_have_value("2025-03-05 00:00")
            assert "since=2025-03-04T15%3A00%3A00Z" in page.url
        expect(page.locator(".rows time")).to_contain_text("5 Mar 2025, 01:00")
        # In an address, a time with no zone is UTC for everyone.
        page.goto("/answers?until=2025-03-04T15:00")
        expect(page.get_by_label("Until")).to_have_value("2025-03-05 00:00")
        expect(page.locator(".rows a")).to_have_text(["At 14 UTC"])


def test_filters_outlast_a_mistake_a_visit_and_a_deletion(browser, site):
    add_many(site, 3, 0.9)
    site.add("A good one")
    with site.listening() as url, tab(browser, url) as page:
        page.goto("/answers?diagnosis=generation&metric=faithfulness&since=24h")
        page.get_by_label("Until").fill("2026")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("Until: expected a time")
        expect(page.get_by_role("link", name="Download")).to_have_count(0)
        page.get_by_label("Until").fill("")
        page.keyboard.press("Enter")
        expect(page.locator("#total")).to_have_text("3 answers")
        filtered = f"{url}/answers?diagnosis=generation&since=24h&metric=faithfulness"
        expect(page).to_have_url(filtered)

        first, second, third = page.locator(".rows a").all_inner_texts()
        page.get_by_role("link", name=first).click()
        expect(page.get_by_role("link", name="Back to the list")).to_have_attribute(
            "href", filtered
        )
        page.keyboard.press("]")
        expect(page.locator("h1")).to_have_text(second)
        page.once("dialog", lambda dialog: dialog.accept())
        page.get_by_role("button", name="Delete").first.click()
        expect(page.locator(".rows a")).to_have_text([first, third])
        expect(page).to_have_url(filtered)
        expect(page.get_by_text("Deleted the answer")).to_be_visible()

        page.goto("/api/export?format=csv&since=never")
        expect(page.get_by_role("heading", name="Bad address")).to_be_visible()


BROKEN_NUMBERS = r"""() => {
    const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        for (const found of texts.currentNode.data.matchAll(/(?<!\w)\d[\d.,]*\d?%?(?!\w)/g)) {
            const range = new Range();
            range.setStart(texts.currentNode, found.index);
            range.setEnd(texts.currentNode, found.index + found[0].length);
            const lines = new Set([...range.getClientRects()].map((box) => box.top));
            if (lines.size > 1) broken.push(found[0]);
        }
    }
    return broken;
}"""


def test_large_text_on_a_phone_breaks_no_number_and_hides_no_comment(browser, site):
    add_many(site, 3, 0.499, labels={"version": "v1"}, latency_seconds=1.25)
    trace_id = site.add(risk=0.9, labels={"version": "v2"})
    comment = "It was wrong about the hours. " * 8 + "The end."
    site.web.post(f"/api/traces/{trace_id}/feedback", json={"score": 0.499, "comment": comment})
    with site.listening() as url, tab(browser, url, NARROW) as page:
        for address in ("/", "/answers", f"/traces/{trace_id}", "/feedback"):
            page.goto(address)
            page.evaluate("document.documentElement.style.fontSize = '200%'")
            assert page.evaluate(BROKEN_NUMBERS) == [], address
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
        expect(page.locator(".rows .figure")).to_have_text("0.499")
        assert page.locator(".gist").bounding_box()["width"] > 0.7 * NARROW["width"]
        said = page.get_by_text("The end.")
        assert said.evaluate("each => each.scrollHeight <= each.clientHeight")
