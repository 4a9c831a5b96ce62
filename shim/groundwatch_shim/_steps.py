"""The steps of a RAG request, written in the GenAI conventions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, cast, overload

from opentelemetry import context, trace

from . import _conventions as conventions
from . import _values as values
from ._json import encodable, to_json
from ._state import state
from ._step import Function, Step
from ._streams import is_stream

T = TypeVar("T")

_OPERATION = "gen_ai.operation.name"
_REMEMBERED_TRACES = 4096


class _Answering(Step):
    _pieces: list[str] | None = None

    @property
    def _keeps_data(self) -> bool:
        """A request's data may only wrap the answer that its generation has recorded."""
        return not self._has_generation

    def _keep(self, value: Any, *, piece: bool) -> None:
        text = value
        if not isinstance(value, str):
            text, model, input_tokens, output_tokens = values.reply(value, piece=piece)
            self._note("gen_ai.response.model", model)
            self._note_tokens(input_tokens, output_tokens)
            if not piece:
                text = values.whole_answer(value, text, self._keeps_data)
        if text is not None and piece and self._pieces:
            self._pieces.append(text)
        elif text is not None:
            self._pieces = [text]

    def _note(self, key: str, value: str | int | None) -> None:
        if value is not None and self._recording:
            self._span.set_attribute(key, value)

    def _note_tokens(self, input_tokens: int | None, output_tokens: int | None) -> None:
        self._note("gen_ai.usage.input_tokens", input_tokens)
        self._note("gen_ai.usage.output_tokens", output_tokens)

    def _write(self) -> None:
        if self._pieces is not None and state.capture_content:
            answer = values.message("assistant", "".join(self._pieces))
            answer["finish_reason"] = "cancelled" if self._abandoned else "stop"
            self._span.set_attribute("gen_ai.output.messages", to_json([answer]))


class Request(_Answering):
    _is_request = True

    def __init__(
        self,
        question: object,
        labels: Mapping[str, object] | None,
        session_id: object,
        history: Iterable[Any] | None,
    ) -> None:
        self._question = question
        self._labels = labels
        self._session_id = session_id
        self._history = history

    def record(self, answer: object) -> None:
        """Names the answer to judge, where it is not simply the generation's."""
        self._record(answer)

    def _start(self, outside: context.Context) -> trace.Span:
        attributes = self._attributes()
        parent = trace.get_current_span(outside).get_span_context()
        links = None
        # A trace has one result, so each further request in a loop or a batch job gets its own.
        if parent.trace_id in state.traces_with_a_request:
            _remember(parent.trace_id)
            outside = trace.set_span_in_context(trace.INVALID_SPAN, outside)
            links = [trace.Link(parent)]
        span = state.tracer.start_span(
            conventions.REQUEST_SPAN, outside, attributes=attributes, links=links
        )
        if trace_id := span.get_span_context().trace_id:
            _remember(trace_id)
            if session_id := attributes.get(conventions.SESSION):
                state.sessions[trace_id] = session_id
                if len(state.sessions) > _REMEMBERED_TRACES:
                    state.sessions.popitem(last=False)
        return span

    def _attributes(self) -> dict[str, Any]:
        attributes: dict[str, Any] = {_OPERATION: "invoke_workflow", conventions.REQUEST: True}
        for name, value in {**state.labels, **(self._labels or {})}.items():
            if value is not None:
                attributes[f"{conventions.LABEL_PREFIX}{name}"] = encodable(str(value))
        if self._session_id is not None:
            attributes[conventions.SESSION] = encodable(str(self._session_id))
        if not state.capture_content:
            attributes[conventions.CONTENT_HIDDEN] = True
        elif self._question is not None:
            earlier = filter(None, map(values.earlier_message, self._history or ()))
            question = values.message("user", str(self._question))
            attributes["gen_ai.input.messages"] = to_json([*earlier, question])
        return attributes

    def _write(self) -> None:
        super()._write()
        self._span.set_attribute(conventions.STEPS, self._steps)

    def _returned(self, value: T) -> T:
        """A handler wraps the answer in markup or stream framing, which must not be judged."""
        if is_stream(value):
            return cast(T, self._stream(value, lambda _: None))
        if not self._has_generation and isinstance(value, str):
            self._record(value)
        return value


def _remember(trace_id: int) -> None:
    state.traces_with_a_request.pop(trace_id, None)
    state.traces_with_a_request[trace_id] = None
    if len(state.traces_with_a_request) > _REMEMBERED_TRACES:
        state.traces_with_a_request.popitem(last=False)


def _count_in_request(step: Step) -> None:
    around = step._parent
    if around and around._is_request and around._trace == step._trace:
        around._steps += 1


