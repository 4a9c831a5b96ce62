"""Both databases give the same answers."""

import random
import struct
import time
from urllib.parse import quote

import pytest

from groundwatch._storage import Feedback, Store, StoreError
from groundwatch._storage.results.postgres import size, terms
from tests.page.stored import answer, judged, stored

CHANCE = random.Random(0)
ODD_TEXTS = {
    "NUL": "a\0b",
    "escapes": "\1\1\0\1\2 \\u0000 \\x00 \\",
    "SQL": "%s %(x)s $1 '\"; {1,2} _%",
    "emoji": "😀\uffff\u2028é",
    "incompressible": "".join(chr(CHANCE.randrange(0x20000, 0x2A000)) for _ in range(1500)),
}


@pytest.mark.parametrize("text", ODD_TEXTS.values(), ids=ODD_TEXTS)
def test_odd_text_comes_back_and_is_found(tmp_path, database, text):
    names = [f"label{n}" for n in range(8)]
    labels = {name: text[n * 120 :] or text for n, name in enumerate(names)}
    with stored(tmp_path, database=database, metric_labels=names) as site:
        odd = {"service": text, "session_id": text, "model": text, "labels": labels}
        ids = [site.add(text, f"zebra {text}", [text * 30], **odd) for _ in range(2)]
        # It differs only where a careless escape, or a prefix in an index, would lose it.
        other = site.add(session_id=text.replace("\0", "\1\1")[:-1] + "!")
        results, given = site.store.results, Feedback(ids[0], text, text, 0, text)
        results.feedback.add([given, given], site.settings, time.time())
        site.put(ids[0], "label", faithful=False, correction=text)
        site.put(ids[0], "golden", category=text[:50])

        exchange = site.get(f"traces/{ids[0]}")["exchange"]
        assert (exchange["user_input"], exchange["session_id"]) == (text, text)
        assert [(f.id, f.comment) for f in results.feedback.of(ids[0])] == [(text, text)]
        assert results.reviews.of([ids[0], text])[ids[0]].category == text[:50]
        assert results.rollups.judges()[0].service == text[:120]
        assert site.get("overview", service=text[:120])["figures"]["answers"] == 2
        assert (
            site.value("groundwatch_traces_total", service_name=text[:120], outcome="scored") == 2
        )
        for query in {"session": text}, {"service": text[:120]}, {"q": f"zebra {text[:100]}"}:
            assert sorted(site.ids(**query)) == sorted(ids)
        assert site.web.delete(f"/api/sessions/{quote(text, safe='')}").json() == {"deleted": 2}
        assert site.ids() == [other]


def test_odd_addresses_get_the_same_status(tmp_path, postgres):
    paths = ("/", "/answers", "/review", "/accuracy", "/golden", "/feedback", "/api/export")
    names = ("service", "judge", "q", "session", "document", "metric", "cursor", "since")
    addresses = [
        address
        for odd in ("%00", "%ED%A0%80", "9" * 30)
        for address in (
            f"/traces/{odd}",
            *(f"{path}?{name}={odd}" for path in paths for name in names),
        )
    ]
    statuses = []
    for name, url in ("sqlite", None), ("postgres", postgres.new_schema()):
        with stored(tmp_path / name, database=url) as site:
            site.add()
            statuses.append({each: site.web.get(each).status_code for each in addresses})
    assert statuses[0] == statuses[1]
    assert max(statuses[1].values()) < 500


def test_half_a_surrogate_pair_spoils_nothing(tmp_path, database):
    with stored(tmp_path, database=database) as site:
        trace_id, headers = site.add(), {"content-type": "application/json"}
        for method, what, body in (
            ("POST", "feedback", rb'{"score": 0, "comment": "cut \ud83d"}'),
            ("PUT", "label", rb'{"faithful": false, "correction": "cut \ud83d"}'),
        ):
            path = f"/api/traces/{trace_id}/{what}"
            assert site.web.request(method, path, content=body, headers=headers).status_code < 500
        with pytest.raises(StoreError, match="not valid UTF-8"):
            site.store.delete(session_ids=["\udcff"])
        assert site.ids() == [trace_id]


