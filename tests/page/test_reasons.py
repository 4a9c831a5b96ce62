"""Why something has no score: in plain words, with advice, a time and an example."""

import ast
import html
import re
import time
import uuid

import pytest

from groundwatch._core.messages.model import Gap
from groundwatch._core.reasons import REASONS
from groundwatch._storage import ClosedTrace, JudgeOutcome
from groundwatch.scorers._judges.llm import failures
from tests.llm.scripted import Raw, ScriptedServer, completion, error
from tests.page.stored import answer, judged
from tests.running import Service, only, rag_trace, spans_of
from tests.support import ROOT, eventually

GIVE_A_REASON = {
    *("Unscored", "JudgeError", "UnscorableError", "CannotScoreError"),
    *("give_up", "give_up_jobs", "TraceResult", "RefusedTrace", "JudgeOutcome", "ClosedTrace"),
}
# Those that reach such a call through a variable.
INDIRECT = {
    *(gap.value for gap in Gap),
    *(*failures._BY_STATUS.values(), *failures._BY_WORDS, "server_error", "request_refused"),
    *("shed", "too_many_spans", "judge_removed", "no_judge_drawn", "other_replica", "not_sampled"),
    *("unreadable_trace", "retrieval_failed", "request_failed", "no_generation"),
}


def reasons_in_the_code():
    """Of golden rows' metrics, only those for agents also run on live traffic."""
    for folder in ("collector", "scorers", "groundwatch/_service", "groundwatch/_storage"):
        for path in (ROOT / folder).rglob("*.py"):
            if path.parent.name == "golden" and path.name != "agents.py":
                continue
            for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                name = isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[2]
                for node in ast.walk(call) if name in GIVE_A_REASON else ():
                    text = getattr(node, "value", None)
                    if isinstance(text, str) and re.fullmatch("[a-z_]+", text):
                        yield text


def test_every_reason_that_the_code_gives_has_words_and_none_is_left_over():
    assert {*reasons_in_the_code(), *INDIRECT} == REASONS.keys()


def told(page):
    """For each reason on the overview: its words, its time and its example."""
    items = re.findall(r'<li>\s*<span class="count">.*?</li>', html.unescape(page), re.DOTALL)
    parts = r'<b>(.*?)</b>.*?"muted">(.+?)</p>.*?datetime="(.*?)".*?traces/(\w+).*?<code>(.*?)<'
    found = (re.search(parts, item, re.DOTALL).groups() for item in items)
    return {reason: rest for *rest, reason in found}


@pytest.mark.sqlite_only
def test_every_reason_is_shown_with_advice_a_time_and_an_example(site):
    examples = {reason: uuid.uuid4().hex for reason in (*REASONS, "own_reason")}
    site.record(*(ClosedTrace(trace_id, "depot", why) for why, trace_id in examples.items()))
    found = told(site.web.get("/").text)
    assert found.keys() == examples.keys()
    # An example outlasts the day for which other outcomes are kept.
    site.store.results.retention.expire_outcomes(time.time() + 1, 1000)
    for reason, (title, advice, when, example) in found.items():
        assert (example, "_" in title, " " in advice) == (examples[reason], False, True)
        assert when[:4] == time.strftime("%Y", time.gmtime())
        page = html.unescape(site.web.get(f"/traces/{example}").text)
        assert all(part in page for part in (title, advice, f'datetime="{when}"'))


def test_a_reason_is_told_once_at_the_level_where_it_arose(site):
    shed, uncited = answer(), answer()
    lacking = judged(uncited, unscored=dict.fromkeys(("cited", "valid"), "no_citations"))
    first = JudgeOutcome("builtin", "scored", judged(shed))
    site.record(
        ClosedTrace(shed.id, "depot", "scored", [first, JudgeOutcome("llm", "shed")], shed),
        ClosedTrace("1" * 32, "depot", "content_hidden", [JudgeOutcome("llm", "content_hidden")]),
    )
    site.add_all([(uncited, lacking)])
    page = site.web.get("/").text
    assert re.findall('"count">(.*?)<', page) == ["1"] * 3
    examples = {reason: rest[-1] for reason, rest in told(page).items()}
    assert examples == {"shed": shed.id, "content_hidden": "1" * 32, "no_citations": uncited.id}
    assert "The llm judge scored only 0%" in page


@pytest.mark.sqlite_only
def test_a_service_with_only_unscored_traces_is_in_the_menus(site):
    site.add()
    site.record(ClosedTrace("1" * 32, "shop", "not_rag"), ClosedTrace("2" * 32, "depot", "shed"))
    for path in ("/", "/answers", "/?service=shop"):
        assert '<option value="shop"' in site.web.get(path).text
    assert list(told(site.web.get("/?service=shop").text)) == ["not_rag"]
    assert "No answers of “shop” are stored" in site.web.get("/answers?service=shop").text


# The providers' own replies.
FAILURES = {
    "unauthorized": error(401, "Incorrect API key provided: sk-ab***cd.", code="invalid_api_key"),
    "no_credit": error(429, "You exceeded your current quota.", code="insufficient_quota"),
    "rate_limited": error(429, "Rate limit reached for requests", code="rate_limit_exceeded"),
    "not_found": error(404, "The model `x` does not exist", code="model_not_found"),
    "content_filter": error(400, "The response was filtered", code="content_filter"),
    "server_error": Raw("<html>502 Bad Gateway</html>", 502),
    "reply_truncated": completion('{"claims": [', "length"),
}


def test_a_providers_failures_and_a_retriever_that_raised_as_the_page_words_them(tmp_path):
    def failing(request):
        return next(reply for why, reply in FAILURES.items() if f"Why {why}?" in request.user)

    with ScriptedServer(failing) as llm:
        flags = ("--judge", "builtin", "--judge", "llm", *llm.flags)
        with Service(tmp_path, *flags, llm_retries=0) as service:
            ids = service.send(*(rag_trace(f"Why {why}?") for why in FAILURES))
            (raised,) = service.send(failed_search())
            eventually(lambda: service.total("groundwatch_judgements_total") == 2 * len(ids))
            service.wait_for_traces(len(ids) + 1)
            found = told(service.web.get("/").text)
            pages = [html.unescape(service.web.get(f"/traces/{each}").text) for each in ids]
    examples = {reason: rest[-1] for reason, rest in found.items()}
    assert examples.items() >= dict(zip(FAILURES, ids, strict=True)).items()
    assert (examples["retrieval_failed"], "no_generation" in found) == (raised, False)
    assert "llm_api_key" in found["unauthorized"][1]
    for why, page in zip(FAILURES, pages, strict=True):
        assert all(words in page for words in found[why][:2])
        assert "sk-ab" not in page


def failed_search():
    trace = only(rag_trace(), "retrieval", "request")
    for span in spans_of(trace):
        span.status.code = span.status.STATUS_CODE_ERROR
    return trace
