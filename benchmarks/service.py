"""What the service spends beside the judge, each figure against a yardstick from the same run.

python -m benchmarks.service ROWS.jsonl
"""

import itertools
import json
import resource
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median, quantiles

import grpc
import psutil
from google.protobuf.json_format import MessageToDict
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.running import Service, merged, rag_trace
from tests.support import json_lines, run

TRACES_A_REQUEST = 170
"""What fills an SDK's batch of 512 spans."""
REQUESTS_A_ROUND = 100
WARM_UP_ROUNDS, ROUNDS = 3, 10
TURNS = 8
EXPORT = "/opentelemetry.proto.collector.trace.v1.TraceService/Export"


def traces_from(rows, count):
    return [
        rag_trace(row["user_input"], row["retrieved_contexts"], row["response"])
        for row in itertools.islice(itertools.cycle(rows), count)
    ]


def bodies_of(traces):
    starts = range(0, len(traces), TRACES_A_REQUEST)
    return [merged(traces[n : n + TRACES_A_REQUEST]).SerializeToString() for n in starts]


def processes(service):
    main = psutil.Process(service.process.pid)
    return [main, *main.children(recursive=True)]


def cpu_by_process(service):
    """User and system time of the service, then of each worker."""
    return [sum(each.cpu_times()[:2]) for each in processes(service)]


def cpu_of(service):
    return sum(cpu_by_process(service))


def cpu_for(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def post_all(service, bodies):
    for body in bodies:
        service.post(body).raise_for_status()


def wait_until_idle(service):
    while service.total("groundwatch_queue_depth"):
        time.sleep(1)


def parse_and_read_ids(bodies):
    for body in bodies:
        for group in ExportTraceServiceRequest.FromString(body).resource_spans:
            for scoped in group.scope_spans:
                for span in scoped.spans:
                    _ = span.trace_id


def export_all(service, bodies):
    with grpc.insecure_channel(service.grpc_address) as channel:
        for body in bodies:
            channel.unary_unary(EXPORT)(body, timeout=60)


def rarely_sampled(rows, folder):
    with Service(folder, sample=0.001) as service:
        for protocol, send in {"HTTP": post_all, "gRPC": export_all}.items():
            rounds = [one_round(service, rows, send) for _ in range(WARM_UP_ROUNDS + ROUNDS)]
            ours, workers, yardstick = map(sum, zip(*rounds[WARM_UP_ROUNDS:], strict=True))
            spans = ROUNDS * REQUESTS_A_ROUND * 3 * TRACES_A_REQUEST
            print(
                f"at 0.1 % sampling over {protocol}: {ours / spans * 1e6:.2f} µs a span, parsing "
                f"and reading ids {yardstick / spans * 1e6:.2f} µs: {ours / yardstick:.2f} times "
                f"(target 3), of which {workers / yardstick:.2f} in judging the sampled traces"
            )


def one_round(service, rows, send):
    """CPU seconds of the whole service, of its workers alone, and of the yardstick."""

    def reading():
        seconds = cpu_by_process(service)
        return sum(seconds), sum(seconds[1:])

    # New ids each time, so that the sampled traces are stored and scored, not dropped.
    bodies = bodies_of(traces_from(rows, REQUESTS_A_ROUND * TRACES_A_REQUEST))
    before = reading()
    send(service, bodies)
    time.sleep(1)  # For the last traces to be scored.
    spent = [after - start for start, after in zip(before, reading(), strict=True)]
    return *spent, cpu_for(lambda: parse_and_read_ids(bodies))


def cpu_of_score(rows, count, folder):
    file = folder / "rows.jsonl"
    repeated = itertools.islice(itertools.cycle(rows), count)
    file.write_text("".join(json.dumps({**row, "id": n}) + "\n" for n, row in enumerate(repeated)))
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    run("score", file, "--format", "jsonl", env={"GROUNDWATCH_WORKERS": "1"}).check_returncode()
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def fully_sampled(rows, folder):
    """In turns, since the speed of shared cores drifts and the figure is a difference."""
    count = 8 * len(rows)
    with Service(folder) as service:
        # Both sides leave out their start-up and a first pass over the rows.
        post_all(service, bodies_of(traces_from(rows, len(rows))))
        wait_until_idle(service)
        early_scrape = scrape_seconds(service)
        turns = [one_turn(service, rows, count, folder) for _ in range(TURNS)]
        late_scrape = scrape_seconds(service)
    ours, scoring, yardstick, seconds, sent = (
        sum(column) / (TURNS * count) for column in zip(*turns, strict=True)
    )
    each_turn = " ".join(f"{(turn[0] - turn[1]) / turn[2]:.1f}" for turn in turns)
    traces = TURNS * count + len(rows)
    stored = sum(file.stat().st_size for file in service.data.glob("*.db"))
    print(
        f"all sampled: {ours * 1e3:.2f} ms a trace, of which `score` takes "
        f"{scoring * 1e3:.2f} ms; MessageToDict {yardstick * 1e3:.3f} ms; "
        f"the rest is {(ours - scoring) / yardstick:.1f} times that (target 10)\n"
        f"  in each turn: {each_turn}\n"
        f"  {1 / seconds:.0f} traces a second with one worker; {sent / 1e3:.1f} kB a trace sent, "
        f"{stored / traces / 1e3:.1f} kB on disk\n"
        f"  a scrape with {traces // len(rows)} times the history: "
        f"{late_scrape / early_scrape:.2f} times as long"
    )


def one_turn(service, rows, count, folder):
    """CPU seconds of the service, of `score` and of the yardstick; wall seconds; bytes sent."""
    traces = traces_from(rows, count)
    bodies = bodies_of(traces)
    scoring = cpu_of_score(rows, count + len(rows), folder) - cpu_of_score(rows, len(rows), folder)
    before, started = cpu_of(service), time.monotonic()
    post_all(service, bodies)
    wait_until_idle(service)
    ours, seconds = cpu_of(service) - before, time.monotonic() - started
    yardstick = cpu_for(lambda: [MessageToDict(trace) for trace in traces])
    return ours, scoring, yardstick, seconds, sum(map(len, bodies))


def seconds_for(service, path):
    started = time.perf_counter()
    service.web.get(path).raise_for_status()
    return time.perf_counter() - started


def scrape_seconds(service):
    return median(seconds_for(service, "/metrics") for _ in range(31))


def under_load(rows, folder):
    bodies = bodies_of(traces_from(rows, 60 * TRACES_A_REQUEST))
    waits = {"/healthz": [], "/metrics": []}
    with Service(folder, workers=None) as service:
        sender = threading.Thread(target=post_all, args=(service, bodies))
        sender.start()
        while sender.is_alive() or service.total("groundwatch_queue_depth"):
            for path, seconds in waits.items():
                seconds.append(seconds_for(service, path))
            time.sleep(0.05)
        for path, seconds in waits.items():
            idle = median(seconds_for(service, path) for _ in range(31))
            print(
                f"{path} under full load: median {median(seconds) * 1e3:.0f} ms, 95th percentile "
                f"{quantiles(seconds, n=20)[-1] * 1e3:.0f} ms; idle {idle * 1e3:.1f} ms"
            )


def main():
    rows = json_lines(Path(sys.argv[1]).read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        for measure in (rarely_sampled, fully_sampled, under_load):
            measure(rows, Path(folder))


if __name__ == "__main__":
    main()
