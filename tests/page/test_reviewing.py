"""A reviewer's work in a real browser: nothing typed is lost, and every step can be taken back."""

import csv
import io
import uuid
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.page.browsing import tab
from tests.page.stored import stored
from tests.page.test_reviewers import said
from tests.running import PASSAGE
from tests.support import json_lines

NAME = "山田 <b>;="


@pytest.fixture
def site(tmp_path):
    with stored(tmp_path) as site, site.listening() as site.url:
        yield site


@contextmanager
def reviewer(browser, site, address, name=NAME):
    """Someone who gives that name when asked, and agrees to all else. `asked` has the questions."""
    with tab(browser, site.url) as page:
        page.asked = []

        def reply(dialog):
            page.asked.append(dialog.type)
            dialog.accept(name) if name else dialog.dismiss()

        page.on("dialog", reply)
        page.goto(address)
        yield page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *keys, says):
    """Once the queue takes keys, and until it does again."""
    card = page.locator("#label").element_handle()
    for key in keys:
        page.keyboard.press(key)
    page.wait_for_function("card => !card.isConnected", arg=card)
    expect(page.get_by_role("status")).to_contain_text(says)
    expect(page.locator("[aria-disabled]")).to_have_count(0)


def test_the_queue_takes_one_key_for_each_answer_keeps_its_service_and_undoes(browser, site):
    for number in range(6):
        site.add(f"Question {number}?")
    with reviewer(browser, site, "/review") as page:
        for _ in range(9):
            site.add(service="busier")
        shown, seen = page.locator("#label"), []
        for keys, says in (
            (["f"], "Labelled faithful"),
            (["c", "f", "n", "Control+Enter"], "Labelled not faithful"),
            (["c", "s", "Escape", "s"], "Skipped"),
        ):
            seen.append(shown.get_attribute("data-trace"))
            press(page, *keys, says=says)
            expect(page.locator("h1")).to_contain_text("Question")
            expect(page.get_by_label("Corrected answer")).to_have_value("")
        expected = [(True, None), (False, "fn"), (None, "s")]
        assert [said(site, each) for each in seen] == [{NAME: each} for each in expected]

        press(page, "u", says="Undone")
        expect(shown).to_have_attribute("data-trace", seen[2])
        expect(page.get_by_label("Corrected answer")).to_have_value("s")
        press(page, "n", says="Labelled not faithful")
        press(page, "u", says="Undone")
        expect(shown).to_have_attribute("data-trace", seen[2])
        assert site.ids("reviewed", answers="random") == seen[1::-1]
        assert page.asked == ["prompt"]


def test_a_double_press_labels_one_answer_and_a_double_click_adds_once(browser, site):
    for _ in range(3):
        site.add()
    with reviewer(browser, site, "/review") as page:
        first = page.locator("#label").get_attribute("data-trace")
        page.clock.install(time=0)
        page.clock.pause_at(10_000)
        page.keyboard.press("f")
        page.keyboard.press("f")
        expect(page.locator("#label")).not_to_have_attribute("data-trace", first)
        page.keyboard.press("f")
        page.clock.resume()
        button(page, "Add to golden set").dblclick(delay=100)
        expect(page.get_by_role("link", name="In the golden set")).to_be_visible()
        page.get_by_role("link", name="Change the last label").wait_for(state="hidden")
        assert site.ids("reviewed") == [first]
        assert len(site.ids("reviewed", answers="golden")) == 1


def test_two_reviewers_get_different_answers_and_see_where_they_disagree(browser, site):
    site.add(), site.add()
    with reviewer(browser, site, "/review") as one, reviewer(browser, site, "/review", None) as two:
        first, second = (page.locator("#label").get_attribute("data-trace") for page in (one, two))
        assert first != second
        two.goto(one.url)
        one.get_by_label("Corrected answer").fill("At ten.")
        press(one, "Control+Enter", says="Labelled not faithful")
        two.reload()
        expect(two.get_by_text(f"A correction by {NAME} is kept")).to_be_visible()
        press(two, "f", says="Labelled faithful")

        two.goto("/accuracy")
        two.get_by_role("link", name="Reviewers disagree on 1").click()
        two.locator(".rows a").click()
        expect(two.get_by_role("button", name="Faithful", pressed=True, exact=True)).to_be_visible()
        for shown in (NAME, "Reviewers disagree", "Not faithful", "At ten."):
            expect(two.locator(".opinions")).to_contain_text(shown)
    assert list(said(site, first).values()) == [(False, "At ten."), (True, None)]


