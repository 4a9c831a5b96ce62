from ._assembly import TraceAssembler
from ._extraction import extract, session_of
from ._extraction.report import report
from ._ingest import Ingest
from ._receivers.files import read_traces
from ._receivers.grpc import otlp_server
from ._receivers.http import otlp_app
from ._receivers.kafka import KafkaSource
from ._receivers.kafka.checking import count_partitions

__all__ = [
    "Ingest",
    "KafkaSource",
    "TraceAssembler",
    "count_partitions",
    "extract",
    "otlp_app",
    "otlp_server",
    "read_traces",
    "report",
    "session_of",
]
