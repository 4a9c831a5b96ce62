"""The OpenTelemetry Collector, running deploy/otel-collector.yaml on loopback."""

import json
import os

import httpx

from tests.servers.install import COLLECTOR, HOW_TO_INSTALL
from tests.servers.server import Server, listens
from tests.support import ROOT, free_port, missing


class Collector(Server):
    """Keywords are merged into the configuration of the Kafka exporter."""

    def __init__(self, folder, kafka, **exporter):
        if not COLLECTOR.exists():
            missing(f"needs the OpenTelemetry Collector: {HOW_TO_INSTALL}")
        super().__init__(folder)
        self._broker = kafka.address
        self._overrides = {
            "exporters": {"kafka": exporter},
            "service": {"telemetry": {"metrics": {"level": "none"}}},
        }
        self.http_address = f"127.0.0.1:{free_port()}"
        self.grpc_address = f"127.0.0.1:{free_port()}"
        self.url = f"http://{self.http_address}"

    def start(self):
        command = [COLLECTOR, "--config", ROOT / "deploy" / "otel-collector.yaml"]
        command += ["--config", f"yaml:{json.dumps(self._overrides)}"]
        env = {
            **os.environ,
            "KAFKA_BROKER": self._broker,
            "OTLP_HTTP_ADDRESS": self.http_address,
            "OTLP_GRPC_ADDRESS": self.grpc_address,
        }
        return self._launch(command, lambda: listens(self.http_address), env=env)

    def post(self, request, path="/v1/traces"):
        headers = {"Content-Type": "application/x-protobuf"}
        body = request.SerializeToString()
        httpx.post(self.url + path, content=body, headers=headers, timeout=60).raise_for_status()
