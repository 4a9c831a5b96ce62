"""Keeps the text of each passage once, for as long as any stored exchange has it."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

from sqlalchemy import Text, bindparam, delete, literal_column, select, update

from groundwatch._storage.results.database import Transaction
from groundwatch._storage.results.packing import pack, unpack
from groundwatch._storage.results.statements import JsonValues, Upsert, listing
from groundwatch._storage.results.tables import passages

_DIGEST_BYTES = 18

_C = passages.c
_AMONG = _C.digest.bool_op("IN")(JsonValues(bindparam("digests", type_=Text)))
_KNOWN = select(_C.digest).where(_AMONG)
_TEXTS = select(_C.digest, _C.body).where(_AMONG)
_ADD = Upsert(passages, add=("uses",))
_COUNT = update(passages).values(uses=_C.uses + bindparam("by")).where(_C.digest == bindparam("of"))
_DROP_UNUSED = delete(passages).where(_AMONG, _C.uses <= literal_column("0"))


def hold(db: Transaction, texts: Sequence[str]) -> dict[str, str]:
    """Counts a use for each, and gives their digests by text."""
    if not texts:
        return {}
    uses = Counter(texts)
    digests = {text: _digest(text) for text in uses}
    known = {digest for (digest,) in db.execute(_KNOWN, digests=listing(digests.values()))}
    db.execute_many(_COUNT, [(uses[t], d) for t, d in digests.items() if d in known])
    db.execute_many(_ADD, [(d, uses[t], pack(t)) for t, d in digests.items() if d not in known])
    return digests


def release(db: Transaction, digests: Iterable[str]) -> None:
    """Takes back a use for each, and deletes the texts that have none left."""
    if uses := Counter(digests):
        db.execute_many(_COUNT, [(-count, digest) for digest, count in uses.items()])
        db.execute(_DROP_UNUSED, digests=listing(uses))


def texts_of(db: Transaction, digests: set[str]) -> dict[str, str]:
    """Leaves out what is damaged."""
    texts = {}
    for digest, body in db.execute(_TEXTS, digests=listing(digests)) if digests else ():
        with suppress(ValueError):
            texts[digest] = unpack(body)
    return texts


def _digest(text: str) -> str:
    """Long enough that nobody can find two texts that share one."""
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).digest()
    return base64.b64encode(digest[:_DIGEST_BYTES]).decode()
