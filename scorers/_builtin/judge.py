"""Verdicts from the words that an answer shares with its passages."""

import re

from groundwatch.records import Claim, Exchange, PassageVerdict, Verdicts
from groundwatch.scorers._sentences import sentence_spans

_WORD = re.compile(r"\d+|[a-z]{3,}|(?=([\u3040-\u9fff]{2}))")
_ENTITY = re.compile(r"\d[\d,.]*\d|\d|(?<=[a-z,] )[A-Z]\w+(?: [A-Z]\w+)*|[ァ-ー]{3,}")
_REFUSAL = re.compile(
    r"(?:don't|do not|can't|cannot|couldn't) (?:know|say|find|have)|わかりません|无法"
)


def _words(text: str) -> set[str]:
    return {match[0] or match[1] for match in _WORD.finditer(text.lower())}


def _share(words: set[str], other: set[str]) -> float:
    return len(words & other) / len(words) if words else 0.0


class BuiltinJudge:
    name = "builtin"
    version = "000001"

    def judge(self, exchange: Exchange) -> Verdicts:
        passages = [passage.text for passage in exchange.passages or ()]
        sentences = [
            (index, text[start:end], _words(text[start:end]))
            for index, text in enumerate(passages)
            for start, end in sentence_spans(text)
        ]
        known = _words(" ".join(passages))
        claims, risk = [], 0.0
        for start, end in sentence_spans(exchange.response):
            text = exchange.response[start:end]
            words = _words(text)
            if not words or _REFUSAL.search(text):
                continue
            best = max(sentences, key=lambda s: len(s[2] & words), default=(None, None, None))
            share = 0.0 if any(map(str.isdigit, words - known)) else _share(words, known)
            risk = max(risk, 1 - share)
            claims.append(
                Claim(
                    start=start,
                    end=end,
                    text=text,
                    supported=share > 0.5,
                    context=best[0],
                    evidence=best[1],
                    reason=f"{share:.0%} of its words are in the passages",
                )
            )
        question, answer = _words(exchange.user_input), _words(exchange.response)
        return Verdicts(
            claims=tuple(claims),
            passages=tuple(
                PassageVerdict(
                    useful=_share(answer, _words(text)) > 0.3,
                    relevance=_share(question, _words(text)),
                )
                for text in passages
            ),
            hallucination_risk=risk,
            answer_relevancy=_share(question, answer) ** 0.3,
            context_relevance=_share(question, known) ** 0.5,
            abstained=not claims and bool(_REFUSAL.search(exchange.response)),
        )

    @staticmethod
    def entities(text: str) -> list[str]:
        """The names, numbers and dates in a text, each once, in order."""
        return list(dict.fromkeys(_ENTITY.findall(text)))
