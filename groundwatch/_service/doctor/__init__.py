"""Checks what `serve` would need with these settings. It changes no data and joins no group."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from groundwatch._core.errors import UserError
from groundwatch._core.settings import Settings
from groundwatch._service.doctor import judges, machine
from groundwatch._service.doctor.finding import Finding, Note, failed, ok


def examine(settings: Settings) -> Iterator[Finding]:
    checks: dict[str, Callable[[], Iterable[Note]]] = {
        "SQLite": machine.sqlite,
        "data": partial(machine.data_folder, settings),
        "access": partial(machine.access, settings),
    }
    if settings.database:
        checks["database"] = partial(machine.database, settings)
    for name in ("otlp_http", "otlp_grpc", "web"):
        if getattr(settings, name):
            checks[name] = partial(machine.port, settings, name)
    if settings.kafka:
        checks["Kafka"] = partial(machine.kafka, settings)
    if settings.notify:
        checks["notify"] = partial(_addresses, settings)
    for choice in settings.judge:
        checks[f"judge {choice.name}"] = partial(judges.trial, choice.name, settings)
    for name, check in checks.items():
        try:
            for note in check():
                yield Finding(name, *note)
        except UserError as error:
            yield Finding(name, *failed(str(error)))
        except Exception as error:
            # The other checks still have something to say. No user's text has been read.
            yield Finding(name, *failed(f"{type(error).__name__}: {error}"))


def _addresses(settings: Settings) -> Iterator[Note]:
    from groundwatch.exporters import open_channels

    for channel in open_channels(settings):
        yield ok(f"{channel.name} is well formed: `groundwatch notify` sends it a test message")
