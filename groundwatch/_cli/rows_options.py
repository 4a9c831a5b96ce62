"""Options that `score`, `gate` and `metrics` share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"


RowsFile = Annotated[
    Path,
    typer.Argument(metavar="FILE", help="JSON Lines, JSON, CSV, TSV or xlsx; - is standard input."),
]
Metrics = Annotated[
    list[str] | None,
    typer.Option(metavar="A,B", help="What to compute. `groundwatch metrics` lists them."),
]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Such as shift-jis or gbk.", show_default="utf-8"),
]
EmbeddingModel = Annotated[
    str | None, typer.Option(metavar="NAME", help="For the metrics that compare embeddings.")
]
