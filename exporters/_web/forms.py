"""Reads a page's filters, so that a mistake in one leaves the others as they were."""

import re
from typing import Any, Generic, NamedTuple, TypeVar

from fastapi import Request
from pydantic import BaseModel, ValidationError

M = TypeVar("M", bound=BaseModel)


class Form(NamedTuple, Generic[M]):
    asked: dict[str, Any]
    """What was filled in, to be shown again."""
    values: M
    """With the default for each field that is mistaken."""
    mistakes: dict[str, str]


def read_form(request: Request, model: type[M]) -> Form[M]:
    asked = dict[str, Any]()
    for name, field in model.model_fields.items():
        given = [_as_meant(name, each) for each in request.query_params.getlist(name) if each]
        if isinstance(field.default, list):
            asked[name] = given
        elif given:
            asked[name] = given[-1]
    try:
        return Form(asked, model.model_validate(asked), {})
    except ValidationError as error:
        mistakes = {
            str(problem["loc"][0]): problem["msg"].removeprefix("Value error, ")
            for problem in error.errors()
        }
    rest = {name: value for name, value in asked.items() if name not in mistakes}
    return Form(asked, model.model_validate(rest), mistakes)


def _as_meant(name: str, typed: str) -> str:
    """Rows print a label as `version: v2`, and an input method gives its colon at full width."""
    return re.sub(r"[:：=]\s*", ":", typed.strip(), count=1) if name == "label" else typed
