"""BM25 over the handbook of an invented company."""

import functools
import json
import re
from importlib import resources
from typing import Any

import Stemmer
from rank_bm25 import BM25Okapi

Document = dict[str, Any]

_FUNCTION_WORDS = re.compile(
    r"\b(?:a|am|an|are|at|be|by|can|do|does|for|how|i|in|is|many|much|my|of|on|should|that|the|to"
    r"|what|when|which)\b|ですか|ますか|できます|いくら|多少|[はのをがに]"
)


def load(name: str) -> Any:
    return json.loads(resources.files(__package__).joinpath(name).read_text(encoding="utf-8"))


def terms(text: str) -> list[str]:
    """Word stems, and character pairs for scripts that are written without spaces."""
    content = _FUNCTION_WORDS.sub(" ", text.lower())
    # A stemmer of its own, since one must not be shared between threads.
    stems: list[str] = Stemmer.Stemmer("english").stemWords(re.findall(r"[a-z]+", content))
    return stems + re.findall(r"(?=([ぁ-鿿]{2}))", content)


@functools.cache
def _index() -> tuple[list[Document], BM25Okapi]:
    current = [each for each in load("handbook.json") if "superseded_by" not in each["metadata"]]
    return current, BM25Okapi([terms(each["content"]) for each in current])


def search(question: str, most: int = 3) -> list[Document]:
    documents, index = _index()
    scores = index.get_scores(terms(question))
    ranked = sorted(zip(scores, documents, strict=True), key=lambda pair: -pair[0])
    return [{**each, "score": round(float(score), 3)} for score, each in ranked[:most] if score > 0]
