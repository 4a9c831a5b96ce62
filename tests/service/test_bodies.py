"""What is stored reads back as it was, and a passage is there once, while an answer has it."""

import math
import random
import time
import uuid
import zlib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundwatch._core.settings import Settings
from groundwatch._core.text_policy import TextPolicy
from groundwatch._storage import Store
from groundwatch._storage.results.packing import _DICTIONARY, unpack
from groundwatch.records import Claim, Exchange, Passage, PassageVerdict, ToolCall, Turn
from tests.on_disk import readable
from tests.page.stored import answer, judged, scored, stored

SHARED = "Parcels that nobody fetches within a fortnight go back to their sender, marked zebra."
OWN = "The night porter keeps the key of the cold room, in a tin that is labelled vermouth."
PIECES = [
    "",
    " ",
    "\0",
    "\n",
    '"',
    "\\",
    "\\u0000",
    "\ud83d",
    "\ude00",
    "😀",
    "九時",
    "é",
    SHARED,
    OWN,
]

texts = st.lists(st.sampled_from([*PIECES, "ada@example.com"]), max_size=5).map("".join)
data = st.dictionaries(
    texts | st.sampled_from(["text", "digest"]),
    st.none() | texts | st.integers(-9, 9) | st.lists(st.floats(0, 1), max_size=2),
    max_size=2,
)
calls = st.lists(st.builds(ToolCall, st.just("find"), data, st.none() | texts), max_size=2)
passages = st.builds(Passage, texts, st.none() | st.just("d"), st.none() | st.floats(0, 1), data)
exchanges = st.builds(
    Exchange,
    id=st.just(""),
    service=st.just("depot"),
    user_input=texts,
    response=texts,
    passages=st.none() | st.lists(passages, max_size=3).map(tuple),
    history=st.lists(st.builds(Turn, st.just("user"), texts), max_size=1).map(tuple),
    tool_calls=calls.map(tuple),
    reference=st.none() | texts,
)
offsets = st.integers(-3, 120)


@st.composite
def claims(draw, exchange):
    """Quoted at its offsets, quoted from elsewhere, or in the judge's own words."""
    start, end, first, last = (draw(offsets) for _ in range(4))
    sources = exchange.evidence or ()
    context = draw(st.none() | st.integers(-1, len(sources)))
    quoted = sources[context].text[first:last] if context in range(len(sources)) else None
    placed = draw(st.sampled_from([(first, last), (None, None), (last, first)]))
    return Claim(
        start=start,
        end=end,
        text=draw(st.just(exchange.response[start:end]) | texts),
        supported=draw(st.booleans()),
        context=context,
        evidence=draw(st.just(quoted) | st.none() | texts),
        evidence_start=placed[0],
        evidence_end=placed[1],
        reason=draw(texts),
    )


def passage_rows(store):
    with store.results._database.read() as db:
        rows = db.driver.execute("SELECT body, uses FROM passages").fetchall()
    return {unpack(body): uses for body, uses in rows}


def test_what_is_read_back_equals_what_was_stored(tmp_path, database):
    # A body is the same bytes in both databases, and SQLite is ten times as quick here.
    @settings(max_examples=15 if database else 150, deadline=None, derandomize=True)
    @given(exchanges, st.sampled_from(["full", "full", "redacted", "none"]), st.data())
    def check(exchange, keep, drawn):
        check_round_trip(store, exchange, keep, drawn)

    with Store(tmp_path, database=database, create=True) as store:
        check()


def check_round_trip(store, exchange, keep, drawn):
    original, policy = replace(exchange, id=uuid.uuid4().hex), TextPolicy(keep, ())
    made = judged(replace(original, passages=()), judge="own")
    made = replace(made, claims=tuple(drawn.draw(st.lists(claims(original), max_size=3))))
    exchange, result = policy.exchange(original), policy.result(made, original)
    results, now = store.results, time.time()
    before = results.answers.latest_seq()
    results.record.traces([scored(exchange, result)], Settings(), now)
    assert results.answers.exchange_of(exchange.id) == exchange
    assert [each.result for each in results.answers.results_after(before, 9)] == [result]

    newer = replace(result, judge_version="2", claims=result.claims[::-1])
    results.rescoring.store([newer], False, Settings(), now)
    (entry,) = results.reviews.stored_or_kept([exchange.id])[exchange.id]
    assert (entry.exchange, entry.result) == (exchange, newer)
    assert results.rescoring.superseded(exchange.id) == [result]
    results.deletion.traces([exchange.id], now)
    assert (passage_rows(store), results.rollups.judges()) == ({}, [])


