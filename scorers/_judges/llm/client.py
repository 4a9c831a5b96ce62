"""Asks a model a question and gets a checked answer, within the configured limits."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from groundwatch._core.errors import UserError
from groundwatch._core.redaction import Placeholders, Redactor
from groundwatch._core.settings import Settings
from groundwatch._core.state import StateStore
from groundwatch._storage import ReplyCache
from groundwatch.records import JudgeError, Usage
from groundwatch.scorers._judges.llm.chat import Chat
from groundwatch.scorers._judges.llm.dialect import Prompt
from groundwatch.scorers._judges.llm.endpoint import LlmEndpoint
from groundwatch.scorers._judges.llm.fence import Fenced, sendable
from groundwatch.scorers._judges.llm.limits import Budget, Pacer, estimate_tokens
from groundwatch.scorers._judges.llm.replies import Reply, json_in, strict_schema, validated
from groundwatch.scorers._judges.llm.spending import Meter, Spending
from groundwatch.scorers._judges.llm.wire import Counts, Embeddings

log = logging.getLogger(__name__)

NO_MODEL = "the LLM judge needs a model: give --llm-model"
# DashScope's limit, which is the lowest.
_EMBEDDING_BATCH = 10
_SECONDS_BETWEEN_WARNINGS = 300


class LlmClient:
    """Safe to share between threads. Every failure is a `JudgeError` with a reason."""

    def __init__(
        self, settings: Settings, state: StateStore | None = None, cache: Path | None = None
    ) -> None:
        """`cache` is a folder. Either of `llm_model` and `embedding_model` is enough."""
        if not (settings.llm_model or settings.embedding_model):
            raise UserError(NO_MODEL)
        self._settings = settings
        self.redactor = Redactor(settings.redact_patterns) if settings.llm_redact else None
        chat, self._embeddings = _endpoints(settings, state)
        self._cache = ReplyCache(cache) if cache else None
        daily = settings.llm_daily_tokens
        self._spending = Spending(Budget(daily, state) if daily else None)
        self._slots = threading.BoundedSemaphore(settings.llm_concurrency)
        self._chat = Chat(chat, settings, self._spending) if chat else None
        self._ignores_schemas = False
        self._warned: dict[str, float] = {}

    @property
    def served_model(self) -> str | None:
        """What the endpoint calls its model, which a deployment's name does not tell."""
        return self._chat.served_model if self._chat else None

    def ask(
        self,
        instructions: str,
        data: Mapping[str, object],
        schema: type[Reply],
        *,
        images: Sequence[str] = (),
        check: Callable[[Reply], object] | None = None,
    ) -> Reply:
        """Users' text belongs in the values of `data`; a value that is no string is sent as JSON.

        `check` rejects a reply by returning False or raising `ValueError` (both are counted as
        `incomplete_reply`), or by raising a `JudgeError` of its own. A rejected one is not cached.
        """
        if self._chat is None:
            raise UserError(NO_MODEL)
        if not all(url.startswith("data:image/") for url in images):
            raise JudgeError("image_not_inline", "only data: URLs are sent as images")
        fenced = Fenced(instructions, data, self.redactor)
        question = Prompt(fenced.system, fenced.user, tuple(images), strict_schema(schema))
        settings = self._settings
        sampling = (settings.llm_temperature, settings.llm_extra_body)
        key = (self._chat.endpoint.base_url, settings.llm_model, sampling, asdict(question))
        with self._attempt():
            cached = self._cache.get(key) if self._cache else None
            content = self._answer(self._chat, question, schema) if cached is None else cached
            reply = _checked(validated(fenced.restore(content), schema), check)
        if self._cache and cached is None:
            self._cache.put(key, content)
        return reply

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        if self._embeddings is None:
            raise UserError("this metric needs embeddings: set embedding_model")
        if not all(text.strip() for text in texts):
            raise JudgeError("empty_text", "an empty text has no embedding")
        texts = [sendable(text) for text in texts]
        if self.redactor:
            texts = list(map(Placeholders(self.redactor, texts).hide, texts))
        key = (self._embeddings.base_url, self._settings.embedding_model)
        vectors: dict[str, Any] = {t: self._cache and self._cache.get((*key, t)) for t in texts}
        wanted = [text for text, vector in vectors.items() if vector is None]
        with self._attempt():
            for start in range(0, len(wanted), _EMBEDDING_BATCH):
                batch = wanted[start : start + _EMBEDDING_BATCH]
                for text, vector in zip(batch, self._embed(self._embeddings, batch), strict=True):
                    vectors[text] = vector
                    if self._cache:
                        self._cache.put((*key, text), vector)
        return [vectors[text] for text in texts]

    def meter(self) -> AbstractContextManager[Meter]:
        """Adds up, in `.usage`, what this thread spends inside the block.

        The budget admits or refuses the calls of one block together, so open one for each row.
        """
        return self._spending.meter()

    def budget_remaining(self) -> float | None:
        """The tokens that may be spent now, or None where there is no budget."""
        return self._spending.budget.remaining() if self._spending.budget else None

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        """Gives a failure its cost, and logs its cause, which the reason alone does not tell."""
        with self.meter() as meter:
            try:
                yield
            except JudgeError as error:
                error.usage = meter.usage
                if time.monotonic() >= self._warned.get(error.reason, 0):
                    self._warned[error.reason] = time.monotonic() + _SECONDS_BETWEEN_WARNINGS
                    log.warning("LLM call failed (%s): %s", error.reason, error)
                raise

    def _answer(self, chat: Chat, question: Prompt, schema: type[Reply]) -> Any:
        """A reply that breaks the schema shows that the server drops it without a word, so that
        the model never saw it. From then on it goes in the prompt too."""
        spelled_out = self._ignores_schemas
        with self._slots:
            text = chat.complete(question, spell_out_schema=spelled_out)
        try:
            validated(content := json_in(text), schema)
        except JudgeError:
            agreed = chat.negotiation.agreed
            if spelled_out or (agreed and agreed.format != "json_schema"):
                return json_in(text)
            self._ignores_schemas = True
            return self._answer(chat, question, schema)
        return content

    def _embed(self, endpoint: LlmEndpoint, texts: list[str]) -> list[list[float]]:
        model, estimate = self._settings.embedding_model, sum(map(estimate_tokens, texts))
        # The library's default, base64, is not offered by every server.
        request = {"model": model, "input": texts, "encoding_format": "float"}
        with self._spending.reserved(estimate):
            with self._slots:
                reply = endpoint.embeddings(request, Embeddings)
            read = (reply.usage or Counts()).prompt_tokens or estimate
            cost = read * self._settings.embedding_price / 1e6
            self._spending.record(Usage(input_tokens=read, cost=cost))
        return reply.vectors(len(texts))


def _endpoints(
    settings: Settings, state: StateStore | None
) -> tuple[LlmEndpoint | None, LlmEndpoint | None]:
    chat = embeddings = None
    pacer = partial(Pacer, settings.llm_requests_per_minute, state)
    if settings.llm_model:
        chat = LlmEndpoint(settings.llm_base_url, settings.llm_api_key, settings, pacer("chat"))
    if settings.embedding_model:
        url = settings.embedding_base_url or settings.llm_base_url
        judges_key = settings.llm_api_key if url == settings.llm_base_url else None
        key = settings.embedding_api_key or judges_key
        embeddings = LlmEndpoint(url, key, settings, pacer("embeddings"))
    return chat, embeddings


def _checked(reply: Reply, check: Callable[[Reply], object] | None) -> Reply:
    try:
        accepted = check is None or check(reply) is not False
    except ValueError:
        accepted = False
    if not accepted:
        raise JudgeError("incomplete_reply", "the reply does not match what was asked")
    return reply
