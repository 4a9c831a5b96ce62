"""The page in a real Chromium, against real processes."""

import json
import signal
import subprocess
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

import httpx
import pytest
from playwright.sync_api import expect

from tests.llm.scripted import ScriptedServer
from tests.page.browsing import NARROW, tab
from tests.running import MADE_UP, PASSAGE, QUESTION, Service, rag_trace
from tests.support import COMMAND, eventually, free_port, json_lines, run

TOKEN = "open-sesame"
LOGIN = {"http_credentials": {"username": "", "password": TOKEN}}
MARKUP = "<img src=x id=planted>\"'></textarea></title><b id=planted>{{7*7}}"
PARKING = "Parking is free for visitors."


@pytest.fixture
def demo(tmp_path):
    web, data = f"127.0.0.1:{free_port()}", tmp_path / "data"
    command = [*COMMAND, "demo", "--seconds", "400", "--web", web, "--data", data]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        yield f"http://{web}", data
        process.send_signal(signal.SIGINT)


def rings(url):
    try:
        return httpx.get(f"{url}/api/overview", timeout=60).json()["alarms"]
    except httpx.TransportError:
        return False


def test_from_the_demos_alarm_to_the_golden_file(browser, demo):
    url, data = demo
    eventually(lambda: rings(url), 300)
    with tab(browser, url) as page:
        page.goto("/")
        expect(page.locator(".alarm")).to_contain_text("hr-bot")
        page.get_by_role("link", name="See the answers").click()
        expect(page.get_by_label("Label")).to_have_value("version:v2")

        page.locator(".rows a").first.click()
        trace_id = page.url.rpartition("/")[2]
        claims = httpx.get(f"{url}/api/traces/{trace_id}").json()["results"][0]["claims"]
        wrong = next(claim for claim in claims if not claim["supported"])
        page.locator(".claim.unsupported .handle").first.click()
        for part in ("text", "reason"):
            expect(page.locator(".evidence:visible")).to_contain_text(wrong[part])
        expect(page.locator(".passage mark.chosen")).to_have_text(
            [wrong["evidence"]] if wrong["evidence"] else []
        )

        page.get_by_label("Corrected answer").fill("See the handbook.")
        page.get_by_role("button", name="Not faithful").click()
        expect(page.get_by_role("button", name="Not faithful", pressed=True)).to_be_visible()
        page.get_by_role("button", name="Add to golden set").click()
        page.get_by_role("link", name="In the golden set").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download").click()
        (row,) = json_lines(download.value.path().read_text(encoding="utf-8"))

    assert (row["id"], row["hallucinated"], row["reference"]) == (
        trace_id,
        True,
        "See the handbook.",
    )
    assert wrong["text"] in row["response"]
    assert json_lines(run("export", "--data", data, "--format", "golden").stdout) == [row]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The service behind a token, with both judges, and the ids of some of its answers."""
    long_word = "x" * 300
    traces = {
        "mixed": rag_trace(QUESTION, [PARKING, PASSAGE], f"{PARKING} {MADE_UP}"),
        "japanese": rag_trace(
            "倉庫は何時に開きますか", ["倉庫は9時に開きます。"], "倉庫は11時に開きます。"
        ),
        "markup": rag_trace(
            MARKUP + long_word,
            [{"id": MARKUP + long_word, "content": f"{MARKUP} {long_word} opens at 9."}],
            f"{MARKUP} {long_word} opens at 11.",
            service=MARKUP,
            labels={"version": MARKUP + long_word, MARKUP: "x"},
            session=MARKUP,
            model=MARKUP,
        ),
    }
    with ScriptedServer() as llm:
        flags = ("--judge", "builtin", "--judge", "llm", *llm.flags)
        with Service(tmp_path_factory.mktemp("page"), *flags, web_token=TOKEN) as service:
            ids = service.send(*traces.values())
            eventually(lambda: service.total("groundwatch_judgements_total") == 2 * len(ids))
            yield service, dict(zip(traces, ids, strict=False))


def test_choosing_a_claim_by_keyboard_shows_both_judges_evidence(browser, served):
    service, ids = served
    with tab(browser, service.url, **LOGIN) as page:
        page.goto(f"/traces/{ids['mixed']}")
        expect(page.locator(".evidence:visible h3")).to_have_text(["Not supported"] * 2)
        expect(page.locator("#passage-1 mark.chosen")).to_have_text(PASSAGE)
        page.get_by_role("link", name=f"Supported: {PARKING}").first.press("Enter")
        expect(page.locator(".evidence:visible h3")).to_have_text(["Supported"] * 2)
        expect(page.locator("mark.chosen")).to_have_text([PARKING])
        page.reload()
        expect(page.locator("mark.chosen")).to_have_text([PARKING])


def test_filters_live_in_the_address(browser, served):
    service, _ = served
    with tab(browser, service.url, **LOGIN) as page:
        page.goto("/answers")
        page.get_by_label("Judge").select_option("builtin")
        page.get_by_role("heading", name="Answers").click()
        page.keyboard.press("/")
        page.keyboard.insert_text("倉")
        page.keyboard.press("Enter")
        expect(page.locator(".rows a")).to_have_text(["倉庫は何時に開きますか"])
        expect(page.locator(".rows a")).to_have_attribute("lang", "ja")
        assert page.url.endswith("/answers?q=%E5%80%89&judge=builtin&metric=hallucination_risk")


def test_markup_stays_text_and_every_page_fits_a_phone(browser, served):
    service, ids = served
    trace = f"/traces/{ids['markup']}"
    service.web.put(f"/api{trace}/label", json={"faithful": False, "correction": MARKUP})
    service.web.put(f"/api{trace}/golden", json={"category": MARKUP})
    service.web.post(f"/api{trace}/feedback", json={"score": False, "comment": MARKUP})
    named = httpx.QueryParams(service=MARKUP)
    typed = httpx.QueryParams(dict.fromkeys(("q", "since", "label", "document", "judge"), MARKUP))
    with tab(browser, service.url, NARROW, color_scheme="dark", **LOGIN) as page:
        for address in (
            *(f"{path}?{named}" for path in ("/", "/answers", "/review", "/accuracy")),
            *(trace, "/golden", "/feedback", f"/answers?{typed}"),
        ):
            page.goto(address)
            assert "id=planted" in page.locator("main").text_content(), address
            assert page.locator("#planted").count() == 0, address
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address


def test_every_route_but_the_health_ones_needs_the_token(served):
    service, ids = served
    routes = service.web.get("/api/openapi.json").json()["paths"]
    pages = ("/", "/answers", "/traces/{trace_id}", "/review", "/golden", "/static/page.js")
    for path, methods in {**routes, **dict.fromkeys(pages, ("get",))}.items():
        for method in methods:
            address = service.url + path.format(trace_id=ids["mixed"], session_id="s")
            assert httpx.request(method, address).status_code == 401, (method, path)
    assert service.web.get("/", headers={"Host": "elsewhere.example"}).status_code == 403


class _Blank(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<p>Another site</p>")


def test_another_site_can_neither_write_nor_frame_with_a_signed_in_browser(browser, served):
    service, ids = served
    api = f"{service.url}/api/traces/{ids['mixed']}"
    with HTTPServer(("127.0.0.1", 0), _Blank) as other, browser.new_context(**LOGIN) as context:
        threading.Thread(target=other.serve_forever, args=(0.01,), daemon=True).start()
        page = context.new_page()
        page.goto(service.url)
        page.goto(f"http://127.0.0.1:{other.server_port}")
        with page.expect_console_message(lambda line: "frame-ancestors" in line.text):
            page.set_content(f"<iframe src={json.dumps(service.url)}></iframe>")
        page.set_content(f'<form method="post" action="{api}/skip"><button>Go</button></form>')
        with page.expect_response(f"{api}/skip") as refused:
            page.get_by_role("button").click()
        assert refused.value.status == 403
        other.shutdown()
