"""A real Chromium that stays off the network, and tabs that fail on any fault in the page."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support import program

WIDE, NARROW = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
_PATIENCE_MS = 60_000
_FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)


@contextmanager
def chromium():
    path = program("chromium", "apt-get install chromium")
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


@contextmanager
def tab(browser, url, viewport=WIDE, **options):
    """Afterwards, checks that no script failed, the content security policy refused nothing, and
    nothing was asked of another host."""
    faults = []
    with browser.new_context(base_url=url, viewport=viewport, **options) as context:
        context.set_default_timeout(_PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        yield page
    assert not faults
