"""Brings together questions that mean the same in other words, where there is a model for that."""

import zlib
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from importlib.util import find_spec
from typing import Any

import numpy as np
from scipy.sparse import diags_array

from groundwatch._core.errors import UserError
from groundwatch._core.settings import Settings
from groundwatch._core.state import StateStore
from groundwatch.records import JudgeError
from groundwatch.scorers._text.languages import choose
from groundwatch.scorers._topics.grouping import Matrix, Question, nearest

USUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_MOST_EMBEDDED = 2_000
_UNRELATED = 0.2
"""The cosine up to which two centred embeddings say nothing."""


class Embeddings:
    def __init__(
        self,
        name: str,
        embed: Callable[[Sequence[str]], Any],
        one_run: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        """A budget admits or refuses together what is embedded within `one_run`."""
        self.name, self.embed, self.one_run = name, embed, one_run

    def neighbours(self, questions: Sequence[Question]) -> Matrix:
        """Each question's nearest, as features: two are then alike by the neighbours that they
        share. Of many questions, the failed ones are embedded first."""

        def priority(at: int) -> tuple[bool, int]:
            answers = questions[at]
            blind = zlib.crc32(answers[0].question.encode(errors="replace"))
            return not any(answer.failed for answer in answers), blind

        chosen = np.array(sorted(range(len(questions)), key=priority)[:_MOST_EMBEDDED])
        texts = [questions[at][0].question for at in chosen]
        vectors = np.array(self.embed(texts), np.float32)
        # Centred, since some models put all texts close together. And within each language, since
        # across them the broad field would outweigh the subject.
        languages = np.array([choose([text]).code for text in texts])
        for language in set(languages):
            vectors[languages == language] -= vectors[languages == language].mean(0)
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6)
        alike = np.maximum(vectors @ vectors.T - _UNRELATED, 0) / (1 - _UNRELATED)
        alike *= languages == languages[:, None]
        np.fill_diagonal(alike, 0)
        np.fill_diagonal(alike, alike.max(1))
        near = nearest(alike.round(3), chosen, len(questions))
        # Both ways, since a vague question is near to many.
        near = near.minimum(near.T)
        return diags_array(1 / np.maximum(np.sqrt((near * near).sum(1)), 1)) @ near


def load_embeddings(settings: Settings, state: StateStore | None = None) -> Embeddings | None:
    """Nothing is downloaded or sent unless a setting names a model. Failures are `UserError`s.
    The `state` has the budget and the rate that an endpoint's other users keep to."""
    if settings.topics_model == "none":
        return None
    if settings.topics_model:
        return _local(settings.topics_model, may_download=True)
    if settings.embedding_model:
        return _remote(settings, settings.embedding_model, state)
    return _local(USUAL_MODEL, may_download=False) if _is_installed() else None


def _is_installed() -> bool:
    if not all(map(find_spec, ("huggingface_hub", "torch", "transformers"))):
        return False
    from huggingface_hub import try_to_load_from_cache

    return isinstance(try_to_load_from_cache(USUAL_MODEL, "model.safetensors"), str)


def _local(source: str, *, may_download: bool) -> Embeddings:
    try:
        from groundwatch.scorers._topics.sentence_model import SentenceModel
    except ImportError:
        raise UserError("topics_model needs the extra: pip install 'groundwatch[local]'") from None
    try:
        return Embeddings(source, SentenceModel(source, may_download=may_download).embed)
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise UserError(
            f"cannot load the sentence model {source}: {cause}\n"
            "Set topics_model to a folder that holds one, or to none."
        ) from error


def _remote(settings: Settings, model: str, state: StateStore | None) -> Embeddings:
    from groundwatch.scorers._judges.llm.client import LlmClient

    def embed(texts: Sequence[str]) -> list[list[float]]:
        try:
            return client.embed(texts)
        except JudgeError as error:
            raise UserError(
                f"the embeddings endpoint failed ({error.reason}): {error}\n"
                "Set topics_model to none to group by words alone."
            ) from error

    client = LlmClient(settings, state)
    return Embeddings(model, embed, client.meter)