def test_what_is_typed_outlasts_reloads_failures_and_other_writes(browser, site):
    trace_id = site.add()

    def reference():
        (row,) = json_lines(site.web.get("/api/export?format=golden").text)
        return row["reference"], row["category"]

    with reviewer(browser, site, f"/traces/{trace_id}") as page:
        correction, category = page.get_by_label("Corrected answer"), page.get_by_label("Category")
        button(page, "Start from the answer").click()
        expect(correction).to_have_value(PASSAGE)
        category.press_sequentially("hours")
        page.reload()
        assert page.asked == ["beforeunload"]
        expect(page.get_by_text("Not saved yet").locator("visible=true")).to_have_count(2)
        page.context.set_offline(True)
        button(page, "Not faithful").click()
        expect(page.get_by_role("alert")).to_contain_text("Not saved")
        page.context.set_offline(False)

        press(page, "n", says="Labelled not faithful")
        expect(category).to_have_value("hours")
        correction.fill("10時です。")
        press(page, "Escape", "g", says="golden set")
        assert reference() == ("10時です。", "hours")
        expect(page.get_by_text("Not saved yet").locator("visible=true")).to_have_count(0)

        press(page, "f", says="Labelled faithful")
        expect(page.get_by_text("Kept, but not the golden row's reference")).to_be_visible()
        assert reference() == (PASSAGE, "hours")
        correction.fill("")
        for name in ("Save the correction", "Remove label", "Take it out"):
            button(page, name).click()
            expect(page.locator("#notice")).to_contain_text(
                {"S": "saved", "R": "removed", "T": "Taken out"}[name[0]]
            )
            page.keyboard.press("u")
            expect(page.locator("#notice")).to_contain_text("Undone")
            expect(correction).to_have_value("10時です。")
        assert (said(site, trace_id), reference()[1]) == ({NAME: (True, "10時です。")}, "hours")


def test_deleting_an_answer_a_session_and_a_comment(browser, site):
    session = "chat/1?#%"
    alone, first, _ = site.add(), site.add(session_id=session), site.add(session_id=session)
    for comment, more in (("whose?", {}), ("known", {"session_id": "s2"})):
        body = {"score": 0, "comment": comment, **more}
        site.web.post(f"/api/traces/{uuid.uuid4().hex}/feedback", json=body).raise_for_status()
    with reviewer(browser, site, f"/traces/{alone}") as page:
        status = page.get_by_role("status")
        button(page, "Delete").click()
        expect(status).to_contain_text("Deleted the answer")
        page.goto(f"/traces/{first}")
        page.get_by_role("link", name="Its session").click()
        expect(page.locator(".rows li")).to_have_count(2)
        button(page, "Delete the session").click()
        expect(status).to_contain_text("Deleted 2 traces")
        expect(status).to_contain_text("1 comment whose session is not known")

        page.goto("/feedback")
        page.get_by_text("Delete all that is held of a session").click()
        page.get_by_label("Session id").fill(" s2 ")
        button(page, "Delete the session").click()
        expect(page.locator(".rows li")).to_have_count(1)
        button(page, "Remove").click()
        expect(page.get_by_text("No feedback yet")).to_be_visible()
        assert (page.asked, site.ids()) == (["confirm"] * 4, [])


def test_both_csv_downloads_can_be_redacted(browser, site):
    site.put(site.add("Is ana@example.com right?"), "golden")
    with reviewer(browser, site, "/golden") as page:
        page.get_by_label("Redact").check()
        for control in (button(page, "As CSV"), page.get_by_role("link", name="Redacted CSV")):
            with page.expect_download() as download:
                control.click()
            (row,) = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
            assert row["user_input"].startswith("Is email_")
            page.goto("/answers?q=right")
