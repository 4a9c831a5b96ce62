"""Reading one answer in a real Chromium."""

import time

import pytest
from playwright.sync_api import expect

from groundwatch._storage import QUEUED, ClosedJob, Job, JudgeOutcome
from groundwatch.records import Claim, Passage
from tests.page.browsing import NARROW, WIDE, tab
from tests.page.stored import answer, judged, scored

pytestmark = pytest.mark.sqlite_only

FILLER = "😀 Nothing of note is said here, and it is said at some length. " * 30
RESPONSE = f"""## 休暇 ![logo](https://images.example.com/a.png)

{FILLER}**Leave is** 25 days. {FILLER}

| 区分 | {" | ".join(f"Column{number}" for number in range(12))} | 日数 |
|-|-|{"-|" * 12}
| 正社員 |{"|" * 12} 20日 |
| 契約社員 |{"|" * 12} 20日 |

{FILLER}
"""
SOURCE = f"{FILLER}契約社員は10日です。{FILLER}Leave is 20 days."


def claim(words, evidence, supported=False):
    start = RESPONSE.rindex(words)
    end = start + len(words)
    return Claim(
        start=start, end=end, text=words, supported=supported, context=2, evidence=evidence
    )


@pytest.mark.parametrize("viewport", [WIDE, NARROW], ids=("wide", "narrow"))
def test_evidence_opens_under_its_claim_in_prose_and_in_a_table(browser, site, viewport):
    exchange = answer("休暇は?", RESPONSE, [FILLER, FILLER, Passage(SOURCE, "KB-7")])
    claims = (
        claim("**Leave is** 25 days.", "Leave is 20 days."),
        claim("20日", "契約社員は10日です。"),
    )
    site.add_all([(exchange, judged(exchange, 0.9, claims=claims))])
    other = site.add("Another question", passages=[Passage("Its next version.", "KB-7")])
    site.add("A third")
    with site.listening() as url, tab(browser, url, viewport) as page:
        page.goto(f"/traces/{exchange.id}")
        chosen, evidence = page.locator(".claim[aria-current]"), page.locator(".evidence:visible")
        page.get_by_role("link", name="2 of 2 claims unsupported").click()
        for words, quoted in ("Leave is 25 days.", "20 days"), ("20日", "10日"):
            expect(chosen).to_have_text(words)
            expect(evidence).to_contain_text(quoted)
            expect(chosen).to_be_in_viewport(ratio=0.9)
            expect(evidence).to_be_in_viewport(ratio=0.99)
            above, below = chosen.bounding_box(), evidence.bounding_box()
            assert 0 <= below["y"] - above["y"] - above["height"] < 60
            if viewport is WIDE:
                expect(page.locator("mark.chosen")).to_be_in_viewport()
            page.keyboard.press("j")
        expect(page.locator(".answer tbody tr")).to_have_count(2)
        expect(page.locator("tr", has=page.locator(".claim"))).to_contain_text("契約社員")

        cell = page.locator("td .claim")
        cell.evaluate("claim => claim.scrollIntoView({block: 'center'})")
        before = cell.bounding_box()["y"]
        cell.click()
        expect(evidence).to_contain_text("10日")
        assert cell.bounding_box()["y"] == pytest.approx(before, abs=2)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

        page.get_by_role("link", name="KB-7").click()
        expect(page.locator(".rows a")).to_have_text(["休暇は?", "Another question"])
        expect(page.locator(".rows a").last).to_have_attribute("href", f"./traces/{other}")


def test_an_awaited_verdict_has_a_sign_and_arrives_without_disturbing_a_correction(browser, site):
    exchange, record = answer(), site.store.results.record
    trace = scored(exchange, judged(exchange))
    waiting = trace._replace(judges=[*trace.judges, JudgeOutcome("llm", QUEUED)])
    site.record(waiting)
    with site.listening() as url, tab(browser, url) as page:
        page.clock.install()
        page.goto(f"/traces/{exchange.id}")
        expect(page.get_by_text("Waiting for the verdict of the llm judge")).to_be_visible()
        page.get_by_label("Corrected answer").press_sequentially("At ")

        verdict = JudgeOutcome("llm", "scored", judged(exchange, 0.9, "llm"))
        job = Job(exchange.id, "llm", "depot", 0, 1, False)
        record.jobs([ClosedJob(job, verdict, exchange)], site.settings, time.time())
        page.clock.fast_forward(5000)
        expect(page.get_by_role("heading", name="Judged by llm")).to_be_visible()
        expect(page.get_by_text("Waiting for the verdict")).to_have_count(0)
        expect(page.locator(".evidence:visible .tag")).to_have_text(["The judges disagree"] * 2)
        page.keyboard.type("nine.")
        expect(page.get_by_label("Corrected answer")).to_have_value("At nine.")
