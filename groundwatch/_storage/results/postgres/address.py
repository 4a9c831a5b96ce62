"""Reads a connection URL. No message quotes it, since any part of a mistyped one may be the
password."""

import re
from dataclasses import dataclass, field

import psycopg
from psycopg.conninfo import conninfo_to_dict

from groundwatch._core.errors import UserError

_SCHEME = re.compile(r"postgres(ql)?(\+\w+)?://", re.IGNORECASE)
_EXPECTED = "expected postgresql://USER:PASSWORD@HOST:PORT/NAME"
_UNREADABLE = (
    f"the database URL cannot be read: {_EXPECTED}, with only libpq's parameters after a ?."
    " In a password, write @ as %40, / as %2F, & as %26, % as %25 and a space as %20"
)
_DEFAULTS = {
    "fallback_application_name": "groundwatch",
    "connect_timeout": "5",
    # A peer that has vanished is given up after about 20 s.
    "keepalives_idle": "5",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
}


@dataclass(frozen=True)
class Address:
    name: str
    """For messages: the host, the port and the database."""
    parameters: dict[str, str] = field(repr=False)


def parse_address(url: str) -> Address:
    if not (scheme := _SCHEME.match(url := url.strip())):
        raise UserError(f"the database is not a PostgreSQL URL: {_EXPECTED}")
    rest = url[scheme.end() :]
    try:
        given = {key: str(value) for key, value in conninfo_to_dict(f"postgres://{rest}").items()}
    except (psycopg.Error, UnicodeError):
        given = None
    if given is None or _is_misread(rest, given):
        raise UserError(_UNREADABLE)
    place = ":".join(given[key] for key in ("host", "port") if key in given)
    name = f"postgresql://{place}/{given.get('dbname', '')}"
    return Address(name, {**_DEFAULTS, **given, "client_encoding": "UTF8"})


def _is_misread(rest: str, given: dict[str, str]) -> bool:
    """libpq parts a URL at the first @ or /, also in a password, and then quotes the pieces."""
    return bool(
        "\0" in rest
        or "@" in given.get("host", "") + given.get("dbname", "")
        or not re.fullmatch(r"[0-9,]*", given.get("port", ""))
        or re.match(r"[^/@]*[?&]password=[^/@]*@", rest)
    )
