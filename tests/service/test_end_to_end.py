"""Shim, real SDK, service and real Prometheus together."""

import json
import subprocess
import sys
from statistics import fmean

import pytest

from tests.prometheus import Prometheus, scraping
from tests.running import Service
from tests.shim.application import DEPOT
from tests.support import ROOT, eventually, json_lines, labelled_rows, run


def send_through_shim(folder, rows, *, env=None, **setup):
    file = folder / "sent.json"
    file.write_text(json.dumps(rows))
    command = [sys.executable, "-m", "tests.shim.application", json.dumps(setup), file]
    return subprocess.check_output(command, cwd=ROOT, env=env, text=True).split()


@pytest.mark.parametrize("protocol", ["http/protobuf", "grpc"])
def test_labelled_rows_score_the_same_live_as_offline(tmp_path, protocol):
    rows = labelled_rows("mtrag") + labelled_rows("jhars-ja")
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    offline = json_lines(run("score", tmp_path / "rows.jsonl", "--format", "jsonl").stdout)
    with Service(tmp_path) as service, Prometheus(tmp_path, scraping(service)) as prometheus:
        endpoint = service.grpc_address if protocol == "grpc" else service.otlp_url
        ids = send_through_shim(tmp_path, rows, service="s", endpoint=endpoint, protocol=protocol)
        eventually(lambda: prometheus.value("sum(groundwatch_traces_total)") == len(rows), 240)

        results = service.results()
        assert sorted(result["id"] for result in results) == sorted(ids)
        live = {result["id"]: result for result in results}
        for trace_id, expected in zip(ids, offline, strict=True):
            for part in ("scores", "unscored", "claims", "diagnosis"):
                assert live[trace_id][part] == expected[part], expected["id"]

        for metric in ("faithfulness", "hallucination_risk", "context_relevance", "abstained"):
            scores = [each["scores"][metric] for each in offline if metric in each["scores"]]
            lower, mean, upper, count = (
                prometheus.value(f'groundwatch_score_{part}{{metric="{metric}"}}')
                for part in ("mean_lower", "mean", "mean_upper", "count")
            )
            assert (mean, count) == (pytest.approx(fmean(scores)), len(scores))
            assert lower < mean < upper
        exemplars = prometheus.api("query_exemplars", query="groundwatch_score_bucket")
        linked = {each["labels"]["trace_id"] for found in exemplars for each in found["exemplars"]}
        assert linked
        assert linked <= set(ids)


@pytest.mark.parametrize(("upstream", "requests"), [(1, 1500), (0.1, 15_000)])
def test_a_tenth_is_scored_also_behind_a_head_sampler(tmp_path, upstream, requests):
    env = {
        "OTEL_TRACES_SAMPLER": "parentbased_traceidratio",
        "OTEL_TRACES_SAMPLER_ARG": str(upstream),
    }
    with Service(tmp_path, "--sample", 0.1) as service:
        send_through_shim(tmp_path, [DEPOT] * requests, env=env, endpoint=service.otlp_url)
        eventually(lambda: service.total("groundwatch_queue_depth") == 0)
        arrived = service.total("groundwatch_spans_received_total") / 3
        results = service.results()
    # Five standard deviations.
    assert arrived == pytest.approx(1500, abs=190)
    assert len(results) / arrived == pytest.approx(0.1, abs=0.04)
    assert {result["sample"] for result in results} == {0.1}
