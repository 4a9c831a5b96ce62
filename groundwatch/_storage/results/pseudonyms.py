"""What stands in the results for an address or a number, where `store_text` hides those."""

import hmac
from collections.abc import Callable, Iterable
from typing import TypeVar

from groundwatch._core.redaction import pseudonym
from groundwatch._core.text_policy import Keep, TextPolicy
from groundwatch._storage.results.database import Database
from groundwatch._storage.results.draws import secret_key
from groundwatch._storage.results.filters import Filters
from groundwatch._storage.results.search import AnswerSearch, SearchOrder

F = TypeVar("F", bound=Filters)


class Pseudonyms:
    """Their key lies with the results, so they are the same on every replica."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._key = b""

    def key(self) -> bytes:
        if not self._key:
            with self._database.read() as db:
                self._key = hmac.digest(secret_key(db), b"pseudonyms", "sha256")
        return self._key

    def policy(self, keep: Keep, patterns: Iterable[str]) -> TextPolicy:
        return TextPolicy(keep, patterns, self.key)

    def spellings(self, name: str) -> tuple[str, str]:
        """The two ways in which a session id or a label's value may be stored."""
        return name, pseudonym(self.key(), name)

    def as_stored(self, filters: F, patterns: Iterable[str]) -> F:
        """Lets people ask by the address that they know. What is stored decides, and not the
        settings, which a command may not have been given."""
        search, policy = AnswerSearch(self._database), self.policy("redacted", patterns)

        def is_found(name: str, value: str) -> bool:
            asked = Filters().model_copy(update={name: [value] if name == "label" else value})
            return bool(search.find(asked, SearchOrder(), 1)[0])

        def stored(name: str, given: str, *hidden: str) -> str:
            return next((each for each in hidden if each != given and is_found(name, each)), given)

        def as_id(given: str) -> str:
            return self.spellings(given.strip())[1]

        def as_label(given: str) -> str:
            name, colon, value = given.partition(":")
            return f"{name}:{as_id(value)}" if colon else given

        ways: dict[str, list[Callable[[str], str]]] = {
            "session": [as_id],
            "document": [policy.text],
            "q": [policy.text],
            "find": [as_id, as_label, policy.text],
        }
        changes: dict[str, object] = {
            name: stored(name, given, *(hide(given) for hide in hiding))
            for name, hiding in ways.items()
            if (given := getattr(filters, name))
        }
        changes["label"] = [stored("label", each, as_label(each)) for each in filters.label]
        return filters.model_copy(update=changes)
