"""Plain data to compressed JSON, and back."""

import dataclasses
import json
import threading
from typing import Any

import orjson
import zstandard

from groundwatch._core.serialization import to_json

# A row is too short to learn its field names from, so the compressor is shown them first. This is
# part of the format: with one byte changed, nothing that is stored can be read.
_DICTIONARY = zstandard.ZstdCompressionDict(
    b'"history":[{"role":"user","text":""},{"role":"assistant","text":""}],"tool_calls":[{"name":"'
    b'","arguments":{"query":""},"result":"","in_passages":true}],"metadata":{"source":"https://'
    b'"usage":{"input_tokens":,"output_tokens":,"cost":0.0}}"citation_validity":1.0,"no_claims",'
    b'"supported":false,"context":null,"evidence":null,"evidence_start":null,"evidence_end":null,'
    b'"reason":"no passage names answer says , passage says copied from the passage"},'
    b'its words are in the passages"},the passage says this"},"diagnosis":"generation",'
    b'{"id":"","user_input":"","response":"","passages":[{"id":null,"score":null,"metadata":{},'
    b'"digest":""}],"passages_are_prompt":false,"citations":[],"history":[],"tool_calls":[],'
    b'"earlier_tool_calls":[],"reference":null,"service":"","time":"20Z","labels":{"version":"'
    b'"model":null,"session_id":null,"latency_seconds":0.,"input_tokens":null,"output_tokens":null,'
    b'"span_id":"","judge":"builtin","judge_version":"","time":"20Z","labels":{},"model":"'
    b'","sample":1.0,"scores":{"faithfulness":1.0,"hallucination_risk":0.,"answer_relevancy":0.'
    b',"context_relevance":0.,"context_utilization":1.0,"abstained":0,"superseded_context":0},'
    b'"unscored":{"citation_validity":"no_citations"},"claims":[{"start":0,"end":,"text":true,'
    b'"supported":true,"context":0,"evidence":true,"evidence_start":0,"evidence_end":,"reason":"'
    b'close to the passages\' wording, and its figures match"},{"start":"}],"passages":['
    b'{"useful":true,"relevance":0.},{"useful":false,"relevance":0.}],"diagnosis":"ok","usage":null}',
    zstandard.DICT_TYPE_RAWCONTENT,
)
_LEVEL = 5
"""A result is an eighth smaller than at the default. Higher levels only take longer."""


class _Codec(threading.local):
    """Neither of the two may be used by two threads at once."""

    def __init__(self) -> None:
        self.compress = zstandard.ZstdCompressor(_LEVEL, dict_data=_DICTIONARY).compress
        self.decompress = zstandard.ZstdDecompressor(_DICTIONARY).decompress


_codec = _Codec()


def pack(data: object) -> bytes:
    try:
        return _codec.compress(orjson.dumps(data))
    except TypeError:
        # orjson refuses half of a surrogate pair.
        return _codec.compress(json.dumps(data, ensure_ascii=False).encode(errors="surrogatepass"))


def unpack(packed: bytes) -> Any:
    """Raises `ValueError` for what `pack` did not make."""
    try:
        text = _codec.decompress(packed)
    except zstandard.ZstdError as error:
        raise ValueError(str(error)) from None
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        return json.loads(text)


def plain(record: object) -> Any:
    """A copy that has only JSON's types."""
    try:
        return orjson.loads(to_json(record))
    except TypeError:
        text = json.dumps(record, ensure_ascii=False, default=_one_level)
        return json.loads(text, parse_constant=lambda _: None)


def _one_level(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return orjson.loads(to_json(value))
