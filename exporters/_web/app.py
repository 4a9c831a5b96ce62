"""Adds the page, the API and their gauges to the web port."""

from collections.abc import Mapping
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from prometheus_client import CollectorRegistry
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from groundwatch._core.settings import Settings
from groundwatch._storage import SessionReader, Store, StoreUnavailableError
from groundwatch.exporters._drift.monitor import DriftMonitor
from groundwatch.exporters._rollouts.gauges import RolloutVerdicts
from groundwatch.exporters._web import (
    answer_page,
    api,
    list_page,
    pages,
    review_pages,
    topics,
    writes,
)
from groundwatch.exporters._web.addresses import BehindProxy
from groundwatch.exporters._web.answers import NoAnswerError
from groundwatch.exporters._web.rendering import render
from groundwatch.exporters._web.site import Site
from groundwatch.exporters._web.true_rate_gauges import TrueRateGauges
from groundwatch.exporters._web.wording import why_no_answer
from groundwatch.records import Metric

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    # Addresses hold search terms, which a link to the trace backend must not pass on.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def add_page(
    app: FastAPI,
    store: Store,
    settings: Settings,
    registry: CollectorRegistry,
    metrics: Mapping[str, Metric],
    drift: DriftMonitor,
    caveats: Mapping[str, str] = {},
    session_of: SessionReader | None = None,
) -> None:
    rollouts = RolloutVerdicts(store.results, settings, drift.directions)
    app.state.site = Site(store, settings, metrics, drift, rollouts, caveats, session_of)
    registry.register(rollouts)
    registry.register(TrueRateGauges(store.results))
    modules = (pages, list_page, answer_page, review_pages, api, writes, topics)
    for module in modules:
        app.include_router(module.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    app.exception_handler(NoAnswerError)(_no_answer)
    app.exception_handler(HTTPException)(_refused)
    app.exception_handler(RequestValidationError)(_invalid)
    if store.is_shared:
        app.exception_handler(StoreUnavailableError)(_unavailable)
    app.add_middleware(_SafeHeaders)
    routes = [*app.routes, *(route for module in modules for route in module.router.routes)]
    own_paths = [route.path for route in routes if hasattr(route, "path")]
    app.add_middleware(BehindProxy, page_url=settings.page_url, own_paths=own_paths)


def _no_answer(request: Request, error: NoAnswerError) -> Response:
    why = why_no_answer(error.outcome)
    if _wants_json(request):
        detail = f"no answer is stored for this trace. {why.title}: {why.advice}"
        return _problem(request, 404, detail, id=error.trace_id, outcome=error.outcome)
    return render(request, "unanswered.html", 404, missing=error, why=why)


def _unavailable(request: Request, error: StoreUnavailableError) -> Response:
    store: Store = request.app.state.site.store
    detail = str(error)
    if not store.failing:
        detail = (
            f"the database does not answer ({error}). This replica still takes traces, and scores"
            f" them once it does. Waiting on its disk: {store.spool.traces.size().items:,}"
        )
    response = _problem(request, 503, detail)
    response.headers["Retry-After"] = "5"
    return response


def _refused(request: Request, error: HTTPException) -> Response:
    response = _problem(request, error.status_code, error.detail)
    response.headers.update(error.headers or {})
    return response


def _invalid(request: Request, error: RequestValidationError) -> Response:
    """Names the field and the cause. FastAPI's own reply repeats the input, which may be NaN."""
    problems = []
    for problem in error.errors()[:3]:
        source, *field = problem["loc"]
        if source == "body" and not (field and isinstance(field[0], str)):
            problems.append("the body must be a JSON object, sent as application/json")
        else:
            name = field[0] if field else source
            problems.append(f"{name}: {problem['msg'].removeprefix('Value error, ')}")
    return _problem(request, 422, "; ".join(problems))


def _problem(request: Request, status: int, detail: str, **more: str | None) -> Response:
    # A key that a client made up may hold half of a surrogate pair.
    detail = detail.encode(errors="replace").decode()
    if _wants_json(request):
        return JSONResponse({"detail": detail, **more}, status)
    return render(request, "problem.html", status, code=status, detail=detail, **more)


def _wants_json(request: Request) -> bool:
    """Not a browser that has followed a link, such as a download's."""
    is_followed = request.headers.get("accept", "").startswith("text/html,application/xhtml+xml")
    return request.scope["path"].startswith("/api/") and not is_followed


class _SafeHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Users' text stays out of the browser's disk cache.
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update({**_HEADERS, "Cache-Control": caching})
            await send(message)

        await self._app(scope, receive, send_with_headers)
