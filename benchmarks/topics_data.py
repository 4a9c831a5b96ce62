"""Real answers with uncovered subjects hidden among them, for benchmarks/topics.py and tests."""

import random
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import yaml
from rank_bm25 import BM25Okapi

from benchmarks.builtin_data import Row, read_set
from groundwatch._demo.search import terms
from training.written_pairs import read_items

ANSWERS = 700
_MEMERAG = tuple(f"memerag-{code}" for code in ("en", "de", "es", "fr", "hi"))
BACKGROUNDS = {
    "ragtruth": ("ragtruth-qa", "jhars-ja"),
    "conversations": ("mtrag", "abstention", "chat-pairs", "jhars-ja", "memerag-en"),
    "modern": ("modern-qa", "mtrag", "jhars-ja"),
    "everything": (
        *("ragtruth-qa", "ragtruth-summary", "ragtruth-data2txt", "mtrag", "jhars-ja"),
        *_MEMERAG,
    ),
    # Model-written support traffic in all three languages, close to the hidden subjects.
    "support": (),
}
Retrieval = Literal["nearest", "random", "same", "own"]
"""The same passages are for every hidden subject, and its own for one."""
Manner = Literal["declines", "mixed"]

_REFUSALS = {
    "en": (
        "I'm sorry, I couldn't find that in the documentation. Please contact our support team.",
        "I don't have information about that.",
        "The provided passages do not say, so I am unable to answer this question.",
    ),
    "ja": (
        "申し訳ありませんが、資料には記載がありません。担当窓口までお問い合わせください。",
        "その点については分かりません。",
        "提供された文書に該当する情報が見つからないため、お答えできません。",
    ),
    "zh": (
        "抱歉，资料中没有找到相关信息，请联系人工客服。",
        "对不起，我无法回答这个问题。",
        "根据现有文档，无法确定。",
    ),
}


class Subject(NamedTuple):
    name: str
    language: str
    questions: list[tuple[str, str]]
    """Each with the answer that is made up for it, if any."""


def subjects(part: Literal["development", "held_out"]) -> list[Subject]:
    listed = yaml.safe_load((Path(__file__).parent / "cases/subjects.yaml").read_bytes())[part]
    return [
        Subject(name, language_of("".join(lines)), [line.partition(" | ")[::2] for line in lines])
        for name, lines in listed.items()
    ]


def language_of(text: str) -> str:
    return "ja" if re.search("[ぁ-ヺ]", text) else "zh" if re.search("[一-鿿]", text) else "en"


@cache
def _pool(folder: Path, name: str) -> list[Row]:
    if sets := BACKGROUNDS[name]:
        rows = [row for each in sets for row in read_set(folder, each)]
    else:
        items = [each for each in read_items() if each.name.startswith(("en-sup", "ja", "zh"))]
        rows = [
            item.wrong[0] if item.wrong and number % 3 == 0 else item.faithful
            for number, item in enumerate(items)
        ]
    kept = ("user_input", "retrieved_contexts", "response")
    return [{"id": f"{name}-{n}", **{key: row[key] for key in kept}} for n, row in enumerate(rows)]


def background(folder: Path, name: str, seed: int) -> list[Row]:
    pool = _pool(folder, name)
    return random.Random(seed).sample(pool, min(ANSWERS, len(pool)))


class Retriever:
    """Over the background's passages, none of which is about a hidden subject."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._passages = sorted({text for row in rows for text in row["retrieved_contexts"]})
        self._index = BM25Okapi([terms(text) or ["-"] for text in self._passages])

    def search(self, question: str, how: Retrieval, subject: str) -> list[str]:
        if how == "nearest":
            return self._index.get_top_n(terms(question), self._passages, 3)
        seed = {"random": question, "same": "", "own": subject}[how]
        return random.Random(seed).sample(self._passages, 3)


def hidden(
    subject: Subject, retriever: Retriever, how: Retrieval, manner: Manner, seed: int
) -> Iterator[Row]:
    refusals = _REFUSALS[subject.language]
    for number, (question, invented) in enumerate(subject.questions):
        refusal = refusals[(number if manner == "mixed" else seed) % len(refusals)]
        yield {
            "id": f"{subject.name}/{number}",
            "user_input": question,
            "retrieved_contexts": retriever.search(question, how, subject.name),
            "response": invented if invented and manner == "mixed" else refusal,
        }
