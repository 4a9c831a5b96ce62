import re
import socket
from pathlib import Path
from typing import Literal, Self

from pydantic import (
    ByteSize,
    Field,
    FilePath,
    HttpUrl,
    PositiveInt,
    SecretStr,
    field_validator,
    model_validator,
)

from groundwatch._core.settings.section import Section
from groundwatch._core.settings.types import Fraction, HostPort, ListenAddress, Names, Seconds

_MIB = 2**20
_IDLE_SECONDS = 600
_OUR_LABELS = frozenset(
    {"metric", "service_name", "judge", "judge_version", "le", "direction", "diagnosis"}
    | {"job", "instance"}
)


class ListeningSettings(Section):
    """Ports and access"""

    otlp_http: ListenAddress = HostPort("127.0.0.1", 4318)
    """Where OTLP over HTTP is received, or `off`."""
    otlp_grpc: ListenAddress = HostPort("127.0.0.1", 4317)
    """Where OTLP over gRPC is received, or `off`."""
    web: ListenAddress = HostPort("127.0.0.1", 9464)
    """Where `/metrics`, the health routes, the page and the API are served."""
    public_url: HttpUrl | None = None
    """The address at which people reach this replica's web port. Links in alerts use it."""
    ingest_token: SecretStr | None = Field(None, min_length=1)
    """The bearer token that OTLP senders must present."""
    web_token: SecretStr | None = Field(None, min_length=1)
    """The bearer token for the web port. A browser asks for it as the password."""
    allow_unauthenticated: bool = False
    """Allows listening beyond loopback without a token."""
    tls_cert: FilePath | None = None
    """A PEM certificate chain. With `tls_key`, all three ports speak TLS."""
    tls_key: FilePath | None = None
    """The certificate's PEM key, without a passphrase."""

    @property
    def page_url(self) -> str:
        """The start of links to this replica, without a final slash."""
        if self.public_url or self.web is None:
            return str(self.public_url or "").rstrip("/")
        everywhere = self.web.host in ("0.0.0.0", "::")
        address = HostPort(socket.gethostname(), self.web.port) if everywhere else self.web
        return f"{'https' if self.tls_cert else 'http'}://{address}"

    @model_validator(mode="after")
    def _whole_key_pair(self) -> Self:
        if (self.tls_cert is None) != (self.tls_key is None):
            raise ValueError("tls_cert and tls_key go together")
        return self


class QueueSettings(Section):
    """Sampling, assembly and limits"""

    sample: Fraction = 1.0
    """The fraction of traces to score."""
    sample_salt: str = "groundwatch"
    """Mixed into the hash that samples. Give every replica the same one."""
    trace_settle: Seconds = 7
    """How long a trace waits for stragglers after its root span. SDKs export every 5 s."""
    trace_max_age: Seconds = 300
    """How long a trace with no root span may be silent before it is read. If it proves unfinished,
    it is closed after three times as long."""
    trace_max_duration: Seconds = 4 * 3600
    """How long a trace that still gets spans stays open."""
    worker_timeout: Seconds = Field(120, gt=0)
    """A worker that spends longer on one batch of traces is replaced."""
    check_timeout: Seconds = Field(10, gt=0)
    """The longest that `/api/check` waits for a judge. A request may ask for less."""
    max_backlog: Seconds = Field(600, gt=0)
    """A complete trace that has waited longer than this for a judge is shed."""
    max_queue_size: ByteSize = Field(ByteSize(2048 * _MIB), gt=0)
    """Bytes of spans waiting on disk, past which senders get 503."""
    max_body_size: ByteSize = Field(ByteSize(64 * _MIB), gt=0, lt=2**31)
    """The largest OTLP request, before and after decompression."""
    max_trace_size: ByteSize = Field(ByteSize(32 * _MIB), gt=0)
    """The largest trace, in bytes of protobuf."""
    max_trace_spans: PositiveInt = 20_000
    """The most spans and log records in one trace."""
    shutdown_grace: Seconds = 20
    """How long scoring goes on after SIGTERM. What is left stays queued for the next start."""
    takeover_after: Seconds = Field(15, ge=1)
    """On a shared database, how long a replica may be silent before another takes its jobs."""


class StorageSettings(Section):
    """Storage"""

    data: Path = Path("groundwatch-data")
    """The data directory, on a local file system. With `database` it holds only the spool."""
    database: SecretStr | None = None
    """`postgresql://USER:PASSWORD@HOST/NAME` keeps the results there, for all replicas."""
    store_text: Literal["full", "redacted", "none"] = "full"
    """What is kept of questions, passages and answers once they are scored."""
    retention: Seconds = Field(30 * 86400, gt=0)
    """How long results are kept."""
    retention_size: ByteSize = Field(ByteSize(10240 * _MIB), gt=0)
    """The oldest results are deleted to keep the stored ones under this size."""

    @property
    def database_url(self) -> str | None:
        return self.database.get_secret_value() if self.database else None

    @field_validator("data")
    @classmethod
    def _not_a_url(cls, data: Path) -> Path:
        """Or a folder would be named after the password."""
        if re.match(r"postgres[\w+]*:[/\\]", str(data), re.IGNORECASE):
            raise ValueError("expected a folder: give a PostgreSQL URL as --database")
        return data


class ExportSettings(Section):
    """Series and events"""

    window: Seconds = Field(3600, ge=1)
    """The sliding window of the mean and coverage gauges."""
    metric_labels: Names = ("version", "model")
    """The labels of a trace that become labels of its series. `model` is the answering model."""
    max_services: PositiveInt = 50
    """Service names beyond this many are exported as `other`."""
    max_label_values: PositiveInt = 20
    """A service's values of one label beyond this many are exported as `other`."""
    max_label_sets: PositiveInt = 50
    """A service's combinations of label values beyond this many are exported as `other`."""
    max_series: int = Field(10_000, ge=1000)
    """The budget of series on `/metrics`. Label values that do not fit are exported as `other`."""
    label_expiry: Seconds = Field(3 * 86400, gt=0)
    """A service name or label value that has been idle this long gives up its series and place."""
    events_endpoint: HttpUrl | None = None
    """An OTLP/HTTP base address that gets every score as a `gen_ai.evaluation.result` event."""
    events_headers: dict[str, SecretStr] = Field(default_factory=dict)
    """Headers to send there."""

    @property
    def idle_seconds(self) -> float:
        """A label value that has had no traffic for this long gives way to a new one."""
        return min(self.window, self.label_expiry, _IDLE_SECONDS)

    @field_validator("metric_labels")
    @classmethod
    def _usable_in_prometheus(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if not re.fullmatch(r"[a-zA-Z][a-zA-Z0-9_]*", name):
                raise ValueError(f"{name!r} must be made of ASCII letters, digits and underscores")
            if name in _OUR_LABELS:
                raise ValueError(f"{name!r} is taken by groundwatch or Prometheus")
        return names


class ServiceSettings(ListeningSettings, QueueSettings, StorageSettings, ExportSettings):
    pass
