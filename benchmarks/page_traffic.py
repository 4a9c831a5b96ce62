"""Made-up answers for the page's benchmarks, whose words are as unevenly common as real ones."""

import random
import string
from collections.abc import Iterator
from itertools import accumulate

from groundwatch.records import Exchange, Passage, Result
from tests.page.stored import answer, judged

_VOCABULARY = 20_000
_DOCUMENTS = 5000
_JAPANESE = [chr(code) for code in (*range(0x3042, 0x3093), *range(0x4E00, 0x5500))]


class Traffic:
    def __init__(self, *, japanese: bool = False) -> None:
        self._chance = chance = random.Random(1)
        self._space = "" if japanese else " "
        self.words = [
            "".join(chance.choices(_JAPANESE[: 80 + rank], k=chance.randint(1, 3)))
            if japanese
            else "".join(chance.choices(string.ascii_lowercase, k=chance.randint(2, 9)))
            for rank in range(_VOCABULARY)
        ]
        """The commonest first."""
        self._weights = list(accumulate(1 / rank for rank in range(1, _VOCABULARY + 1)))

    def _text(self, words: int) -> str:
        return self._space.join(
            self._chance.choices(self.words, cum_weights=self._weights, k=words)
        )

    def answers(
        self, count: int, *, words: int, passages: int, **more: object
    ) -> Iterator[tuple[Exchange, Result]]:
        """The answer and each passage have `words` words. About one answer in five is flagged."""
        chance = self._chance
        for _ in range(count):
            retrieved = [
                Passage(self._text(words), f"doc-{chance.randrange(_DOCUMENTS)}")
                for _ in range(passages)
            ]
            exchange = answer(
                self._text(10),
                self._text(words),
                retrieved,
                labels={"version": chance.choice(("v1", "v2"))},
                latency_seconds=chance.random(),
                **more,
            )
            yield exchange, judged(exchange, round(chance.random() ** 3, 4))
