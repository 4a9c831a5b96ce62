"""The templates, and how they write numbers, times, links and languages."""

import math
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlencode

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from groundwatch._core.coverage import gap_in
from groundwatch._core.reasons import explain
from groundwatch._core.topics import REMEDIES
from groundwatch._core.version import __version__
from groundwatch._storage import (
    FLAGGED_FROM,
    HAN,
    HANGUL,
    HIRAGANA,
    KATAKANA,
    QUEUED,
    RISK,
    document_id,
)
from groundwatch.exporters._web.addresses import root_of
from groundwatch.exporters._web.markdown import as_html, as_plain_text, without_styles
from groundwatch.exporters._web.marks import with_next
from groundwatch.exporters._web.wording import DIAGNOSES
from groundwatch.records import Exchange

_SNIFFED = 400
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]")
_HANGUL = re.compile(f"[{HANGUL}]")
_HAN = re.compile(f"[{HAN}]")


def language(*texts: str) -> str:
    """Japanese, Chinese and Korean draw the same characters differently, and break lines by their
    own rules, so the browser must be told. Empty, which means unknown, for any other language."""
    text = "".join(text[:_SNIFFED] for text in texts)
    if _KANA.search(text):
        return "ja"
    if _HANGUL.search(text):
        return "ko"
    if not (han := "".join(_HAN.findall(text))):
        return ""
    # Each region's old character set lacks the forms that only the others use.
    sets = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis"}
    return max(sets, key=lambda name: len(han.encode(sets[name], "ignore")))


def percent(share: float) -> str:
    """Never rounds a little to nothing, or nearly all to all."""
    if 0 < share < 0.0005 or 0.9995 <= share < 1:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.1 or 0.99 < share < 1 else f"{share:.0%}"


def score(value: float) -> str:
    """Never rounds up to one half, where verdicts turn, or to a perfect 1."""
    shown = f"{value:.2f}"
    if shown in ("0.50", "1.00") and value < float(shown) - 1e-9:
        return f"{math.floor(value * 1000) / 1000:.3f}"
    return shown


def duration(seconds: float) -> str:
    for size, unit in ((86_400, "d"), (3600, "h"), (60, "min"), (1, "s")):
        if seconds >= size:
            return f"{seconds / size:.3g}\N{NO-BREAK SPACE}{unit}"
    return f"{seconds * 1000:.0f}\N{NO-BREAK SPACE}ms"


def utc(moment: datetime | float) -> datetime:
    return moment if isinstance(moment, datetime) else datetime.fromtimestamp(moment, UTC)


def time_element(moment: datetime | float, style: str = "full") -> Markup:
    """In UTC. The script rewrites it in the reader's time zone."""
    return Markup('<time datetime="{}" data-style="{}">{} UTC</time>').format(
        utc(moment).isoformat(timespec="seconds"), style, f"{utc(moment):%Y-%m-%d %H:%M}"
    )


def spoken(name: str) -> str:
    words = name.replace("_", " ")
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    """A setting's name keeps its case."""
    is_name = "_" in words.partition(" ")[0]
    return f"{words if is_name else words[:1].upper() + words[1:]}."


def trace_link(pattern: str, trace: Exchange | str) -> str:
    trace_id, span_id = (trace, None) if isinstance(trace, str) else (trace.id, trace.span_id)
    return pattern.replace("{trace_id}", trace_id).replace("{span_id}", quote(span_id or ""))


@jinja2.pass_context
def link(context: jinja2.runtime.Context, path: str, **query: Any) -> str:
    """Relative, so that the page also works under a proxy's path."""
    given = {name: value for name, value in query.items() if value not in (None, "", [])}
    return f"{context['root']}{path}" + (f"?{urlencode(given, True, ':')}" if given else "")


_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(
    percent=percent,
    duration=duration,
    time=time_element,
    utc=utc,
    spoken=spoken,
    sentence=sentence,
    markdown=as_html,
    plain=as_plain_text,
    unstyled=without_styles,
    score=score,
    number="{:,.0f}".format,
)
_TEMPLATES.globals.update(
    link=link,
    language=language,
    trace_link=trace_link,
    explain=explain,
    gap_in=gap_in,
    with_next=with_next,
    document_id=document_id,
    release=__version__,
    DIAGNOSES=DIAGNOSES,
    REMEDIES=REMEDIES,
    FLAGGED_FROM=FLAGGED_FROM,
    QUEUED=QUEUED,
    RISK=RISK,
)


def reviewer_of(request: Request) -> str:
    """The name that the browser remembers. It tells labels apart, and proves nothing."""
    return unquote(request.cookies.get("reviewer", ""))


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    site = request.app.state.site
    root = root_of(request.scope)
    page = _TEMPLATES.get_template(template)
    values["reviewer"] = reviewer_of(request)
    values["golden_categories"] = site.results.reviews.categories
    html = page.render(values, root=root, settings=site.settings, metrics=site.metrics)
    return HTMLResponse(html, status)