class Retrieval(Step):
    _documents: list[dict[str, Any]] | None = None

    def __init__(self, query: object, data_source: str | None) -> None:
        self._question = query
        self._data_source = data_source

    def record(self, documents: object) -> None:
        """The documents that the model will see, best first: strings, dicts, LangChain, LlamaIndex
        or Haystack documents, or `(document, score)` pairs. A later call replaces them."""
        self._record(documents)

    def _start(self, outside: context.Context) -> trace.Span:
        attributes = {_OPERATION: "retrieval"}
        if self._data_source:
            attributes["gen_ai.data_source.id"] = self._data_source
        if self._question is not None and state.capture_content:
            attributes["gen_ai.retrieval.query.text"] = encodable(str(self._question))
        name = f"retrieval {self._data_source}" if self._data_source else "retrieval"
        return state.tracer.start_span(name, outside, trace.SpanKind.CLIENT, attributes)

    def _keep(self, value: Any, *, piece: bool) -> None:
        if piece:
            self._documents = self._documents or []
            self._documents.append(values.document(value, state.capture_content))
        elif value is not None:
            self._documents = values.documents(value, state.capture_content)

    def _write(self) -> None:
        _count_in_request(self)
        if self._documents is not None:
            # One attribute for all: the SDK silently drops attributes past the 128th.
            self._span.set_attribute("gen_ai.retrieval.documents", values.written(self._documents))


class Generation(_Answering):
    def __init__(self, model: str | None, provider: str | None) -> None:
        self._model = model
        self._provider = provider

    def record(
        self,
        answer: object = None,
        *,
        input_tokens: int | None = None,
        output_tokens: int | None = None,
    ) -> None:
        """The answer as text, or a reply from OpenAI, Anthropic, LangChain or LlamaIndex, whose
        model and tokens are then read too."""
        if answer is not None:
            self._record(answer)
        self._note_tokens(input_tokens, output_tokens)

    def _start(self, outside: context.Context) -> trace.Span:
        if self._parent and self._parent._is_request:
            self._parent._has_generation = True
        attributes = {_OPERATION: "chat"}
        if self._model:
            attributes["gen_ai.request.model"] = self._model
        if self._provider:
            attributes["gen_ai.provider.name"] = self._provider
        name = f"chat {self._model}" if self._model else "chat"
        return state.tracer.start_span(name, outside, trace.SpanKind.CLIENT, attributes)

    def _write(self) -> None:
        _count_in_request(self)
        super()._write()


class Tool(Step):
    _result: str | None = None

    def __init__(self, name: str | None, arguments: object) -> None:
        self._name = name
        self._arguments = arguments

    def record(self, result: object) -> None:
        """What the model is told: text, or any data. A later call replaces it."""
        self._record(result)

    def _begin(self, function: Callable[..., Any], given: dict[str, Any]) -> None:
        self._name = self._name or getattr(function, "__name__", None)
        if self._arguments is None:
            self._arguments = {k: v for k, v in given.items() if k not in ("self", "cls")}

    def _start(self, outside: context.Context) -> trace.Span:
        name = encodable(str(self._name or "tool"))
        attributes = {_OPERATION: "execute_tool", "gen_ai.tool.name": name}
        if self._arguments is not None and state.capture_content:
            attributes["gen_ai.tool.call.arguments"] = values.written(self._arguments)
        return state.tracer.start_span(f"execute_tool {name}", outside, attributes=attributes)

    def _keep(self, value: Any, *, piece: bool) -> None:
        if value is not None and state.capture_content:
            text = values.written(value)
            self._result = (self._result or "") + text if piece else text

    def _write(self) -> None:
        _count_in_request(self)
        if self._result is not None:
            self._span.set_attribute("gen_ai.tool.call.result", self._result)


@overload
def request(question: Function, /) -> Function: ...
@overload
def request(
    question: str | None = None,
    *,
    labels: Mapping[str, object] | None = None,
    session_id: object = None,
    history: Iterable[Any] | None = None,
) -> Request: ...
def request(
    question: Any = None,
    *,
    labels: Mapping[str, object] | None = None,
    session_id: object = None,
    history: Iterable[Any] | None = None,
) -> Any:
    """One question and its answer; a context manager or a decorator.

    Args:
        question: What the user asked. A decorator takes it from the function's arguments.
        labels: What may change the quality, such as the prompt, retriever and index versions.
        session_id: The conversation that this is a turn of.
        history: Its earlier turns, as messages or `(role, text)` pairs.
    """
    if callable(question):
        return request()(question)
    return Request(question, labels, session_id, history)


@overload
def retrieval(query: Function, /) -> Function: ...
@overload
def retrieval(query: str | None = None, *, data_source: str | None = None) -> Retrieval: ...
def retrieval(query: Any = None, *, data_source: str | None = None) -> Any:
    """A search for passages; a context manager, or a decorator that records what is returned."""
    return retrieval()(query) if callable(query) else Retrieval(query, data_source)


@overload
def generation(model: Function, /) -> Function: ...
@overload
def generation(model: str | None = None, *, provider: str | None = None) -> Generation: ...
def generation(model: Any = None, *, provider: str | None = None) -> Any:
    """The call that answers; a context manager, or a decorator that records what is returned."""
    return generation()(model) if callable(model) else Generation(model, provider)


@overload
def tool(name: Function, /) -> Function: ...
@overload
def tool(name: str | None = None, arguments: object = None) -> Tool: ...
def tool(name: Any = None, arguments: object = None) -> Any:
    """A call whose result the model is given, and which so backs the answer, but is no search.

    A context manager, or a decorator that records the function's name, arguments and result.
    """
    return tool()(name) if callable(name) else Tool(name, arguments)
