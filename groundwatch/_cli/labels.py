import sys
import time
from enum import StrEnum
from typing import Annotated

import typer

from groundwatch._cli import options
from groundwatch._cli.rows_options import Encoding, RowsFile
from groundwatch._core.errors import UserError

_IDS_SHOWN = 5


class Action(StrEnum):
    IMPORT = "import"


def command(
    action: Annotated[Action, typer.Argument(help="import reads labels made in another tool.")],
    file: RowsFile,
    random: Annotated[
        bool,
        typer.Option(
            "--random",
            help="The answers were drawn at random, so their labels may estimate the true rate."
            " A column `random` says so row by row.",
        ),
    ] = False,
    reviewer: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="Who gave the labels. A column `reviewer` says so row by row.",
            show_default=False,
        ),
    ] = "",
    encoding: Encoding = None,
    data: options.Data = None,
    database: options.Database = None,
    config: options.Config = None,
) -> None:
    """Import labels for stored answers, also while the service runs.

    Each row has a `trace_id`, `hallucinated` or `faithful`, and optionally a `correction`. All
    labels teach `fit`. Only random ones estimate the true rate and the judges' accuracy.
    """
    from groundwatch._core.rows.labels import read_labels
    from groundwatch._core.settings import load_settings
    from groundwatch._storage import ImportedLabel, Store

    settings = load_settings(config, data=data, database=database, encoding=encoding)
    read, blank = read_labels(file, settings.encoding)
    with Store.of(settings) as store:
        policy = store.results.pseudonyms.policy(settings.store_text, settings.redact_patterns)
        labels = [
            ImportedLabel(
                trace_id,
                faithful,
                "random" if (random if is_random is None else is_random) else "picked",
                policy.text(correction or "") or None,
                named or reviewer.strip(),
            )
            for trace_id, faithful, is_random, correction, named in read
        ]
        unknown = dict.fromkeys(store.results.reviews.import_labels(labels, time.time()))
    missing = (
        f"no answer is stored for {len(unknown)} of the traces, such as"
        f" {', '.join(list(unknown)[:_IDS_SHOWN])}: not sampled, not scored, or expired"
    )
    if all(label.trace_id in unknown for label in labels):
        raise UserError(missing)
    origins = [label.origin for label in labels if label.trace_id not in unknown]
    counts = f"{origins.count('random')} random, {origins.count('picked')} picked out"
    print(f"imported {len(origins)} label{'s' * (len(origins) > 1)}: {counts}")
    notes = {
        missing: unknown,
        f"rows without a label, left out: {blank}": blank,
        "if they were drawn at random, import them again with --random to estimate the true rate": (
            all(label.is_random is None for label in read) and not random
        ),
    }
    for note in filter(notes.get, notes):
        print(note, file=sys.stderr)
