"""Asks the application under test each question of a golden set."""

import asyncio
import inspect
import threading
import time
import traceback
from collections.abc import AsyncIterable, Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from queue import LifoQueue, SimpleQueue
from typing import Any, NamedTuple

from groundwatch._core.errors import UserError
from groundwatch._core.plugins import load_by_path
from groundwatch._core.rows import Row
from groundwatch._core.rows.columns import canonical
from groundwatch._core.rows.objects import plain
from groundwatch._core.rows.row import to_row
from groundwatch._core.settings import Settings
from groundwatch._offline.endpoint import AppError
from groundwatch.records import Exchange

App = Callable[..., Any]
RECORDED = ("response", "retrieved_contexts", "retrieved_context_ids", "tool_calls")
"""The columns that the application fills."""


class Answered(NamedTuple):
    row: Row
    error: AppError | None = None


class _Lane:
    """A thread that can be given up on. One of an executor's would keep the process alive."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        threading.Thread(target=self._work, daemon=True).start()

    def submit(self, job: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()
        self._jobs.put((job, future))
        return future

    def close(self) -> None:
        self._jobs.put(None)

    def _work(self) -> None:
        for job, future in iter(self._jobs.get, None):
            try:
                future.set_result(job())
            except BaseException as error:  # An application may call sys.exit.
                future.set_exception(error)


class Application:
    def __init__(self, app: App | str, settings: Settings) -> None:
        self._settings = settings
        self._lanes: LifoQueue[_Lane] = LifoQueue()
        for _ in range(settings.app_concurrency):
            self._lanes.put(lane := _Lane())
        # Loaded on the thread that will call it, since an SQLite connection serves no other.
        self._function = lane.submit(partial(_load, app)).result()
        self._takes_history = "history" in inspect.signature(self._function).parameters
        self._loop_lock = threading.Lock()
        self._stopped: Future[None] = Future()
        """Done once nobody waits for answers, so that Ctrl-C need not sit out a slow call."""

    def answer_all(self, rows: Sequence[Row]) -> Iterator[Answered]:
        """The rows with the application's answers in place of any that were recorded."""
        if unasked := next((row for row in rows if not row.exchange.user_input.strip()), None):
            raise UserError(f"{unasked.place}: no question (user_input) to ask the application")
        pool = ThreadPoolExecutor(self._settings.app_concurrency)
        try:
            yield from pool.map(self._answer, rows)
        finally:
            self._stopped.set_result(None)
            pool.shutdown(cancel_futures=True)
            while not self._lanes.empty():
                self._lanes.get().close()
            if "_loop" in vars(self):
                self._loop.call_soon_threadsafe(self._loop.stop)

    def _answer(self, row: Row) -> Answered:
        golden = {k: v for k, v in row.fields.items() if k not in (*RECORDED, "repeated_responses")}
        try:
            first, *others = [self._ask(row) for _ in range(self._settings.repeats)]
        except AppError as error:
            blank = replace(row.exchange, response="", passages=None, latency_seconds=None)
            return Answered(Row(blank, golden, row.place), error)
        repeated = {"repeated_responses": [r.exchange.response for r in others]} if others else {}
        return Answered(Row(first.exchange, {**golden, **first.fields, **repeated}, row.place))

    def _ask(self, row: Row) -> Row:
        lane, timeout = self._lanes.get(), self._settings.app_timeout
        started = time.perf_counter()
        future = lane.submit(partial(self._call, row.exchange))
        wait([future, self._stopped], timeout, FIRST_COMPLETED)
        if not future.done():
            lane.close()
            self._lanes.put(_Lane())
            raise AppError(f"no answer within {timeout:g} s", "app_timeout")
        latency = time.perf_counter() - started
        self._lanes.put(lane)
        if error := future.exception():
            raise error if isinstance(error, AppError) else AppError(_describe(error))
        answer = _read_answer(future.result())
        exchange = replace(
            row.exchange,
            response=answer.exchange.response,
            citations=answer.exchange.citations,
            passages=answer.exchange.passages,
            passages_are_prompt=False,
            time=None,  # A document is out of date or not today, whenever the row was recorded.
            tool_calls=answer.exchange.tool_calls,
            latency_seconds=latency,
        )
        return Row(exchange, answer.fields, row.place)

    def _call(self, exchange: Exchange) -> Any:
        history = [{"role": turn.role, "content": turn.text} for turn in exchange.history]
        more = {"history": history} if self._takes_history else {}
        output = self._function(exchange.user_input, **more)
        if inspect.isawaitable(output) or isinstance(output, AsyncIterable):
            with self._loop_lock:
                loop = self._loop
            output = asyncio.run_coroutine_threadsafe(_settled(output), loop).result()
        return plain("".join(output) if isinstance(output, Iterator) else output)

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        """One for the whole run, since an async client is tied to the loop that first used it."""
        loop = asyncio.new_event_loop()
        threading.Thread(target=_run_and_close, args=(loop,), daemon=True).start()
        return loop


def _run_and_close(loop: asyncio.AbstractEventLoop) -> None:
    loop.run_forever()
    loop.close()


async def _settled(output: Any) -> Any:
    if inspect.isawaitable(output):
        output = await output
    if isinstance(output, AsyncIterable):
        return "".join([piece async for piece in output])
    return output


def _load(app: App | str) -> App:
    function = load_by_path(app) if isinstance(app, str) else app
    if not callable(function):
        raise UserError(f"{app} is not a function: --app takes module:function")
    return function


def _describe(error: BaseException) -> str:
    """A library's message is left out, as it may quote a key, and reports go into pull requests."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    message = f": {error}" if type(error).__module__ == "builtins" else ""
    return f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}{message}"


def _read_answer(output: Any) -> Row:
    if isinstance(output, str):
        output = {"response": output}
    elif isinstance(output, list) and [type(part) for part in output] == [str, list]:
        output = dict(zip(RECORDED, output, strict=False))
    if not isinstance(output, dict):
        raise AppError(f"gave {type(output).__name__}, not text or an object with a response")
    try:
        fields = canonical(output.items())
        recorded = [(name, fields[name]) for name in RECORDED if fields.get(name) is not None]
        if not recorded or "response" not in fields:
            raise AppError(f"gave no response (or answer); its keys are {list(output)!r}")
        return to_row(recorded, "its answer", 1)
    except ValueError as error:
        raise AppError(str(error)) from None
