"""The shim's CPU for one request, beside three bare SDK spans with the same attributes.

python -m benchmarks.shim
"""

import time
from statistics import median

from opentelemetry.sdk.trace import SpanProcessor, TracerProvider

import groundwatch as gw

TARGET = 1.5
QUESTION = "How many days of paid leave do employees receive?"
ANSWER = "Full-time employees receive 25 days of paid leave each year. " * 5
DOCUMENTS = [{"id": f"doc-{n}", "score": 0.5, "content": ANSWER * 3} for n in range(4)]


class LastThree(SpanProcessor):
    """No exporter: its cost is the same on both sides, and would only flatter the ratio."""

    spans = ()

    def on_end(self, span):
        self.spans = (*self.spans[-2:], span)


def with_shim():
    with gw.request(QUESTION, labels={"version": "v42"}, session_id="s"):
        with gw.retrieval(QUESTION) as step:
            step.record(DOCUMENTS)
        with gw.generation(model="gpt-4o-mini") as step:
            step.record(ANSWER, input_tokens=900, output_tokens=70)


def microseconds(request, repeats=300):
    started = time.process_time()
    for _ in range(repeats):
        request()
    return (time.process_time() - started) / repeats * 1e6


def main():
    provider, seen = TracerProvider(), LastThree()
    provider.add_span_processor(seen)
    gw.setup(tracer_provider=provider)
    with_shim()
    # The bare side gets its attributes ready-made, so the shim alone pays for writing JSON.
    retrieval, chat, root = ({"name": s.name, "attributes": dict(s.attributes)} for s in seen.spans)
    tracer = provider.get_tracer("bare")

    def bare():
        with tracer.start_as_current_span(**root):
            with tracer.start_as_current_span(**retrieval):
                pass
            with tracer.start_as_current_span(**chat):
                pass

    rounds = [(microseconds(with_shim), microseconds(bare)) for _ in range(31)]
    shim, sdk = map(median, zip(*rounds, strict=True))
    ratio = median(ours / theirs for ours, theirs in rounds)
    print(f"shim {shim:.0f} µs, bare SDK {sdk:.0f} µs: {ratio:.2f} times (target {TARGET})")


if __name__ == "__main__":
    main()
