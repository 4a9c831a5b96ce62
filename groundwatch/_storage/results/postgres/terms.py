"""The search index as arrays of tokens under a GIN index, which needs no extension.

GIN finds all matches at once and in no order, which for a common word would take time in proportion
to all that is stored. So each row also has a token for the periods, of several lengths, that its
place lies in. A search walks back from period to period, through longer ones while it finds little.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import islice, tee
from typing import Any
from weakref import WeakKeyDictionary

from groundwatch._storage.results.database import Transaction

CREATE = """
    CREATE TABLE search (place BIGINT PRIMARY KEY, tokens INTEGER[] NOT NULL);
    -- Checksums do not compress, and are read faster where the row is.
    ALTER TABLE search ALTER tokens SET STORAGE MAIN;
    CREATE INDEX search_by_token ON search USING gin (tokens)
"""

_SHIFTS = range(31, 55, 3)
"""A period is the places that differ only in this many low bits: from 8 seconds to 194 days."""
_WALK = [*_SHIFTS[:4], *(shift for shift in _SHIFTS[4:] for _ in range(4))]
"""The period of each step. None is much longer than the way that the walk has come."""
_FIRST_BATCH, _LARGEST_BATCH = 64, 1024
"""A query stops at the period that brings it to this many matches, which grows while they are
asked for."""
_BATCHES_IN_A_PERIOD = 8
"""A period with more matches is walked again in shorter ones."""
_MOST_CONDITIONS = 8
_FEW = 1000


class _Search:
    """A list asks again and again which matches of its search have this score or that. If there
    are few, reading them once answers it all."""

    def __init__(self, driver: Any, tokens: set[int], first: int, last: int) -> None:
        self._driver, self._tokens, self._first, self._last = driver, tokens, first, last
        self._unread = _walk(driver, tokens, first, last)

    def covers(self, tokens: set[int], first: int, last: int) -> bool:
        return self._tokens <= tokens and self._first <= first and last <= self._last

    def narrowed(self, tokens: set[int], first: int, last: int) -> Iterator[int]:
        if (tokens, first, last) == (self._tokens, self._first, self._last):
            return self._places()
        if self._rows is None:
            return _walk(self._driver, tokens, first, last)
        return (place for place, has in self._rows if first <= place <= last and tokens <= has)

    def _places(self) -> Iterator[int]:
        """From the top each time, though no place is sought twice."""
        self._unread, places = tee(self._unread)
        return places

    @cached_property
    def _rows(self) -> list[tuple[int, set[int]]] | None:
        if len(places := list(islice(self._places(), _FEW))) == _FEW:
            return None
        rows = self._driver.execute(
            "SELECT place, tokens FROM search WHERE place = ANY (%s::bigint[]) ORDER BY 1 DESC",
            (_array(places),),
            binary=True,
        )
        return [(place, set(tokens)) for place, tokens in rows]


class GinIndex:
    def __init__(self) -> None:
        self._searches = WeakKeyDictionary[Transaction, list[_Search]]()

    def add(self, db: Transaction, rows: Sequence[tuple[int, str]]) -> None:
        self._searches.pop(db, None)
        arrays = [_array([*_numbers(tokens), *_periods(place)]) for place, tokens in rows]
        db.driver.execute(
            """INSERT INTO search
               SELECT place, tokens::int[]
               FROM unnest(%s::bigint[], string_to_array(%s, ' ')) AS new (place, tokens)""",
            (_array([place for place, _ in rows]), " ".join(arrays)),
        )

    def remove(self, db: Transaction, rows: Sequence[tuple[int, str]]) -> None:
        self._searches.pop(db, None)
        places = _array([place for place, _ in rows])
        db.driver.execute("DELETE FROM search WHERE place = ANY (%s::bigint[])", (places,))

    def places(self, db: Transaction, tokens: str, first: int, last: int) -> "_Places":
        wanted, searches = set(_numbers(tokens)), self._searches.setdefault(db, [])
        search = next((each for each in searches if each.covers(wanted, first, last)), None)
        if search is None:
            searches.append(search := _Search(db.driver, wanted, first, last))
        return _Places(search.narrowed(wanted, first, last))

    def start_purge(self, db: Transaction) -> None:
        """Left to the server's vacuum."""

    def continue_purge(self, db: Transaction) -> bool:
        return False


