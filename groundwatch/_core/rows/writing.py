"""An exchange as a row that is read back as the same exchange, from JSON or from a spreadsheet."""

import re
import unicodedata
from dataclasses import asdict
from typing import Any

from groundwatch.records import Exchange

EXPORT_COLUMN = "unsupported_claims"
"""Only `export` writes it, so it tells a spreadsheet of ours."""

_FORMULA = re.compile(r"'*(?:[\t\r\n]|[\s\x00-\x1f\u200b\ufeff]*[=+\-@])")
_DETAILS = (
    *("service", "time", "model", "session_id"),
    *("latency_seconds", "input_tokens", "output_tokens"),
)
OPTIONAL_COLUMNS = (
    *("retrieved_context_ids", "retrieved_context_scores", "retrieved_context_metadata"),
    *("contexts_from", "citations", "tool_calls", "earlier_tool_calls", *_DETAILS),
)


def row_of(exchange: Exchange) -> dict[str, Any]:
    """The passages are plain strings, as other tools expect, with the rest in columns beside."""
    passages = exchange.passages
    ids, scores, metadata = (
        [getattr(passage, part) for passage in passages or ()]
        for part in ("id", "score", "metadata")
    )
    optional = {
        "retrieved_context_ids": ids if any(ids) else None,
        "retrieved_context_scores": scores if set(scores) - {None} else None,
        "retrieved_context_metadata": metadata if any(metadata) else None,
        "contexts_from": "whole_prompt" if exchange.passages_are_prompt else None,
        "citations": exchange.citations or None,
        "tool_calls": list(map(asdict, exchange.tool_calls)) or None,
        "earlier_tool_calls": list(map(asdict, exchange.earlier_tool_calls)) or None,
        **{name: getattr(exchange, name) for name in _DETAILS},
    }
    return {
        "id": exchange.id,
        "user_input": exchange.user_input,
        "retrieved_contexts": None if passages is None else [each.text for each in passages],
        "response": exchange.response,
        "reference": exchange.reference,
        "history": [{"role": turn.role, "content": turn.text} for turn in exchange.history],
        "labels": exchange.labels,
        **{name: value for name, value in optional.items() if value is not None},
    }


def inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    return f"'{cell}" if isinstance(cell, str) and _is_formula(cell) else cell


def as_it_was(cell: object) -> object:
    """Undoes `inert`."""
    return cell.removeprefix("'") if isinstance(cell, str) and _is_formula(cell) else cell


def _is_formula(text: str) -> bool:
    return _FORMULA.match(unicodedata.normalize("NFKC", text)) is not None
