"""One OpenAI-compatible server: its address, its key, and the calls to it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar
from urllib.parse import SplitResult, parse_qsl, urlsplit

import httpx2
import openai
from opentelemetry import context
from pydantic import BaseModel, SecretStr, ValidationError

from groundwatch._core.deadline import DeadlineTransport
from groundwatch._core.errors import UserError
from groundwatch._core.settings.llm import LlmSettings
from groundwatch.records import JudgeError
from groundwatch.scorers._judges.llm.failures import EndpointError, with_true_status
from groundwatch.scorers._judges.llm.limits import Pacer

Body = TypeVar("Body", bound=BaseModel)

_OPENAI = "https://api.openai.com/v1"
_AZURE = (".azure.com", ".azure.us", ".azure.cn")
_HOSTED = (".openai.com", ".aliyuncs.com", *_AZURE)
_CALLS = ("/chat/completions", "/embeddings", "/responses")


class _Transport(DeadlineTransport):
    """Sits under the library's retries, so that each is paced, timed and seen for what it is."""

    def __init__(self, settings: LlmSettings, pacer: Pacer) -> None:
        super().__init__(settings.llm_timeout)
        self._pacer = pacer

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        self._pacer.wait()
        return with_true_status(super().handle_request(request))


class LlmEndpoint:
    def __init__(
        self, address: str | None, key: SecretStr | None, settings: LlmSettings, pacer: Pacer
    ) -> None:
        url = urlsplit(address or os.environ.get("OPENAI_BASE_URL") or _OPENAI)
        query = dict(parse_qsl(url.query))
        azure = _is_azure(url)
        if azure and "/deployments/" in url.path and (v := os.environ.get("OPENAI_API_VERSION")):
            query.setdefault("api-version", v)
        path = _base_path(url, azure)
        if path.endswith("/openai/v1") and query.get("api-version", "")[:1].isdigit():
            del query["api-version"]  # Dated versions belong to the older addresses.
        secret = _key(key, url, azure)
        self.host = url.netloc.rpartition("@")[2]
        self.base_url = url._replace(path=path, query="", fragment="").geturl()
        self._openai = openai.OpenAI(
            base_url=self.base_url,
            # The library refuses to start without a key.
            api_key=secret or "none",
            default_headers={"api-key": secret} if azure and secret else None,
            default_query=query,
            timeout=openai.Timeout(settings.llm_timeout, connect=min(settings.llm_timeout, 10)),
            max_retries=settings.llm_retries,
            # A redirect would send text somewhere else.
            http_client=httpx2.Client(
                transport=_Transport(settings, pacer), follow_redirects=False
            ),
        )

    def chat(self, request: dict[str, Any], body: type[Body]) -> Body:
        return self._send(self._openai.chat.completions.with_raw_response.create, request, body)

    def embeddings(self, request: dict[str, Any], body: type[Body]) -> Body:
        return self._send(self._openai.embeddings.with_raw_response.create, request, body)

    def _send(self, create: Callable[..., Any], request: dict[str, Any], body: type[Body]) -> Body:
        try:
            with _untraced():
                # The library's own parsing checks nothing, and fails later in many ways.
                return body.model_validate_json(create(**request).content)
        except openai.APITimeoutError as error:
            message = f"{self.host} did not reply in time: check llm_base_url, or raise llm_timeout"
            raise JudgeError("timeout", message) from error
        except openai.APIConnectionError as error:
            message = f"cannot reach {self.host}: check llm_base_url, and that the server is up"
            raise JudgeError("unreachable", message) from error
        except openai.APIStatusError as error:
            raise EndpointError(self.host, error.status_code, error.response.text) from None
        except ValidationError:
            message = f"{self.host} does not reply as OpenAI's API does: check llm_base_url"
            raise JudgeError("invalid_reply", message) from None


def _is_azure(url: SplitResult) -> bool:
    by_path = "/openai/deployments/" in url.path or "/openai/responses" in url.path
    return by_path or "api-version=" in url.query or (url.hostname or "").endswith(_AZURE)


def _base_path(url: SplitResult, azure: bool) -> str:
    """People paste the whole address of a call. Azure's portal shows that, or the bare host."""
    path = url.path.rstrip("/")
    for call in _CALLS:
        path = path.removesuffix(call)
    if azure and (not path or path.endswith("/openai")):
        return path.removesuffix("/openai") + "/openai/v1"
    return path


def _key(given: SecretStr | None, url: SplitResult, azure: bool) -> str:
    names = ["AZURE_OPENAI_API_KEY"] * azure + ["OPENAI_API_KEY"]
    keys = [given.get_secret_value() if given else "", *(os.environ.get(n, "") for n in names)]
    key = next(filter(None, map(str.strip, keys)), "")
    if not key and (url.hostname or "").endswith(_HOSTED):
        raise UserError(
            f"{url.hostname} needs a key: set {names[0]}, or give --llm-base-url for a server"
            " of your own"
        )
    if not (key.isascii() and key.isprintable()):
        raise UserError("the API key holds a line break or a character that is not ASCII")
    return key


@contextmanager
def _untraced() -> Iterator[None]:
    """Were the judge's own calls traced, they would come back as answers to judge."""
    quiet = context.set_value(context._SUPPRESS_INSTRUMENTATION_KEY, True)
    token = context.attach(quiet)
    try:
        yield
    finally:
        context.detach(token)
