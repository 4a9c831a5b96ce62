"""A stored answer scores again as it did live: downloaded or rescored, plain or redacted."""

import json
import time
from dataclasses import replace

import pytest

from groundwatch._core.rows import read_rows
from groundwatch._core.settings import Settings
from groundwatch._offline.scorer import Catalog
from groundwatch._service.judges import LiveJudge
from groundwatch._service.rescoring import Rescorer
from groundwatch.records import Passage, ToolCall, Turn
from tests.page.stored import answer, stored
from tests.support import run

REFUNDS = "Refunds are possible within 30 days."
CONTACT = [
    ("What is the support number?", "The support number is {}.", "415-555-0134", "415-555-0199"),
    ("Who handles billing?", "For billing, write to **{}**.", "al@example.com", "bo@example.com"),
    ("Is there a desk in Pune?", "Our desk in Pune is on {}.", "98765 43210", "98765 43219"),
    ("窓口はどこですか", "お問い合わせ窓口は{}です。", "090-1234-5678", "080-1234-5678"),
    ("返品の連絡先は？", "返品は{}までご連絡ください。", "taro@例え.jp", "jiro@例え.jp"),
    ("客服电话是多少？", "客服电话是{}。", "13812345678", "15812345678"),
]
PRIVATE = (
    "555-01",
    "@example.com",
    "%40",
    "98765",
    "1234-5678",
    "例え",
    "12345678",
    "4111",
    "41555",
)


def contact_answers():
    for question, sentence, right, wrong in CONTACT:
        for said in (right, wrong):
            yield answer(question, sentence.format(said), [sentence.format(right)])


def varied_answers():
    stale = Passage(REFUNDS, "KB-2210", 0.83, {"status": "superseded", "tags": ["a", 1]})
    order = '{"order_id": 7155550134, "phone": 4155550134, "status": "shipped", "eta": "May 4"}'
    lookup = ToolCall("get_order", {"customer": {"mail": "ana@example.com"}, "limit": 1}, order)
    mail = Passage(REFUNDS, "inbox/ana@example.com/12", metadata={"url": "https://a.test/kb"})
    expiring = Passage(REFUNDS, metadata={"valid_until": 1_700_000_000})
    talk = (Turn("user", "I am ana%40example.com"), Turn("assistant", "Hello."), Turn("user", "Hi"))
    ask = "How long do refunds take?"
    yield from contact_answers()
    yield answer(ask, "Refunds are possible within 30 days [KB-2210].", ["No id.", stale])
    yield answer(ask, "Refunds are possible within 30 days [KB-9].", [stale])
    yield answer(ask, f"{REFUNDS} (Source: inbox/ana@example.com/12)", [mail])
    yield answer(ask, REFUNDS, [mail], citations=("https://a.test/kb", "Fees, part 2"))
    yield answer(ask, REFUNDS, [expiring], age=time.time() - 1_600_000_000)
    yield answer(ask, REFUNDS, [f"Be brief.\n{REFUNDS}"], passages_are_prompt=True)
    yield answer(ask, "I could not find that.", [])
    yield answer(ask, "Refunds are possible within", [REFUNDS[:-9], ""], history=talk)
    yield answer("=1+1", f"- {REFUNDS}\n- '@ the desk\n", [REFUNDS], labels={"version": "1.10"})
    yield answer("'+'?", '{"days": 30}', ['{"days": 30, "content": "x"}', "[1] Fees, none."])
    yield answer("Which card?", "Your card ending in 1111.", ["Your card is 4111 1111 1111 1111."])
    for said in ("May 4", "May 9"):
        text = f"Order 7155550134 has shipped and arrives on {said}. Your phone is 4155550134."
        called = answer("Where is my order?", text, tool_calls=(lookup, ToolCall("log")))
        yield replace(called, passages=None)
    yield answer(
        "それはいつ届きますか",
        "ご注文は５月４日に届きます【1】。",
        [Passage("配送には３日かかります。", "配送.md")],
        tool_calls=(ToolCall("search", {"q": "配送"}, "配送には３日かかります。", True),),
        earlier_tool_calls=(ToolCall("注文", {}, "注文は５月４日に届きます。"),),
        history=(Turn("user", "注文しました"), Turn("assistant", "ありがとうございます。")),
        model="gpt-4o-mini",
        session_id="ana@example.com",
        labels={"user": "ana@example.com"},
        latency_seconds=0.8,
        input_tokens=120,
        output_tokens=0,
    )


@pytest.fixture(scope="module")
def judge():
    return LiveJudge(Settings().judge[0], Settings())


