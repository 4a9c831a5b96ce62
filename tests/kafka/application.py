"""A RAG application on the shim: `python -m tests.kafka.application SETUP_AS_JSON`.

Each line on stdin is a command, and is answered by a line of JSON.
"""

import json
import os
import sys

from opentelemetry import trace

import groundwatch as gw
from tests.running import PASSAGE, QUESTION


def ask(count=1, padding=0):
    """Gives the trace ids."""
    trace_ids = []
    for _ in range(count):
        with gw.request(QUESTION):
            trace_ids.append(f"{trace.get_current_span().get_span_context().trace_id:032x}")
            for _ in range(padding):
                attributes = {"noise": os.urandom(200_000).hex()}
                trace.get_tracer("other").start_span("step", attributes=attributes).end()
            with gw.retrieval(QUESTION) as step:
                step.record([PASSAGE])
            with gw.generation(model="gpt-4o-mini") as step:
                step.record(PASSAGE)
    return trace_ids


def ask_in_child():
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    ask()
    sys.exit()


if __name__ == "__main__":
    gw.setup(service="depot", **json.loads(sys.argv[1]))
    commands = {
        "ask": ask,
        "ask_in_child": ask_in_child,
        "feedback": gw.feedback,
        "flush": gw.flush,
    }
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(commands[name](*arguments)), flush=True)
