"""Tells the operator when traffic is refused or left unscored, and what to do about it."""

import logging

from groundwatch._core import series
from groundwatch._core.logs import RateLimitedLog
from groundwatch._core.reasons import REASONS

log = logging.getLogger(__name__)

_REFUSALS = {
    "undecodable": "they are not valid OTLP. Check the sender's protocol and compression",
    "too_large": "send smaller batches, or raise max_body_size",
    "media_type": "send application/x-protobuf or application/json, plain or in gzip or deflate",
    "unauthorized": "give the sender ingest_token, as the header `Authorization: Bearer TOKEN`",
    "busy": "too much arrives at once. Send smaller batches, or add replicas",
    "queue_full": "scoring is behind. Lower sample, add workers, or raise max_queue_size",
    "disk": None,  # The store's own error is logged.
}
_LOGGED = {series.SHED, "too_many_spans", "trace_too_large", "text_too_long", "judge_removed"}
REFUSALS = tuple(_REFUSALS)


class LossLog:
    """At most a line a minute for each reason. The counters say how many."""

    def __init__(self) -> None:
        self._log = RateLimitedLog(log)

    def refused(self, reason: str) -> None:
        if remedy := _REFUSALS[reason]:
            self._log.write("requests are being refused (%s): %s", reason, remedy, topic=reason)

    def unscored(self, reason: str, service: str, trace_id: str) -> None:
        """Other reasons are left to the extractor or judge that gave them."""
        if reason in _LOGGED:
            remedy = REASONS[reason].advice
            template = "traces are left unscored (%s), such as %s of %r: %s"
            self._log.write(template, reason, trace_id, service[:100], remedy, topic=reason)
