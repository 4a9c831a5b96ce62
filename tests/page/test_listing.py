import random
import time
from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from groundwatch._storage.results import search
from groundwatch._storage.results.filters import parse_time
from groundwatch._storage.results.terms import fold, phrases, query_terms, text_terms, word_pattern
from groundwatch.records import Passage, PassageVerdict
from tests.page.stored import answer, judged, stored

TEXTS = {
    "english": ("Are tickets refunded?", "Refunds reach your card in 14 days (order AB-20931)."),
    "japanese": ("有給休暇は何日ですか", "リモートワークの手当は月額5000円です。ありがとう"),
    "chinese": ("退货要多久？", "签收后七天内可以退货，税由买家承担。"),
    "korean": ("휴가는 며칠입니까?", "연차는 15일입니다."),
    "hindi": ("गोदाम कब खुलता है?", "किताबें नौ बजे मिलती हैं।"),
    "thai": ("คลังสินค้าเปิดกี่โมง", "เปิดเก้าโมงเช้า"),
    "german": ("Wo ist die Hauptstraße?", "Gegenüber dem Lager."),
    "arabic": ("متى يفتح المستودع؟", "في التاسعة صباحا."),
}


@pytest.fixture(scope="module")
def library(tmp_path_factory, each_database):
    with stored(tmp_path_factory.mktemp("library")) as site:
        yield site, {site.add(*texts): name for name, texts in TEXTS.items()}


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        *((q, "english") for q in ("refund", "REFUNDED", "card days", '"your card"', "ab-2093")),
        *(
            (q, "japanese")
            for q in ("休暇", "円", "有給休暇", "ﾘﾓｰﾄ", "５０００円", "手当\u3000月額", "あ")
        ),
        *((q, "chinese") for q in ("税", "退货", "七天内", "「可以退货」")),
        ("휴가", "korean"),
        ("किताब", "hindi"),
        ("สินค้า", "thai"),
        ("hauptstrasse", "german"),
        ("المستودع", "arabic"),
        *((q, None) for q in ("fund", '"card your"', "暇休", "退货 休暇", "%", "_", "a* OR NEAR(")),
    ],
)
def test_search_in_any_script(library, query, expected):
    site, names = library
    assert [names[each] for each in site.ids(q=query)] == ([expected] if expected else [])


@given(st.text("ab1 -_é休暇あリー한कि.", max_size=30), st.data())
def test_the_index_never_hides_a_match(text, data):
    start = data.draw(st.integers(0, len(text)))
    for phrase in phrases(f'"{text[start : data.draw(st.integers(start, len(text)))]}"'):
        if word_pattern(phrase).search(fold(text)):
            assert query_terms(phrase) <= text_terms(fold(text))


@pytest.fixture(scope="module")
def mixed(tmp_path_factory, each_database):
    chance, answers = random.Random(1), []
    for number in range(450):
        exchange = answer(
            passages=[Passage("text", f"doc-{number % 7}")],
            service=chance.choice(("depot", "shop")),
            labels={"version": chance.choice(("v1", "v2")), "tenant": chance.choice(("a", "b:c"))},
            session_id=f"s{number % 50}",
            age=chance.uniform(1, 7200),
        )
        judges = ("builtin", "llm")[: 1 + (number % 5 == 0)]
        answers.append((exchange, *(judged(exchange, chance.random(), j) for j in judges)))
    with stored(tmp_path_factory.mktemp("mixed")) as site:
        site.add_all(answers)
        yield site, [(exchange, result) for exchange, *results in answers for result in results]


@pytest.mark.parametrize(
    ("filters", "passes"),
    [
        ({}, lambda e, r: True),
        ({"service": "shop", "judge": "llm"}, lambda e, r: (e.service, r.judge) == ("shop", "llm")),
        (
            {"label": ["version:v2", "tenant=b:c"]},
            lambda e, r: e.labels == {"version": "v2", "tenant": "b:c"},
        ),
        ({"diagnosis": "ok"}, lambda e, r: r.diagnosis == "ok"),
        ({"diagnosis": "not_ok"}, lambda e, r: r.diagnosis != "ok"),
        ({"document": "doc-3"}, lambda e, r: e.passages[0].id == "doc-3"),
        ({"session": "s5", "service": "", "label": ""}, lambda e, r: e.session_id == "s5"),
    ],
)
def test_pages_hold_each_match_once_and_worst_first(mixed, filters, passes):
    site, pairs = mixed
    results = [item["result"] for item in site.items(limit=70, **filters)]
    assert sorted((r["id"], r["judge"]) for r in results) == sorted(
        (r.id, r.judge) for e, r in pairs if passes(e, r)
    )
    risks = [round(r["scores"]["hallucination_risk"], 2) for r in results]
    assert len(risks) > 5
    assert risks == sorted(risks, reverse=True)


