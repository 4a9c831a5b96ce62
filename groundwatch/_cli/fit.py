import os
from pathlib import Path
from typing import Annotated

import typer

from groundwatch._cli import options
from groundwatch._cli.agreement import AgreementFormat
from groundwatch._cli.rows_options import Encoding
from groundwatch._core.errors import UserError


def command(
    out: Annotated[Path, typer.Option(metavar="MODEL", help="The file to write.")],
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="Labelled rows. Without it, the stored answers."),
    ] = None,
    label: Annotated[
        str | None,
        typer.Option(
            metavar="COLUMN",
            help="The file's yes/no column, where yes means hallucinated.",
            show_default="hallucinated, or faithful",
        ),
    ] = None,
    encoding: Encoding = None,
    data: options.Data = None,
    database: options.Database = None,
    teacher: Annotated[
        str | None,
        typer.Option(
            metavar="JUDGE",
            help="Whose stored verdicts to learn from beside the labels, or none.",
            show_default="the best that is stored",
        ),
    ] = None,
    service: options.OnlyService = None,
    since: options.Since = None,
    output: Annotated[AgreementFormat, typer.Option("--format")] = AgreementFormat.TABLE,
    config: options.Config = None,
) -> None:
    """Teach the built-in judge your traffic, for `--judge fitted`.

    It learns from the rows of `agreement`, or from the stored labels and a better judge's verdicts,
    and reports by cross-validation what that gains.
    """
    # Before SciPy loads: on vectors this short, its threads only wait for one another.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from groundwatch._core.rows import read_rows
    from groundwatch._core.settings import load_settings
    from groundwatch._offline.fit_report import FitReport
    from groundwatch._offline.teaching import from_rows, from_store, to_examples
    from groundwatch._storage import Store
    from groundwatch.scorers import fit

    if file and (data or database or teacher or service or since):
        raise UserError("give a file, or --data with its --teacher, --service and --since")
    if not file and label:
        raise UserError("--label names a column of a file: give the file")
    if out.is_dir() or not out.parent.is_dir() or (file and out.resolve() == file.resolve()):
        raise UserError(f"cannot write the model to {out}: name a file of its own, in a folder")
    settings = load_settings(config, data=data, database=database, encoding=encoding)
    if file:
        lessons = from_rows(read_rows(file, settings.encoding), label)
    else:
        filters = options.filters(service=service, since=since)
        with Store.of(settings) as store:
            lessons = from_store(store.results, filters, teacher)
    examples, left_out = to_examples(lessons.answers, settings)
    left_out["unlabelled"] = lessons.unlabelled
    fitted = fit(examples)
    fitted.model.write(out)
    hallucinated = sum(example.hallucinated for example in examples)
    report = FitReport(fitted, out, len(examples), hallucinated, lessons.sources, +left_out)
    if output is AgreementFormat.JSON:
        options.print_json_line(report.as_record())
    else:
        report.print()
