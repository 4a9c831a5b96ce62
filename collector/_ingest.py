"""The one way in: HTTP, gRPC and Kafka all hand their requests to `Ingest`."""

import logging
import threading
import time
from collections.abc import Sequence

from prometheus_client import CollectorRegistry, Counter

from groundwatch._core.logs import RateLimitedLog
from groundwatch._core.losses import REFUSALS, LossLog
from groundwatch._core.sampling import Sampler
from groundwatch._core.settings import Settings
from groundwatch._storage import (
    HELD,
    Arrivals,
    Fragment,
    OpenTrace,
    RefusedTrace,
    Root,
    Spool,
    StoreDamagedError,
    StoreUnavailableError,
)
from groundwatch.collector._assembly import TraceAssembler
from groundwatch.collector._otlp.batches import Batch, split
from groundwatch.collector._otlp.decoding import Encoding, Signal, UndecodableError, decode
from groundwatch.collector._otlp.parts import TooLargeError


class BusyError(Exception):
    """Nothing of the request was taken, and sending it again later may work."""


class Ingest:
    def __init__(self, spool: Spool, settings: Settings, registry: CollectorRegistry) -> None:
        self._spool = spool
        self._assembler = TraceAssembler(settings)
        self._settings = settings
        self._losses = LossLog()
        self._errors = RateLimitedLog(logging.getLogger(__name__), logging.ERROR)
        self._sampler = Sampler(settings.sample, settings.sample_salt)
        # A decoded request takes several times its size, and the work holds the GIL anyway.
        self._one_at_a_time = threading.Lock()
        self._received = {
            "traces": Counter(
                "groundwatch_spans_received", "Spans, sampled or not.", registry=registry
            ),
            "logs": Counter(
                "groundwatch_log_records_received", "Log records, kept or not.", registry=registry
            ),
        }
        self._dropped = Counter(
            "groundwatch_spans_dropped",
            "Spans and log records that were late, invalid, or past a trace's limits.",
            ["reason"],
            registry=registry,
        )
        self._refused = Counter(
            "groundwatch_requests_refused",
            "OTLP requests not taken.",
            ["reason"],
            registry=registry,
        )
        for reason in REFUSALS:
            self._refused.labels(reason)
        for reason in ("late", "invalid", "over_limit"):
            self._dropped.labels(reason)

    def count_refusal(self, reason: str) -> None:
        self._refused.labels(reason).inc()
        self._losses.refused(reason)

    def receive(self, body: bytes, signal: Signal, encoding: Encoding) -> int:
        """`prepare` and `accept` for one request."""
        with self._one_at_a_time:
            return self.accept([self.prepare(body, signal, encoding)])

    def prepare(self, body: bytes, signal: Signal, encoding: Encoding) -> Batch:
        """Decodes and samples. Raises `UndecodableError` or `TooLargeError`, and counts it."""
        try:
            request = decode(body, signal, encoding, self._sampler.keeps)
            return split(request, self._sampler.keeps, self._settings.max_body_size)
        except UndecodableError:
            self.count_refusal("undecodable")
            raise
        except TooLargeError:
            self.count_refusal("too_large")
            raise

    def accept(self, batches: Sequence[Batch], *, hold: bool = False) -> int:
        """Puts what was sampled on disk, all of it or, with `BusyError`, none.

        Returns the number of spans that were rejected for good. `hold` keeps the traces from the
        workers until the caller, who has a clock of its own, releases them.
        """
        dropped = {"late": 0, "over_limit": 0, "invalid": sum(each.invalid for each in batches)}
        if any(batch.fragments or batch.feedback for batch in batches):
            self._write(batches, dropped, hold)
        for batch in batches:
            self._received[batch.signal].inc(batch.received)
        for reason, spans in dropped.items():
            if spans:
                self._dropped.labels(reason).inc(spans)
        return dropped["invalid"] + dropped["over_limit"]

    def _write(self, batches: Sequence[Batch], dropped: dict[str, int], hold: bool) -> None:
        fragments = [fragment for batch in batches for fragment in batch.fragments]
        try:
            with self._spool.receiving(sum(len(each.payload) for each in fragments)) as arrivals:
                if arrivals.waiting_bytes() >= self._settings.max_queue_size:
                    self.count_refusal("queue_full")
                    raise BusyError("the queue is full")
                traces = self._assemble(arrivals, fragments, dropped)
                arrivals.save(map(_held, traces) if hold else traces)
                for feedback in (each for batch in batches for each in batch.feedback):
                    arrivals.add_feedback(feedback)
        except StoreUnavailableError as error:
            self.count_refusal("disk")
            self._errors.write("requests are being refused (disk): %s", error)
            damaged = isinstance(error, StoreDamagedError)
            cause = "the database is damaged" if damaged else "the disk cannot be written"
            raise BusyError(cause) from error

    def _assemble(
        self, arrivals: Arrivals, fragments: Sequence[Fragment], dropped: dict[str, int]
    ) -> list[OpenTrace]:
        """The fragments' traces that are open afterwards."""
        trace_ids, now = {fragment.trace_id for fragment in fragments}, self._spool.clock.now()
        closed, traces = arrivals.closed_among(trace_ids), arrivals.open_among(trace_ids)
        for fragment in fragments:
            trace_id = fragment.trace_id
            if trace_id in closed:
                dropped["late"] += fragment.spans
            elif arrivals.add_fragment(fragment):
                trace = self._assembler.extended(traces.pop(trace_id, None), fragment, now)
                if outcome := self._assembler.limit_passed(trace):
                    arrivals.refuse(RefusedTrace(trace_id, trace.service, outcome), time.time())
                    closed.add(trace_id)
                    dropped["over_limit"] += fragment.spans
                else:
                    traces[trace_id] = trace
        return list(traces.values())


def _held(trace: OpenTrace) -> OpenTrace:
    return trace._replace(due=HELD, deadline=HELD, root=int(Root.NONE))