def test_time_filters_go_by_the_request_to_the_fraction_of_a_second(mixed):
    site, pairs = mixed
    times = sorted((e.time, e.id) for e, r in pairs if r.judge == "builtin")
    since, until = times[100][0], times[130][0]
    found = site.ids(judge="builtin", since=since.isoformat(), until=until.timestamp())
    assert set(found) == {trace_id for _, trace_id in times[100:130]}


def test_newest_first(mixed):
    seconds = [item["time"][:19] for item in mixed[0].items(order="newest", limit=200)]
    assert len(seconds) == 540
    assert seconds == sorted(seconds, reverse=True)


def test_worst_follows_the_metrics_direction_and_the_unscored_come_last(site):
    exchanges = [answer() for _ in range(3)]
    site.add_all(
        [
            (exchanges[0], judged(exchanges[0], scores={}, unscored={"faithfulness": "no_claims"})),
            (exchanges[1], judged(exchanges[1], scores={"faithfulness": 1})),
            (exchanges[2], judged(exchanges[2], scores={"faithfulness": 0.5})),
        ]
    )
    assert site.ids(metric="faithfulness") == [each.id for each in reversed(exchanges)]


def test_an_alert_on_capped_names_still_finds_its_answers(tmp_path, each_database):
    with stored(tmp_path, max_services=1, max_label_values=1) as site:
        site.add(labels={"version": "v1"})
        late_version, late_service = site.add(labels={"version": "v2"}), site.add(service="shop")
        assert site.ids(label="version:other") == site.ids(label="version:v2") == [late_version]
        assert site.ids(service="other") == site.ids(service="shop") == [late_service]


def test_a_search_with_many_near_misses_pauses_and_goes_on(site, monkeypatch):
    monkeypatch.setattr(search, "_MOST_READ", 5)
    wanted = site.add("q", "green tea", age=100)
    for _ in range(12):
        site.add("q", "tea green")
    assert site.get("answers", q='"green tea"')["items"] == []
    assert site.ids(q='"green tea"') == [wanted]


def test_an_unreadable_result_does_not_halt_the_index(site):
    odd = answer()
    site.add_all([(odd, judged(odd, passages=(PassageVerdict(useful=True, relevance=None),)))])
    later = site.add()
    assert site.ids() == [later]


MOMENT = datetime(2026, 3, 4, 9, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    "written",
    [
        *("1772616600", "1772616600.0", "1772616600000", "1.7726166e+09", "1.7726166e 09"),
        *(
            "2026-03-04T09:30:00Z",
            "2026-03-04 09:30",
            "2026-03-04 09:30:00 UTC",
            "２０２６-03-04T09:30",
        ),
        MOMENT.astimezone(timezone(timedelta(hours=9))).isoformat(),
        "2026-03-04T18:30:00 09:00",
        *("202603040930", "20260304093000", "2026/3/4 09:30", "2026年3月4日 09:30"),
    ],
)
def test_times_as_alerts_and_people_write_them(written):
    assert parse_time(written) == MOMENT.timestamp()


@pytest.mark.parametrize("written", ["20260304", "2026-03-04", "2026/03/04", "2026.3.4"])
def test_a_date_alone_is_its_midnight(written):
    assert parse_time(written) == MOMENT.replace(hour=0, minute=0).timestamp()


@pytest.mark.parametrize("written", ["90m", "1h30m", "now-90m"])
def test_a_duration_counts_back_from_now(written):
    assert parse_time(written) == pytest.approx(time.time() - 5400, abs=60)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("since", each) for each in ("yesterday", "nan", "1e99", "2026-13-01", "9" * 400 + "d")),
        ("label", "v2"),
        ("diagnosis", "bad"),
        ("metric", "beauty"),
        ("limit", "0"),
        ("limit", "100000"),
        ("cursor", "x"),
        ("q", "x" * 301),
    ],
)
def test_a_bad_filter_is_named(library, name, value):
    site, _ = library
    refused = site.web.get("/api/answers", params={name: value})
    assert (refused.status_code, refused.json()["detail"].split(":")[0]) == (422, name)
    shown = site.web.get("/answers", params={name: value})
    assert (shown.status_code, shown.headers["content-type"][:9]) == (422, "text/html")


@pytest.mark.parametrize(
    "query", ["cursor=999." + "9" * 19, "until=0", "since=0001-01-01", "until=9999-12-31", "q=%00"]
)
def test_far_fetched_filters_are_no_fault_of_the_server(library, query):
    for path in ("/answers", "/api/answers"):
        assert library[0].web.get(f"{path}?{query}").status_code in (200, 422)
