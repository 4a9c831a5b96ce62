"""Time as the requests tell it, so that a replay sees what the live detector saw."""

from dataclasses import dataclass

_JUMP_SECONDS = 3600
_WITNESSES_AHEAD = 3
_WITNESSES_BEHIND = 100
_LONGEST_GAP_SECONDS = 18 * 3600
"""A night without traffic counts in full. A clock that was years off does not."""


@dataclass(slots=True)
class Clock:
    """Never runs backwards, and believes a jump only when several requests in a row agree."""

    elapsed: float = 0
    """Seconds since the first request."""
    latest: float | None = None
    ahead: int = 0
    behind: int = 0

    def advance(self, time: float | None) -> float:
        """The seconds that passed since the previous request."""
        if time is None or self.latest is None:
            self.latest = self.latest if time is None else time
            return 0
        gap = time - self.latest
        self.ahead = self.ahead + 1 if gap > _JUMP_SECONDS else 0
        self.behind = self.behind + 1 if gap < -_JUMP_SECONDS else 0
        believed = self.ahead >= _WITNESSES_AHEAD or self.behind >= _WITNESSES_BEHIND
        if not (believed or 0 < gap <= _JUMP_SECONDS):
            return 0
        self.latest, self.ahead, self.behind = time, 0, 0
        passed = min(max(gap, 0), _LONGEST_GAP_SECONDS)
        self.elapsed += passed
        return passed
