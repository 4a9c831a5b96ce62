import re
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, field_validator

from groundwatch._core.settings.section import Section
from groundwatch._core.settings.types import Seconds


def _check_url(text: str) -> str:
    url = urlsplit(text.strip())
    if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
        raise ValueError("must be a URL such as http://localhost:11434/v1")
    return url.geturl()


Url = Annotated[str, AfterValidator(_check_url)]
Price = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Grades = Annotated[int, Field(ge=2, le=10)] | Annotated[tuple[str, ...], Field(min_length=2)]


class Rubric(Section):
    """A question of the team's own, which the LLM judge answers in the same call."""

    name: str
    """The metric's name."""
    criterion: str = Field(min_length=1)
    """What to look for, such as "reveals personal data"."""
    grades: Grades | None = None
    """How many grades there are, or what each means, lowest first. Without it, yes or no."""
    lower_is_better: bool = False
    """Whether a high score is bad, as it is for "reveals personal data"."""

    @property
    def top_grade(self) -> int | None:
        return len(self.grades) if isinstance(self.grades, tuple) else self.grades

    @field_validator("name")
    @classmethod
    def _fit_for_a_metric(cls, name: str) -> str:
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name):
            raise ValueError("use lower-case letters, digits and _, as in reveals_personal_data")
        return name

    @field_validator("grades", mode="before")
    @classmethod
    def _in_order(cls, grades: object) -> object:
        """Takes `{1: rude, 2: curt}` too, and Ragas's `score1_description` keys."""
        if not isinstance(grades, dict):
            return grades
        return [grades[key] for key in sorted(grades, key=lambda key: (len(str(key)), str(key)))]


def _rubric_list(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return [
        {"name": name, **(body if isinstance(body, dict) else {"criterion": body})}
        for name, body in value.items()
    ]


class LlmSettings(Section):
    """The LLM judge"""

    llm_model: str | None = None
    """The judge's model, or its deployment on Azure."""
    llm_base_url: Url | None = None
    """An OpenAI-compatible endpoint. Unset, it is `OPENAI_BASE_URL`, or else OpenAI."""
    llm_api_key: SecretStr | None = None
    """Unset, it is `OPENAI_API_KEY` (on Azure, first `AZURE_OPENAI_API_KEY`). A server of your own
    needs none."""
    llm_concurrency: int = Field(4, ge=1, le=256)
    """The most requests in flight at once."""
    llm_timeout: Seconds = Field(120, gt=0)
    """How long to wait for one reply."""
    llm_retries: int = Field(3, ge=0, le=20)
    """Further tries after a timeout, a lost connection, 429 or 5xx, with back-off."""
    llm_requests_per_minute: float | None = Field(None, gt=0)
    """Requests, retries included, are spaced to stay under this rate."""
    llm_daily_tokens: int | None = Field(None, gt=0)
    """Tokens in and out for each UTC day. `serve` spreads them over the day and remembers them
    across restarts; for `score` and `gate` this caps the run."""
    llm_input_price: Price = 0
    """The price of a million input tokens, in your currency."""
    llm_output_price: Price = 0
    """The price of a million output tokens."""
    llm_temperature: float | None = Field(0, ge=0, le=2)
    """Dropped when the model refuses it."""
    llm_max_output_tokens: int = Field(4096, ge=16)
    """The longest reply, a reasoning model's thinking included."""
    llm_max_input_characters: int = Field(100_000, ge=1000)
    """An exchange with more text than this is judged in several calls."""
    llm_extra_body: dict[str, Any] = Field(default_factory=dict)
    """Added to each chat request: `{reasoning_effort: low}`, `{enable_thinking: false}`."""
    llm_redact: bool = True
    """Replace e-mail addresses, phone and card numbers and `redact_patterns` with placeholders
    before text is sent to the judge or the embeddings endpoint."""
    rubrics: Annotated[tuple[Rubric, ...], BeforeValidator(_rubric_list)] = ()
    """Metrics of your own for the LLM judge. Each has a `name` and a `criterion`, and may have
    `grades` and `lower_is_better`."""
    embedding_model: str | None = None
    """The model for topics, and for the metrics that compare embeddings."""
    embedding_base_url: Url | None = None
    """The embeddings endpoint. Unset, it is the judge's."""
    embedding_api_key: SecretStr | None = None
    """Unset, it is the judge's key at the judge's endpoint, and `OPENAI_API_KEY` at another."""
    embedding_price: Price = 0
    """The price of a million embedded tokens."""

    @field_validator("rubrics")
    @classmethod
    def _each_rubric_once(cls, rubrics: tuple[Rubric, ...]) -> tuple[Rubric, ...]:
        if len({rubric.name for rubric in rubrics}) < len(rubrics):
            raise ValueError("two rubrics have the same name")
        return rubrics
