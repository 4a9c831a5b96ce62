"""The page behind a proxy that ends TLS and serves it under a path."""

import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
import trustme
from playwright.sync_api import expect

from tests.page.browsing import tab
from tests.page.stored import stored

PATH = "/tools/gw"


class _Forwarder(BaseHTTPRequestHandler):
    """As nginx does by default: it takes the path off, and names the upstream in `Host`."""

    def forward(self):
        if not self.path.startswith(PATH):
            self.server.strays.append(self.path)
            return self.send_error(404)
        target = f"{self.server.upstream}/{self.path.removeprefix(PATH).lstrip('/')}"
        headers = {name: value for name, value in self.headers.items() if name != "Host"}
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = self.server.client.request(self.command, target, headers=headers, content=body)
        self.send_response_only(reply.status_code)
        for name, value in reply.headers.items():
            if name not in ("content-encoding", "content-length", "transfer-encoding"):
                self.send_header(name, value)
        self.send_header("Content-Length", len(reply.content))
        self.end_headers()
        return self.wfile.write(reply.content)

    do_GET = do_PUT = do_POST = forward  # noqa: N815


@contextmanager
def tls_proxy():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Forwarder) as proxy, httpx.Client() as client:
        proxy.socket = context.wrap_socket(
            proxy.socket, server_side=True, do_handshake_on_connect=False
        )
        proxy.client, proxy.strays = client, []
        proxy.url = f"https://127.0.0.1:{proxy.server_port}{PATH}"
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


def test_reading_labelling_and_downloading_stay_inside_the_proxy(browser, tmp_path):
    with (
        tls_proxy() as proxy,
        stored(tmp_path, public_url=proxy.url) as site,
        site.listening() as proxy.upstream,
        tab(browser, proxy.url, ignore_https_errors=True) as page,
    ):
        trace_id = site.add()
        page.goto(proxy.url)
        expect(page.locator(".card").first).to_have_css("border-top-style", "solid")
        page.get_by_role("link", name="Answers", exact=True).click()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download").click()
        assert trace_id in download.value.path().read_text(encoding="utf-8")

        page.goto(f"{proxy.url}/answers/?q={trace_id}")
        expect(page).to_have_url(f"{proxy.url}/traces/{trace_id}")
        page.get_by_role("button", name="Not faithful").click()
        expect(page.get_by_role("button", name="Not faithful", pressed=True)).to_be_visible()
        assert proxy.strays == []


@pytest.mark.parametrize("path", [PATH, "/監視", "/metrics", "/answers", ""])
def test_past_the_proxy_every_link_still_leads_somewhere(tmp_path, path):
    with stored(tmp_path, public_url=f"https://example.com{path}") as site:
        site.add()
        assert site.web.get("/metrics").text.startswith("# HELP")
        assert 'id="total"' in site.web.get("/answers").text
        home = site.web.get("/")
        root = home.url.join(home.text.partition('data-root="')[2].partition('"')[0])
        assert site.web.get(root.join("static/base.css")).headers["cache-control"] == "no-cache"
        listing = site.web.get(root.join("answers/?order=newest"))
        assert (listing.url, 'id="total"' in listing.text) == (
            root.join("answers?order=newest"),
            True,
        )
        assert site.web.get(root.join("api/answers/")).json()["items"]