@pytest.fixture(scope="module")
def live(judge):
    exchanges = list(varied_answers())
    judged = judge.score(exchanges, [1] * len(exchanges))
    return {e.id: (e, each.result) for e, each in zip(exchanges, judged, strict=True)}


@pytest.fixture(scope="module", params=["full", "redacted"])
def site(request, live, tmp_path_factory):
    """Two judges have scored each answer, and all are golden."""
    with stored(tmp_path_factory.mktemp("trip"), store_text=request.param) as site:
        for trace_id in site.add_all((e, r, replace(r, judge="llm")) for e, r in live.values()):
            site.put(trace_id, "golden")
        yield site


def assert_as_live(results, live, *, exactly):
    """A placeholder is not as many words as its value, which moves the ratings a little."""
    assert sorted(result.id for result in results) == sorted(live)
    for result in results:
        exchange, expected = live[result.id]
        assert (result.unscored, result.diagnosis) == (expected.unscored, expected.diagnosis)
        assert [c.supported for c in result.claims] == [c.supported for c in expected.claims]
        for metric, value in expected.scores.items():
            is_rating = metric in ("hallucination_risk", "answer_relevancy", "context_relevance")
            slack = 0.1 if is_rating and not exactly else 0
            assert abs(result.scores[metric] - value) <= slack, (metric, exchange.response)


def test_the_answers_span_the_metrics(live):
    results = [result for _, result in live.values()]
    assert [r.scores["faithfulness"] for r in results[: 2 * len(CONTACT)]] == [1, 0] * len(CONTACT)
    for metric in ("citation_validity", "superseded_context", "abstained"):
        assert {0, 1} <= {result.scores.get(metric) for result in results}


@pytest.mark.parametrize("redact", [False, True])
@pytest.mark.parametrize(("form", "suffix"), [("golden", "jsonl"), ("csv", "csv")])
def test_a_downloaded_row_scores_as_it_did_live(site, live, tmp_path, form, suffix, redact):
    query = {"format": form, "answers": "golden", "redact": redact}
    download = site.web.get("/api/export", params=query).raise_for_status()
    (file := tmp_path / f"golden.{suffix}").write_bytes(download.content)
    rows, catalog = list(read_rows(file)), Catalog(Settings())
    results = [row.result for row in catalog.scorer(catalog.defaults(), tmp_path).score_all(rows)]
    is_plain = not redact and site.settings.store_text == "full"
    assert_as_live(results, live, exactly=is_plain)
    if is_plain:
        assert [row.exchange for row in rows] == [exchange for exchange, _ in live.values()]
    else:
        shown = repr([replace(row.exchange, id="", time=None) for row in rows])
        assert [value for value in PRIVATE if value in shown] == []
        assert "Order 7155550134" in shown


def test_the_gate_fails_a_redacted_wrong_number(site, live, tmp_path):
    lines = site.web.get("/api/export?format=golden&redact=true").text.splitlines()
    (file := tmp_path / "golden.jsonl").write_text("\n".join(lines[:2]), encoding="utf-8")
    done = run("gate", file, "--min", "faithfulness=0.9")
    assert (done.returncode, json.loads(lines[1])["response"] in done.stdout) == (1, True)


def test_stored_claims_and_evidence_point_at_the_stored_text(site, live):
    for trace_id in live:
        (entry, _), *_ = site.store.results.reviews.stored_or_kept([trace_id]).values()
        for claim, original in zip(entry.result.claims, live[trace_id][1].claims, strict=True):
            assert entry.exchange.response[claim.start : claim.end] == claim.text
            assert claim.text[:2] + claim.text[-1] == original.text[:2] + original.text[-1]
            if claim.evidence:
                passage = entry.exchange.evidence[claim.context].text
                assert passage[claim.evidence_start : claim.evidence_end] == claim.evidence


def test_people_filter_by_the_address_that_they_know(site):
    mail = "ana@example.com"
    for query in ({"session": mail}, {"label": f"user:{mail}"}, {"find": f"user: {mail}"}):
        assert len(site.ids(judge="llm", **query)) == 1
        assert len(site.web.get("/api/export", params=query).text.splitlines()) == 2
    assert len(site.ids(judge="llm", document=f"inbox/{mail}/12")) == 2
    assert len(site.ids(judge="llm", q="bo@example.com")) == 1
    assert site.ids(session=mail.title()) == []


def test_rescoring_gives_the_live_verdicts(site, live, judge):
    results = site.store.results
    list(Rescorer(results, site.settings, judge).run(list(live)))
    again = [entries[0].result for entries in results.reviews.stored_or_kept(live).values()]
    assert_as_live(again, live, exactly=site.settings.store_text == "full")
