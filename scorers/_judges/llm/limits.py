"""How much may be asked of the endpoint, and how fast."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from groundwatch._core.state import StateStore
from groundwatch._storage import StoreError
from groundwatch.records import JudgeError

_DAY = 86_400
_BUDGET_KEY = "llm_budget"

_Saved = dict[str, float]


class _Account(NamedTuple):
    balance: float
    spent_today: float
    updated: float


class Budget:
    """A day's tokens, which trickle into a bucket that holds an hour's worth. The replicas that
    share the store share the bucket.

    A request is let in whenever the balance is positive, whatever its size, and may overdraw it.
    Asking whether it fits would let short answers in ahead of long ones, and bias every score.
    """

    def __init__(
        self, daily: int, state: StateStore | None, clock: Callable[[], float] = time.time
    ) -> None:
        self._daily, self._state, self._clock = daily, state, clock
        # A run without a store is over long before the day is, so nothing is held back from it.
        self._capacity = daily if state is None else daily / 24
        self._account = _Account(self._capacity, 0, clock())
        """As last seen."""
        self._unsaved = 0
        self._lock = threading.Lock()

    def remaining(self) -> float:
        saved = None
        with suppress(StoreError):
            saved = self._state.load_state(_BUDGET_KEY) if self._state else None
        return self._available(self._charged(saved, 0))

    def admit(self, estimate: int) -> None:
        self._charge(estimate, may_refuse=True)

    def charge(self, tokens: int) -> None:
        """A negative charge gives back what an estimate took too much."""
        self._charge(tokens, may_refuse=False)

    def _charge(self, tokens: int, *, may_refuse: bool) -> None:
        def change(saved: _Saved, _now: float = 0) -> _Saved:
            if may_refuse and self._available(self._charged(saved, 0)) <= 0:
                raise JudgeError("budget_spent", "llm_daily_tokens is spent for now")
            return self._charged(saved, tokens)._asdict()

        with self._lock:
            try:
                saved = self._state.change_state(_BUDGET_KEY, change) if self._state else change({})
            except StoreError:
                # Calls that are under way must not lose their verdicts. No new job starts.
                change({})
                self._unsaved += tokens
            else:
                self._account, self._unsaved = _Account(**saved), 0

    def _available(self, account: _Account) -> float:
        return max(min(account.balance, self._daily - account.spent_today), 0.0)

    def _charged(self, saved: _Saved | None, tokens: int) -> _Account:
        balance, spent_today, updated = _Account(**saved) if saved else self._account
        now, tokens = max(self._clock(), updated), tokens + self._unsaved
        if now // _DAY > updated // _DAY:
            spent_today = 0
        balance = min(balance + (now - updated) * self._daily / _DAY, self._capacity)
        return _Account(balance - tokens, max(spent_today + tokens, 0), now)


class Pacer:
    """Spaces requests evenly, across threads and across the replicas that share the store."""

    def __init__(self, per_minute: float | None, state: StateStore | None, name: str) -> None:
        self._interval = 60 / per_minute if per_minute else 0.0
        self._state, self._key = state, f"llm_pace:{name}"
        self._next = 0.0
        self._lock = threading.Lock()

    def wait(self) -> None:
        if not self._interval:
            return
        pause = None
        if self._state:
            with suppress(StoreError):
                pause = self._state.change_state(self._key, self._take_turn)["pause"]
        with self._lock:
            now = time.monotonic()
            pause = max(self._next - now, 0) if pause is None else pause
            self._next = now + pause + self._interval
        time.sleep(pause)

    def _take_turn(self, saved: _Saved | None, now: float) -> _Saved:
        # A clock that was set back would otherwise hold every request up for as long.
        turn = max(saved["next"], now) if saved and saved["taken"] <= now + 1 else now
        return {"taken": now, "pause": turn - now, "next": turn + self._interval}


def estimate_tokens(text: str) -> int:
    """Four bytes of UTF-8 make about a token, in English as in Japanese or Chinese."""
    return len(text.encode()) // 4 + 1
