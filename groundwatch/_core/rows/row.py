"""One input row: the exchange to judge, and every column beside it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from groundwatch._core.errors import UserError
from groundwatch._core.messages.answers import Answer, source_names, spoken
from groundwatch._core.messages.values import data_in
from groundwatch._core.rows import cells, parts
from groundwatch._core.rows.columns import CONTENT, EXPECTED, canonical
from groundwatch.records import Exchange, Passage, ToolCall

T = TypeVar("T")


@dataclass(frozen=True)
class Row:
    """Each accessor gives None for a column that is absent or a cell that is blank, and raises
    `UserError`, with the place, for a value of the wrong kind."""

    exchange: Exchange
    """Its `response` is empty when the row has none: `"response" in fields` tells the two apart."""
    fields: Mapping[str, Any]
    """Every column under its canonical name, unparsed. A blank cell is None."""
    place: str
    """Where the row stands, for messages: `golden.csv, row 7`."""

    def text(self, name: str) -> str | None:
        """Without the space around it, which nobody sees in a spreadsheet."""
        return (self._read(name, cells.as_text) or "").strip() or None

    def flag(self, name: str) -> bool | None:
        return self._read(name, cells.as_flag)

    def number(self, name: str) -> float | None:
        return self._read(name, cells.as_number)

    def items(self, name: str) -> list[str] | None:
        """A list of short values. Plain text is split at commas, semicolons and line breaks."""
        return self._read(name, cells.as_items)

    def data(self, name: str) -> Any:
        """The list or object in a cell; a value that is neither comes back as it is."""
        return self._read(name, cells.as_data)

    def passages(self, name: str) -> tuple[Passage, ...] | None:
        """A list of long texts, such as `reference_contexts`. Plain text is one passage."""
        return self._read(name, parts.as_passages)

    def tool_calls(self, name: str) -> tuple[ToolCall, ...] | None:
        return self._read(name, parts.as_tool_calls)

    def _read(self, name: str, parse: Callable[[Any], T]) -> T | None:
        value = self.fields.get(name)
        if value is None or value == "":
            return None
        try:
            return parse(value)
        except ValueError as error:
            raise UserError(f"{self.place}: {name} {error}") from None


def to_row(named_cells: Iterable[tuple[Any, Any]], place: str, number: int) -> Row:
    try:
        fields = canonical(named_cells)
    except ValueError as error:
        raise UserError(f"{place}: {error}") from None
    if all(fields.get(name) is None for name in CONTENT):
        found = [name for name, value in fields.items() if value is not None]
        raise UserError(f"{place}: nothing to score. Expected {EXPECTED}; found {found!r}")
    row = Row(Exchange(id=str(number), user_input="", response="", passages=None), fields, place)
    # Early Ragas kept a list of reference answers.
    if "reference" not in fields and "ground_truths" in fields:
        fields["reference"] = row.data("ground_truths")
    exchange = _exchange(row)
    if parts.messages_in(fields.get("user_input")):
        exchange = _from_conversation(row, exchange)
        if exchange.response and not row.text("response"):
            fields["response"] = exchange.response
    history = tuple(
        replace(turn, text=spoken(turn.text, declared=True).text) if turn.role != "user" else turn
        for turn in exchange.history
    )
    return Row(replace(exchange, history=history) if history else exchange, fields, place)


def _exchange(row: Row) -> Exchange:
    earlier = row._read("history", parts.as_conversation)
    reply = row._read("response", parts.as_reply) or parts.Reply(Answer(""), None)
    passages = _passages(row)
    # `groundwatch extract` says where the passages came from.
    source = row.text("contexts_from")
    if passages is None or (source == "tool_results" and not passages):
        passages = reply.passages
    remembered = row.tool_calls("earlier_tool_calls") or (earlier.tool_calls if earlier else ())
    return Exchange(
        id=row.text("id") or row.exchange.id,
        user_input=row._read("user_input", _one_text) or "",
        response=reply.answer.text,
        citations=reply.answer.citations or row._read("citations", _citations) or (),
        reference=row._read("reference", _reference),
        passages=passages,
        passages_are_prompt=source == "whole_prompt",
        history=earlier.turns if earlier else (),
        tool_calls=row.tool_calls("tool_calls") or (),
        earlier_tool_calls=remembered,
        labels=row._read("labels", _labels) or {},
        service=row.text("service"),
        time=row._read("time", cells.as_time),
        model=row.text("model"),
        session_id=row.text("session_id"),
        latency_seconds=row.number("latency_seconds"),
        input_tokens=_tokens(row, "input_tokens"),
        output_tokens=_tokens(row, "output_tokens"),
    )


def _one_text(value: Any) -> str:
    only = value[0] if isinstance(value, list) and len(value) == 1 else None
    return only if isinstance(only, str) else cells.as_text(value)


def _reference(value: Any) -> str | None:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n".join(value) or None
    text = cells.as_text(value)
    # A structured reference is opened as the answer is, so that the two still compare.
    return spoken(text, declared=True).text or text if text.startswith("{") else text


def _citations(value: Any) -> tuple[str, ...]:
    return source_names(data_in(value))


def _labels(value: Any) -> dict[str, str]:
    data = cells.as_data(value)
    # Data sets use the same name for tags and classes, which stay in `fields`.
    pairs = data.items() if isinstance(data, dict) else ()
    return {str(name): cells.as_text(label) for name, label in pairs if label is not None}


def _passages(row: Row) -> tuple[Passage, ...] | None:
    passages = row.passages("retrieved_contexts")
    for part, column, parse in _BESIDE_PASSAGES:
        if passages and (values := row._read(column, parse)):
            if len(values) != len(passages):
                raise UserError(
                    f"{row.place}: {len(values)} {column} for {len(passages)} retrieved_contexts"
                )
            passages = tuple(
                passage if value is None else replace(passage, **{part: value})
                for passage, value in zip(passages, values, strict=True)
            )
    return passages


def _ids(value: Any) -> list[Any]:
    """A null keeps the place of a passage that has none."""
    data = cells.as_data(value)
    if isinstance(data, list) and None in data:
        return [None if item is None else cells.as_text(item) for item in data]
    return cells.as_items(value)


def _scores(value: Any) -> list[Any]:
    return [None if item is None else cells.as_number(item) for item in _ids(value)]


def _metadata(value: Any) -> list[Any]:
    data = cells.as_data(value)
    if not (isinstance(data, list) and all(isinstance(item, dict | None) for item in data)):
        raise ValueError("must be a list with an object for each passage")
    return data


_BESIDE_PASSAGES = (
    ("id", "retrieved_context_ids", _ids),
    ("score", "retrieved_context_scores", _scores),
    ("metadata", "retrieved_context_metadata", _metadata),
)


def _tokens(row: Row, column: str) -> int | None:
    return None if (count := row.number(column)) is None else round(count)


def _from_conversation(row: Row, exchange: Exchange) -> Exchange:
    """The last answer of a conversation is the one to judge, with the question before it."""
    conversation = row._read("user_input", parts.as_conversation)
    assert conversation is not None
    turns, answer = list(conversation.turns), Answer(exchange.response, exchange.citations)
    answers = [index for index, turn in enumerate(turns) if turn.role == "assistant"]
    # Ragas records a finished conversation, which may end with "Thanks". A list in the chat API's
    # form that ends with the user is a question still to be answered.
    recorded = "role" not in row.data("user_input")[0] and not answer.text
    if answers and (recorded or answers[-1] == len(turns) - 1):
        if not row.text("response"):
            answer = spoken(turns[answers[-1]].text, declared=True)
        turns = turns[: answers[-1]]
    asked = max((index for index, turn in enumerate(turns) if turn.role == "user"), default=None)
    return replace(
        exchange,
        user_input="" if asked is None else turns[asked].text,
        response=answer.text,
        citations=answer.citations,
        history=(*exchange.history, *turns[:asked]),
        tool_calls=exchange.tool_calls or conversation.tool_calls,
    )
