"""Where a component keeps a little state across restarts."""

from collections.abc import Callable
from typing import Any, Protocol


class StateStore(Protocol):
    def load_state(self, key: str) -> Any:
        """The JSON value last saved under the key, or None."""

    def save_state(self, key: str, value: Any) -> None: ...

    def change_state(self, key: str, change: Callable[[Any, float], Any]) -> Any:
        """Saves and gives what `change` makes of the value and of the store's time. No other
        replica's change comes between."""
