"""The traces that real libraries exported, kept outside the repository, and their right answers."""

import json

from tests.support import SHARED, shared

NAMES = sorted(path.parent.name for path in SHARED.glob("dialects/*/expected.json")) or ["absent"]


def files_of(name):
    folder = shared(f"dialects/{name}")
    return [path for path in (folder / "traces.json", folder / "logs.json") if path.exists()]


def expected_of(name):
    return json.loads(shared(f"dialects/{name}/expected.json").read_bytes())


def trace_id_of(name):
    document = json.loads(files_of(name)[0].read_bytes())
    return document["resourceSpans"][0]["scopeSpans"][0]["spans"][0]["traceId"]