def test_a_passage_is_kept_exactly_while_an_answer_has_it(tmp_path, database):
    rng, pool = random.Random(1), [f"{n} {SHARED}" for n in range(12)]
    live = {}
    with stored(tmp_path, database=database) as site:
        results = site.store.results
        for _ in range(30):
            new = [answer(passages=rng.choices(pool, k=3)) for _ in range(rng.randrange(3))]
            # Those that come a second time are refused, and must count for nothing.
            site.add_all((each, judged(each)) for each in [*new, *new, *live.values()])
            live |= {each.id: each for each in new}
            if rng.random() < 0.5:
                gone = rng.sample(list(live), min(len(live), 2))
                results.deletion.traces([*gone, "f" * 32], time.time())
            else:
                gone = list(live)[: results.retention.expire_answers(math.inf, time.time(), 1)]
            live = {trace_id: each for trace_id, each in live.items() if trace_id not in gone}
            used = [passage.text for each in live.values() for passage in each.passages]
            assert passage_rows(site.store) == {text: used.count(text) for text in used}
            assert {each: results.answers.exchange_of(each) for each in live} == live


@pytest.mark.sqlite_only
@pytest.mark.parametrize("by_hand", [True, False])
def test_removing_an_answer_takes_from_the_disk_what_only_it_had(tmp_path, by_hand):
    def remove(trace_id):
        if by_hand:
            site.store.delete([trace_id])
        else:
            site.store.results.retention.expire_answers(math.inf, time.time(), 1)
            site.store.scrub()
        return [word in readable(tmp_path) for word in (b"vermouth", b"zebra")]

    with stored(tmp_path) as site:
        first, second = site.add(passages=[OWN, SHARED]), site.add(passages=[SHARED])
        assert b"vermouth" in readable(tmp_path)
        assert remove(first) == [False, True]
        assert site.store.results.answers.exchange_of(second).passages[0].text == SHARED
        assert remove(second) == [False, False]


def test_retention_by_size_counts_the_passages(tmp_path, database):
    rng = random.Random(2)
    added = [answer(passages=[rng.randbytes(3000).hex(), SHARED]) for _ in range(1000)]
    with stored(tmp_path, database=database, retention_size="3MiB") as site:
        for start in range(0, 1000, 50):
            site.add_all((each, judged(each)) for each in added[start : start + 50])
        site.keep_house()
        left = [entry.exchange for entry in site.store.results.answers.all_entries()]
        assert site.store.results.bytes_used() < 3.2 * 2**20
    assert 300 < len(left) < 800
    assert left == added[-len(left) :]


def test_a_labelled_answer_outlives_the_passages_that_it_shared(tmp_path, each_database):
    exchange = answer(passages=[SHARED])
    with stored(tmp_path) as site:
        site.add_all([(exchange, judged(exchange))])
        site.put(exchange.id, "label", faithful=True)
        site.keep_house(later=site.settings.retention + 1)
        (entry,) = site.store.results.reviews.stored_or_kept([exchange.id])[exchange.id]
        assert passage_rows(site.store) == {}
    assert (entry.exchange, entry.result) == (exchange, judged(exchange))


@pytest.mark.parametrize(
    "odd",
    [
        {"passages": (PassageVerdict(useful=True, relevance=math.nan),)},
        {"claims": (Claim(start="0", end=None, text="x", supported=True),)},
        {"claims": ("a claim", {"start": 0})},
    ],
)
def test_what_is_no_result_halts_neither_its_readers_nor_retention(tmp_path, odd, each_database):
    bad, good = answer(passages=[OWN]), answer()
    with stored(tmp_path) as site:
        site.add_all([(bad, judged(bad, **odd)), (good, judged(good))])
        assert site.ids() == [good.id]
        assert [each.result.id for each in site.store.results.answers.results_after(0, 1)] == [
            good.id
        ]
        site.keep_house(later=site.settings.retention + 1)
        assert passage_rows(site.store) == {}


def test_a_body_of_this_format_stays_readable():
    body = bytes.fromhex("28b52ffd2040bd0000387b6f6b227d5d7d0400fd65197c15dce4171c7449c415")
    assert unpack(body) == {"judge": "builtin", "diagnosis": "ok", "history": [{"role": "user"}]}
    assert zlib.crc32(_DICTIONARY.as_bytes()) == 2895883548
