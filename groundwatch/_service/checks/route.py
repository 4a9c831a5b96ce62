"""The route, which both HTTP ports serve: an application needs no key to the stored answers."""

import asyncio
import math
from dataclasses import fields, replace
from typing import Any

import orjson
from fastapi import FastAPI
from pydantic import SecretStr
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from groundwatch._core.auth import is_authorized
from groundwatch._core.conventions import CHECK_PATH, LARGEST_CHECK
from groundwatch._core.errors import UserError
from groundwatch._core.messages.documents import read_documents
from groundwatch._core.rows import one_row
from groundwatch._core.serialization import to_json
from groundwatch._core.settings import Settings
from groundwatch._service.checks.checker import FLAGGED, PASSED, Checker
from groundwatch._service.judges import LiveJudge
from groundwatch.records import Exchange, Result

_DESCRIPTION = {
    "summary": "Check",
    "description": "Judges one row at once, and stores nothing. The reply is its result, with "
    "`passed`, and the `reason` if there is no verdict.",
    "parameters": [
        {"name": "judge", "in": "query", "required": False, "schema": {"type": "string"}},
        {"name": "timeout", "in": "query", "required": False, "schema": {"type": "number"}},
    ],
    "requestBody": {
        "required": True,
        "content": {
            "application/json": {
                "schema": {"type": "object"},
                "example": {"question": "When?", "passages": ["It opens at 9."], "answer": "At 9."},
            }
        },
    },
}


class _RefusalError(Exception):
    def __init__(self, status: int, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.status, self.reason = status, reason


class CheckRoute:
    def __init__(self, checker: Checker, settings: Settings) -> None:
        self._checker, self._settings = checker, settings
        self._largest = min(LARGEST_CHECK, settings.max_body_size)

    def add_to_web_port(self, app: FastAPI) -> None:
        async def check(request: Request) -> Response:
            return await self._respond(request, self._settings.web_token)

        app.add_api_route(CHECK_PATH, check, methods=["POST"], openapi_extra=_DESCRIPTION)

    def on_otlp_port(self) -> Route:
        async def check(request: Request) -> Response:
            return await self._respond(request, self._settings.ingest_token)

        return Route(CHECK_PATH, check, methods=["POST"])

    async def _respond(self, request: Request, token: SecretStr | None) -> Response:
        try:
            if not is_authorized(request.headers.get("authorization"), token):
                raise _RefusalError(401, "unauthorized", "a valid bearer token is required")
            live, seconds = self._judge(request), self._seconds(request)
            exchange = self._exchange(await self._body(request))
        except _RefusalError as error:
            # A key that a client made up may hold half of a surrogate pair.
            detail = str(error).encode(errors="replace").decode()
            return _json({"passed": False, "reason": error.reason, "detail": detail}, error.status)
        result, outcome = await self._checker.check(live, exchange, seconds)
        reason = None if outcome in (PASSED, FLAGGED) else outcome
        record = {field.name: getattr(result, field.name) for field in fields(Result)}
        return _json({"passed": outcome == PASSED, "reason": reason, **record})

    def _judge(self, request: Request) -> LiveJudge:
        judges = self._checker.judges
        name = request.query_params.get("judge") or next(iter(judges))
        if name not in judges:
            raise _bad(f"judge: this service runs {', '.join(judges)}")
        return judges[name]

    def _seconds(self, request: Request) -> float:
        try:
            seconds = float(request.query_params.get("timeout", math.inf))
        except ValueError:
            seconds = 0
        if not seconds > 0:
            raise _bad("timeout: must be a number of seconds above 0")
        return min(seconds, self._settings.check_timeout)

    async def _body(self, request: Request) -> bytes:
        # Another site's page cannot send this type to a port that has no token.
        media_type = request.headers.get("content-type", "").partition(";")[0]
        if media_type.strip().lower() != "application/json":
            raise _RefusalError(415, "bad_request", "send the row as application/json")
        body = bytearray()
        try:
            async with asyncio.timeout(self._settings.check_timeout):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > self._largest:
                        detail = f"the body is over {self._largest} bytes"
                        raise _RefusalError(413, "too_large", detail)
        except (TimeoutError, ClientDisconnect):
            raise _RefusalError(408, "timeout", "the body did not arrive in time") from None
        return bytes(body)

    def _exchange(self, body: bytes) -> Exchange:
        """A row as in a file, or with `passages` in any shape that a retrieval span may have."""
        try:
            # Windows' tools start a file with a byte order mark.
            fields: Any = orjson.loads(body.decode("utf-8-sig"))
            row = one_row(fields, "the body")
        except UserError as error:
            raise _bad(str(error)) from None
        except (ValueError, RecursionError) as error:
            raise _bad(f"the body is not JSON in UTF-8: {error}") from None
        if "response" not in row.fields:
            raise _bad("the body needs an answer (or response)")
        if (passages := row.fields.get("passages")) is None:
            return row.exchange
        found = read_documents(passages, self._settings.mapping.text_keys, declared=True)
        if found is None or found.gap:
            raise _bad("passages: each must be text, or a record that holds it")
        return replace(row.exchange, passages=tuple(found.passages))


def _bad(detail: str) -> _RefusalError:
    return _RefusalError(422, "bad_request", detail)


def _json(content: object, status: int = 200) -> Response:
    return Response(to_json(content), status, media_type="application/json")
