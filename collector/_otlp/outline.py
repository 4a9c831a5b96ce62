"""OTLP requests parsed down to the trace id and name of each span or log record, and no further.

Sampling needs only the ids, and most of the cost of parsing lies in the attributes. The messages
here lack every other field of a span or record, so protobuf keeps those as bytes, to be parsed if
the trace is sampled.
"""

from functools import cache
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from google.protobuf.descriptor import Descriptor
from google.protobuf.message import Message


@cache
def outline_of(request: type[Message], item: type[Message] | None = None) -> Any:
    """A message type with the fields of `request`, but for an `item` of only `trace_id` and `name`.
    Its strings are bytes, which the parser does not check."""
    pool = descriptor_pool.DescriptorPool()
    for file in _with_dependencies(request.DESCRIPTOR.file).values():
        copy = descriptor_pb2.FileDescriptorProto.FromString(file.serialized_pb)
        for message in copy.message_type:
            if item and f"{copy.package}.{message.name}" == item.DESCRIPTOR.full_name:
                kept = [field for field in message.field if field.name in ("trace_id", "name")]
                message.CopyFrom(descriptor_pb2.DescriptorProto(name=message.name, field=kept))
            for field in message.field:
                if field.type == field.TYPE_STRING:
                    field.type = field.TYPE_BYTES
        pool.Add(copy)
    descriptor: Descriptor = pool.FindMessageTypeByName(request.DESCRIPTOR.full_name)
    return message_factory.GetMessageClass(descriptor)


def _with_dependencies(file: Any) -> dict[str, Any]:
    """By name, each after those that it imports."""
    files: dict[str, Any] = {}
    for dependency in file.dependencies:
        files |= _with_dependencies(dependency)
    return files | {file.name: file}
