"""Counts which documents are in the bad answers of a range of time."""

import hashlib
from array import array
from collections.abc import Iterator
from typing import Any

import numpy as np

from groundwatch._core.diagnoses import is_fault
from groundwatch._storage import (
    COUNTED_LIVE,
    DOCUMENTS_COUNTED,
    WHOLE,
    DocumentCount,
    DocumentCounts,
    Entry,
    documents,
)

_SPANS = (900, 3600, 86_400, 7 * 86_400, 30 * 86_400, WHOLE)
"""The overview's ranges."""
_MOST_LABELS = 50


def _number(document: str) -> int:
    digest = hashlib.blake2b(document.encode(errors="replace"), digest_size=7).digest()
    return int.from_bytes(digest)


class DocumentCounter:
    """Of one service and judge. It keeps numbers alone, so that a whole store fits."""

    def __init__(self) -> None:
        self._seqs, self._times, self._bad = array("q"), array("d"), array("b")
        self._sizes, self._documents = array("q"), array("q")
        self._labelled: dict[str, array[int]] = {}

    def add(self, entry: Entry) -> None:
        for name, value in {"model": entry.exchange.model, **entry.series}.items():
            if value and name != "service_name":
                self._labelled.setdefault(f"{name}:{value}", array("i")).append(len(self._seqs))
        retrieved = documents(entry.exchange)
        self._seqs.append(entry.seq)
        self._times.append(entry.time)
        self._bad.append(is_fault(entry.result.diagnosis))
        self._sizes.append(len(retrieved))
        self._documents.extend(map(_number, retrieved))

    def tables(self, now: float) -> Iterator[tuple[str, int, DocumentCounts]]:
        """By label and span, for those that are too large for a page to count."""
        seqs, times, is_bad = np.array(self._seqs), np.array(self._times), np.array(self._bad, bool)
        owners = np.repeat(np.arange(len(seqs)), self._sizes)
        starts = np.cumsum(self._sizes) - self._sizes
        kinds = np.unique(self._documents, return_inverse=True)[1]

        def count(chosen: Any) -> DocumentCounts:
            of_bad = np.flatnonzero((chosen & is_bad)[owners])
            bad, every = np.bincount(kinds[of_bad]), np.bincount(kinds[chosen[owners]])
            found = []
            for kind in np.argsort(-bad, kind="stable")[: min(DOCUMENTS_COUNTED, sum(bad > 0))]:
                places = of_bad[kinds[of_bad] == kind]
                at = places[seqs[owners[places]].argmax()]
                numbers = seqs[owners[at]], at - starts[owners[at]], bad[kind], every[kind]
                found.append(DocumentCount(*map(int, numbers)))
            return DocumentCounts(int((chosen & is_bad).sum()), int(chosen.sum()), found)

        largest = sorted(self._labelled, key=lambda label: -len(self._labelled[label]))
        for label in ("", *largest[:_MOST_LABELS]):
            its = np.isin(np.arange(len(seqs)), self._labelled[label]) if label else True
            for seconds in _SPANS:
                # Half as many, since the range may fill before the next count.
                if (chosen := (times >= now - seconds) & its).sum() > COUNTED_LIVE / 2:
                    yield label, seconds, count(chosen)