class _Places:
    def __init__(self, places: Iterator[int]) -> None:
        self._rows = zip(places)

    def __iter__(self) -> Iterator[tuple[int]]:
        return self._rows

    def fetchone(self) -> tuple[int] | None:
        return next(self._rows, None)


def _numbers(tokens: str) -> tuple[int, ...]:
    packed = bytes.fromhex(tokens)
    return struct.unpack(f">{len(packed) // 4}i", packed)


def _periods(place: int) -> list[int]:
    return [(place >> shift) % 2**25 * 64 + shift for shift in _SHIFTS]


def _array(numbers: Sequence[int]) -> str:
    """Several times faster than the driver's own way with lists."""
    return f"{{{','.join(map(str, numbers))}}}"


def _walk(driver: Any, tokens: set[int], first: int, last: int) -> Iterator[int]:
    # GIN leaps from match to match between conditions, but not within one.
    groups = [sorted(tokens)[start::_MOST_CONDITIONS] for start in range(_MOST_CONDITIONS)]
    wanted = {f"tokens{number}": _array(group) for number, group in enumerate(groups) if group}
    sql, longest, batch = _steps(len(wanted)), _SHIFTS[-1], _FIRST_BATCH
    while True:
        shifts = _array([min(shift, longest) for shift in _WALK])
        most = batch * _BATCHES_IN_A_PERIOD
        asked = {"first": first, "last": last, "shifts": shifts, "batch": batch, "most": most}
        steps = driver.execute(sql, asked | wanted).fetchall()
        for shift, top, bottom, places in steps:
            if len(places) >= most and shift > _SHIFTS[0]:
                last, longest = top, shift - _SHIFTS.step
                break
            yield from sorted(places, reverse=True)
            last, longest = bottom - 1, _SHIFTS[-1]
        else:
            if sum(len(places) for *_, places in steps) < batch:
                return
            batch = min(4 * batch, _LARGEST_BATCH)


@cache
def _steps(conditions: int) -> str:
    """Each goes from the highest place that is left to the start of its period."""
    has_tokens = "".join(f" AND tokens @> %(tokens{n})s::int[]" for n in range(conditions))
    return f"""
        WITH RECURSIVE walk (step, found, last, shift, top, places) AS (
            SELECT 0, 0, %(last)s::bigint, 0, 0::bigint, '{{}}'::bigint[]
            UNION ALL
            SELECT step + 1, found + cardinality(hit.places), (p.top >> p.shift << p.shift) - 1,
                   p.shift, p.top, hit.places
            FROM walk,
            LATERAL (
                SELECT place AS top, (%(shifts)s::int[])[least(step + 1, {len(_WALK)})] AS shift
                FROM search WHERE place BETWEEN %(first)s AND last ORDER BY place DESC LIMIT 1
            ) AS p,
            LATERAL (
                SELECT ARRAY(
                    SELECT place FROM search
                    WHERE tokens @> ARRAY[(mod(p.top >> p.shift, {2**25}) * 64 + p.shift)::int]
                    {has_tokens}
                    -- A sum, so that the planner cannot choose to read the period row by row.
                    AND place + 0 BETWEEN greatest(%(first)s, p.top >> p.shift << p.shift) AND p.top
                    LIMIT CASE WHEN p.shift > {_SHIFTS[0]} THEN %(most)s END
                ) AS places OFFSET 0
            ) AS hit
            WHERE found < %(batch)s
        )
        SELECT shift, top, last + 1, places FROM walk WHERE step > 0 ORDER BY step
    """