def test_nan_never_enters_a_sum(tmp_path, database):
    exchange = answer()
    with stored(tmp_path, database=database) as site, pytest.raises(StoreError):
        site.add_all([(exchange, judged(exchange, scores={"own": float("nan")}))])


def test_order_and_types_do_not_follow_the_servers_locale(tmp_path, postgres):
    if int(postgres.sql("SHOW server_version_num")[0][0]) < 150_000:
        pytest.skip("needs PostgreSQL 15, for a database with an ICU locale")
    url = postgres.new_database("LOCALE_PROVIDER icu ICU_LOCALE 'en-US' TEMPLATE template0")
    postgres.sql(f"ALTER DATABASE {url.rpartition('/')[2]} SET extra_float_digits = 0")
    services = ["a", "B", "_c", "é", "Z", "a\0", "a\1"]
    with stored(tmp_path, database=url) as site:
        for service in services:
            site.add(service=service, risk=0.1 + 0.2)
        rollups = site.store.results.rollups
        assert [each.service for each in rollups.judges()] == sorted(services)
        sums = rollups.sums(rollups.judges()[0])["score:hallucination_risk"]
        assert (type(sums.count), sums.total) == (int, 0.1 + 0.2)


def test_the_index_gives_the_places_that_have_all_tokens(tmp_path, database, monkeypatch):
    monkeypatch.setattr(terms, "_FIRST_BATCH", 2)
    monkeypatch.setattr(terms, "_FEW", 200)
    chance, now = random.Random(1), 1_800_000_000
    # A burst within one second, hours, years, and clocks that were never set.
    seconds = [now - int(chance.random() * chance.choice((1, 60, 1e4, 1e8))) for _ in range(1500)]
    shares = {0: 1, 2**32 - 1: 0.5, 2**31: 0.1, 7: 0.005, **dict.fromkeys(range(10, 22), 0.95)}
    rows = {
        second << 28 | seq: {token for token, share in shares.items() if chance.random() < share}
        for seq, second in enumerate([0, 0, 5, *seconds])
    }

    def spelt(tokens):
        return struct.pack(f">{len(tokens)}I", *tokens).hex(" ", 4)

    def check_ever_narrower(stored):
        wanted = set()
        with stored.read() as db:
            for more in (1, 1, 1, 9):
                wanted.update(chance.sample([*shares, 99], more))
                first, last = (
                    chance.choice((end, end, *chance.sample(list(rows), 1)))
                    for end in (0, 2**63 - 1)
                )
                found = [place for (place,) in stored.terms.places(db, spelt(wanted), first, last)]
                right = [p for p, has in rows.items() if wanted <= has and first <= p <= last]
                assert found == sorted(right, reverse=True)

    with Store(tmp_path, database=database, create=True) as store:
        stored = store.results._database
        with stored.write() as db:
            stored.terms.add(db, [(place, spelt(tokens)) for place, tokens in rows.items()])
            stored.terms.remove(db, [(place, spelt(rows.pop(place))) for place in list(rows)[::7]])
        for _ in range(25):
            check_ever_narrower(stored)


def test_retention_by_size_keeps_the_newest_that_fit(tmp_path, database, monkeypatch):
    monkeypatch.setattr(size, "_PAGES_READ", 16)
    size._query.cache_clear()
    chance = random.Random(2)
    exchanges = [answer(response=chance.randbytes(300).hex(" ", 4)) for _ in range(1600)]
    with stored(tmp_path, database=database) as site:
        for start in range(0, len(exchanges), 100):
            site.add_all((each, judged(each)) for each in exchanges[start : start + 100])
        half = site.store.results.bytes_used() // 2
        site.settings = site.settings.model_copy(update={"retention_size": half})
        site.keep_house()
        left = [each.result.id for each in site.store.results.answers.all_results()]
    size._query.cache_clear()
    assert 400 <= len(left) <= 1000
    assert left == [each.id for each in exchanges[-len(left) :]]
