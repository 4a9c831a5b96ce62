"""The HTTP side of `check`, imported only when it is called."""

from __future__ import annotations

import functools
import json
import os
import ssl
import threading
import urllib.request
from concurrent import futures
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit

from . import _conventions as conventions
from ._otlp import GRPC_PORT, HTTP_PORT, headers_variable, variable, with_scheme

_LARGEST_REPLY = 16 * conventions.LARGEST_CHECK
_REFUSALS = {401: "unauthorized", 403: "unauthorized", 413: "too_large", 422: "bad_request"}


class CheckError(Exception):
    def __init__(self, reason: str, advice: str) -> None:
        super().__init__(f"{reason}: {advice}")
        self.reason = reason


class Target(NamedTuple):
    check_url: str | None
    endpoint: str | None
    token: str | None

    def request(self, query: str, body: bytes) -> urllib.request.Request:
        headers = {"content-type": "application/json"}
        if self.token:
            headers["authorization"] = f"Bearer {self.token}"
        elif not self.check_url:
            # They are meant for the OTLP endpoint, and must go nowhere else.
            headers = {**headers_variable(), **headers}
        return urllib.request.Request(f"{self._url()}?{query}", body, headers)

    def _url(self) -> str:
        given = self.check_url or self.endpoint or variable("ENDPOINT")
        address = urlsplit(with_scheme(given or f"localhost:{HTTP_PORT}"))
        if address.port == GRPC_PORT and not self.check_url:
            address = address._replace(netloc=f"{address.netloc.rpartition(':')[0]}:{HTTP_PORT}")
        base = address.geturl().rstrip("/").removesuffix("/v1/traces")
        return base.removesuffix(conventions.CHECK_PATH) + conventions.CHECK_PATH


def post(target: Target, body: bytes, judge: str | None, seconds: float) -> Any:
    if not seconds > 0:
        raise CheckError("timeout", "no time was left for it")
    request = target.request(urlencode({"timeout": seconds, "judge": judge or ""}), body)
    pending: futures.Future[Any] = futures.Future()

    def send() -> None:
        try:
            pending.set_result(_exchange(request, seconds))
        except Exception as error:
            pending.set_exception(error)

    # On a thread, because a socket's timeout bounds neither a name's lookup nor a slow reply.
    threading.Thread(target=send, name="groundwatch-check", daemon=True).start()
    try:
        return pending.result(seconds)
    except futures.TimeoutError:
        raise CheckError("timeout", "the service did not reply in time") from None


def _exchange(request: urllib.request.Request, seconds: float) -> Any:
    host = request.host.rpartition("@")[2]
    try:
        # With a second to spare, so that the caller's own deadline is the one that is reported.
        with _opener(request.type, variable("CERTIFICATE")).open(
            request, None, seconds + 1
        ) as reply:
            return json.loads(reply.read(_LARGEST_REPLY))
    except HTTPError as error:
        with error:
            said = error.read(300).decode(errors="replace").strip()
        if error.code in _REFUSALS:
            raise CheckError(_REFUSALS[error.code], said) from None
        failure = f"HTTP {error.code}"
    except (OSError, HTTPException, ValueError) as error:
        failure = str(getattr(error, "reason", type(error).__name__))
    raise CheckError(
        "unreachable",
        f"groundwatch does not answer at {host} ({failure}). Behind a Collector or Kafka, give"
        " setup a check_url",
    )


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """One would take the token to another host, and lose the body."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


@functools.cache
def _opener(scheme: str, certificate: str) -> urllib.request.OpenerDirector:
    if scheme != "https":
        return urllib.request.build_opener(_NoRedirects)
    trust = ssl.create_default_context(cafile=certificate or os.environ.get("REQUESTS_CA_BUNDLE"))
    return urllib.request.build_opener(_NoRedirects, urllib.request.HTTPSHandler(context=trust))
