"""Tells when a user asks again what they have just asked, a sign that the answer did not help."""

import re

from sqlalchemy import select

from groundwatch._storage.results.bodies import exchange_fields
from groundwatch._storage.results.database import Transaction
from groundwatch._storage.results.statements import matching
from groundwatch._storage.results.tables import exchanges
from groundwatch._storage.results.terms import HIRAGANA, UNSPACED, fold, words
from groundwatch.records import Exchange

_LOOK_BACK = 3
_WITHIN_SECONDS = 1800
_LONGEST_QUESTION = 2000
# Hiragana mostly carries grammar, which a rewording changes.
_CONTENT_CHARACTER = re.compile(f"(?![{HIRAGANA}])[{UNSPACED}]")
# Other words of one or two letters carry grammar too, but not "plan B" or "IT".
_INITIALS = re.compile(r"(?!I\b)\b[A-Z]{1,2}\b", re.ASCII)
_FEWEST_TERMS = 2
_FEWEST_CHARACTERS = 4

_LATEST_OF_SESSION = (
    select(*exchanges.c["service", "time", "body"])
    .where(*matching(exchanges, "session_id"))
    .order_by(exchanges.c.seq.desc())
    .limit(_LOOK_BACK)
)


def is_reasked(db: Transaction, exchange: Exchange, service: str, time: float) -> bool:
    """Comes before the exchange is stored."""
    asked = _content(exchange.user_input)
    if not asked:
        return False
    # Unlike the stored questions, the conversation's own history is whole under sampling.
    earlier = [turn.text for turn in exchange.history if turn.role == "user"][-_LOOK_BACK:]
    earlier = earlier or _stored_questions(db, exchange, service, time)
    return any(_same(asked, _content(question)) for question in earlier)


def _stored_questions(db: Transaction, exchange: Exchange, service: str, time: float) -> list[str]:
    """Traces close out of order, so a later question counts too, unless its history did."""
    near = [
        (asked, exchange_fields(body))
        for of, asked, body in db.execute(_LATEST_OF_SESSION, session_id=exchange.session_id)
        if of == service and abs(asked - time) <= _WITHIN_SECONDS
    ]
    return [other["user_input"] for asked, other in near if asked <= time or not other["history"]]


def _content(question: str) -> set[str]:
    """The stems of words and the characters of unspaced scripts. Empty for "yes" or "謝謝"."""
    folded = fold(question[:_LONGEST_QUESTION])
    stems = {
        word[:5].removesuffix("s") if word.isalpha() else word
        for word in words(folded)
        if len(word) > 2 or not (word.isascii() and word.isalpha())
    }
    stems.update(map(fold, _INITIALS.findall(question[:_LONGEST_QUESTION])))
    characters = set(_CONTENT_CHARACTER.findall(folded))
    weight = len(stems) / _FEWEST_TERMS + len(characters) / _FEWEST_CHARACTERS
    return stems | characters if weight >= 1 else set()


def _same(one: set[str], other: set[str]) -> bool:
    """Words may be added, but none swapped: "sick days" is another question than "leave days"."""
    shorter, longer = sorted((one, other), key=len)
    return bool(shorter) and shorter <= longer and len(longer) <= 2 * len(shorter)
