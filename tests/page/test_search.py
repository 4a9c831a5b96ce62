"""What the list's search box finds, and the list's total and pages."""

import html
import re
import time
import uuid

import pytest

from groundwatch._storage import ClosedTrace
from groundwatch._storage.results import search
from groundwatch.records import Passage
from tests.page.stored import answer, judged, stored

SESSION = uuid.UUID("0b0e7b1c-52f1-4c5e-9d57-3f0c6a1de9aa")


def listed(page):
    return re.findall(r'href="\./traces/(\w+)" class="line"', page)


def total(page):
    return re.search('id="total">(.*?)<', page)[1]


@pytest.fixture(scope="module")
def library(tmp_path_factory, new_database):
    with stored(tmp_path_factory.mktemp("library"), database=new_database()) as site:
        names = {
            site.add("Refunds?", "In 30 days.", [Passage("…", "KB-2210")], age=50): "retrieved",
            site.add("Where?", "See [KB-2210].", labels={"version": "v2"}, age=40): "cited",
            site.add("Is it open?", "It's open.", session_id=str(SESSION), age=30): "straight",
            site.add("Closed?", "It’s closed.", session_id="会話 7", age=20): "curly",
            site.add("Refunds?", "No.", labels={"version": "v2", "tenant": "A b"}): "tenant",
        }
        yield site, names


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *((q, ["cited", "retrieved"]) for q in ("KB-2210", " kb-2210 ", "[KB-2210]", "ＫＢ-2210")),
        *((q, ["straight"]) for q in (str(SESSION), SESSION.hex.upper(), f"{{{SESSION}}}")),
        ("会話 7", ["curly"]),
        *((q, ["tenant", "cited"]) for q in ("version: v2", "version:v2", "version：v2")),
        *((q, ["tenant"]) for q in ("tenant: A b", "version: v2 refund")),
        *((q, ["curly", "straight"]) for q in ("it's", "it’s")),
        ("version: v3", []),
    ],
)
def test_the_box_finds_ids_and_labels_and_the_download_agrees(library, typed, expected):
    site, names = library
    page = site.web.get("/answers", params={"q": typed, "order": "newest"}).text
    assert [names[each] for each in listed(page)] == expected
    rows = site.web.get(html.unescape(re.search(r'\.(/api/export.*?)"', page)[1])).text
    assert [names[each] for each in re.findall(r'(?m)^"(\w{32})"', rows)] == expected


def test_for_programs_q_is_still_words(library):
    site, names = library
    assert [names[each] for each in site.ids(q="KB-2210")] == ["cited"]
    assert [names[each] for each in site.ids(find="KB-2210", limit=1)] == ["cited", "retrieved"]
    assert [names[each] for each in site.ids(find="KB-2210", q="refund")] == ["retrieved"]


def test_a_label_is_taken_as_rows_print_it(library):
    site, _ = library
    assert total(site.web.get("/answers?label=version: v2").text) == "2 answers"
    assert "2 answers with" in site.web.get("/?label=version: v2").text


def test_a_trace_id_leads_to_the_trace_whether_it_was_scored_or_not(site):
    scored, unscored, unknown = site.add(), uuid.uuid4().hex, uuid.uuid4().hex
    site.record(ClosedTrace(unscored, "depot", "not_rag"))
    for trace_id, words in (scored, "Every claim supported"), (unscored, "Not a RAG request"):
        for typed in trace_id, str(uuid.UUID(trace_id)).upper(), f"tr-{trace_id}":
            page = site.web.get("/answers", params={"q": typed})
            assert (page.url.path, words in page.text) == (f"/traces/{trace_id}", True)
    assert f"traces/{unknown}" in site.web.get("/answers", params={"q": unknown}).text


@pytest.fixture(scope="module")
def many(tmp_path_factory, new_database):
    with stored(tmp_path_factory.mktemp("many"), database=new_database()) as site:
        asked = [answer("green tea" if n % 2 else "tea green", age=n / 4) for n in range(60)]
        site.add_all([(each, judged(each, n / 60)) for n, each in enumerate(asked)])
        yield site, asked


def test_the_total_is_what_the_pages_hold(many):
    site, asked = many
    between = {"since": asked[41].time.isoformat(), "until": asked[2].time.isoformat()}
    for filters, count in ({}, 60), ({"q": '"green tea"'}, 30), (between, 39):
        assert total(site.web.get("/answers", params=filters).text) == f"{count} answers"
        assert len(site.ids(**filters)) == count


def test_counting_stops_at_a_limit_and_says_so(many, monkeypatch):
    monkeypatch.setattr(search, "_MOST_COUNTED", 40)
    monkeypatch.setattr(search, "_MOST_READ_TO_COUNT", 30)
    assert total(many[0].web.get("/answers").text) == "40+ answers"
    assert total(many[0].web.get("/answers?q=tea").text) == "30+ answers"


def test_ids_and_labels_in_the_box_are_counted_past_the_limit_for_words(site, monkeypatch):
    monkeypatch.setattr(search, "_MOST_READ_TO_COUNT", 2)
    for _ in range(4):
        site.add("Refunds?", "In 30 days.", [Passage("…", "KB-2210")], labels={"version": "v2"})
    for typed, count in ("KB-2210", "4"), ("version: v2", "4"), ("version: v2 refund", "2+"):
        page = site.web.get("/answers", params={"q": typed, "limit": 1}).text
        assert total(page) == f"{count} answers"


def test_the_total_leaves_out_results_without_the_metric_as_the_list_does(site):
    def totals():
        orders = ("worst", "newest")
        shown = [total(site.web.get(f"/answers?limit=1&order={each}").text) for each in orders]
        assert shown == [f"{len(site.ids(order=each))} answers" for each in orders]
        return shown

    usual = [site.add(risk=risk) for risk in (0.1, 0.5, 0.9)]
    assert totals() == ["3 answers", "3 answers"]
    (other,) = site.add_all([(asked := answer(), judged(asked, scores={"abstained": 0}))])
    assert totals() == ["3 answers", "4 answers"]
    site.store.results.deletion.traces(usual[:1], time.time())
    assert totals() == ["2 answers", "3 answers"]
    site.store.results.deletion.traces([other], time.time())
    assert totals() == ["2 answers", "2 answers"]


def test_pages_lead_back_the_way_they_came(many):
    site, _ = many

    def follow(page, rel):
        found = re.search(f'rel="{rel}" href="\\.(.*?)"', page)
        return found and site.web.get(html.unescape(found[1])).text

    pages = [site.web.get("/answers?q=tea&limit=16").text]
    while following := follow(pages[-1], "next"):
        pages.append(following)
    assert [len(listed(page)) for page in pages] == [16, 16, 16, 12]
    assert [follow(page, "prev") for page in pages] == [None, *pages[:-1]]


@pytest.mark.parametrize("path", ["/", "/answers"])
def test_a_service_that_does_not_exist_is_named_beside_those_that_do(library, path):
    page = library[0].web.get(path, params={"service": "dpot"}).text
    assert re.search("No service (is named|of that name)", page)
    assert re.search(r'Traces have come from <a href="[./a-z]+\?service=depot"', page)
