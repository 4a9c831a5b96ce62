"""OTLP over gRPC."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NoReturn

import grpc
from google.protobuf.duration_pb2 import Duration
from google.rpc import code_pb2, error_details_pb2, status_pb2

from groundwatch._core.auth import is_authorized
from groundwatch._core.memory import release_freed_memory
from groundwatch._core.settings import Settings
from groundwatch.collector._ingest import BusyError, Ingest
from groundwatch.collector._otlp.decoding import Signal, UndecodableError
from groundwatch.collector._otlp.parts import TooLargeError
from groundwatch.collector._otlp.responses import RETRY_AFTER_SECONDS, UPLOAD_SECONDS, success
from groundwatch.collector._receivers.deadlines import Deadlines
from groundwatch.collector._receivers.turns import Turns

_SERVICES: dict[str, Signal] = {
    "opentelemetry.proto.collector.trace.v1.TraceService": "traces",
    "opentelemetry.proto.collector.logs.v1.LogsService": "logs",
}
_THREADS = 16
_READ_AHEAD_BYTES = 2**19
_LARGE_BYTES = 2**23


def otlp_server(ingest: Ingest, settings: Settings) -> grpc.Server:
    """A server with no port yet."""
    server = grpc.server(
        ThreadPoolExecutor(_THREADS, thread_name_prefix="otlp-grpc"),
        options=[
            ("grpc.max_receive_message_length", int(settings.max_body_size)),
            # Otherwise gRPC widens each stream's window, and buffers requests that nobody has read.
            ("grpc.http2.bdp_probe", 0),
            ("grpc.http2.lookahead_bytes", _READ_AHEAD_BYTES),
            # Otherwise a second process binds the same port without a word, and takes half.
            ("grpc.so_reuseport", 0),
        ],
    )
    receiver = _Receiver(ingest, settings)
    for service, signal in _SERVICES.items():
        # On the wire a unary request is a stream of one, which lets us choose when to read it.
        # No deserializer: `Ingest` decodes, so that broken protobuf is counted as over HTTP.
        export: grpc.RpcMethodHandler[bytes, bytes] = grpc.stream_unary_rpc_method_handler(
            partial(receiver.export, signal)
        )
        server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(service, {"Export": export})]
        )
    return server


class _Receiver:
    def __init__(self, ingest: Ingest, settings: Settings) -> None:
        self._ingest = ingest
        self._token = settings.ingest_token
        self._turns = Turns(partial(ingest.count_refusal, "busy"))
        self._deadlines = Deadlines()

    def export(
        self, signal: Signal, stream: Iterator[bytes], context: grpc.ServicerContext
    ) -> bytes:
        authorization = dict(context.invocation_metadata()).get("authorization", "")
        if not is_authorized(str(authorization), self._token):
            self._ingest.count_refusal("unauthorized")
            context.abort(grpc.StatusCode.UNAUTHENTICATED, "a valid bearer token is required")
        try:
            return success(signal, self._take(signal, stream, context)).SerializeToString()
        except UndecodableError as error:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, str(error))
        except TooLargeError as error:
            context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, str(error))
        except BusyError as error:
            _ask_to_retry(context, str(error))

    def _take(self, signal: Signal, stream: Iterator[bytes], context: grpc.ServicerContext) -> int:
        with self._turns.turn() as arrived:
            body = self._read(stream, context)
            arrived()
            if is_large := len(body) > _LARGE_BYTES:
                release_freed_memory()
            try:
                return self._ingest.receive(body, signal, "protobuf")
            finally:
                del body
                if is_large:
                    release_freed_memory()

    def _read(self, stream: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        """A stalled sender must not keep its place. OTLP has it retry a call that was cancelled."""
        with self._deadlines.within(UPLOAD_SECONDS, context.cancel):
            body = next(stream, None)
        if body is None:
            raise UndecodableError("the call holds no request")
        return body


def _ask_to_retry(context: grpc.ServicerContext, why: str) -> NoReturn:
    status = status_pb2.Status(code=code_pb2.UNAVAILABLE, message=why)
    delay = Duration(seconds=RETRY_AFTER_SECONDS)
    status.details.add().Pack(error_details_pb2.RetryInfo(retry_delay=delay))
    context.set_trailing_metadata((("grpc-status-details-bin", status.SerializeToString()),))
    context.abort(grpc.StatusCode.UNAVAILABLE, why)
