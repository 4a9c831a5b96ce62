"""A real Prometheus on loopback."""

import subprocess
import tempfile
from pathlib import Path

import httpx
import yaml

from tests.support import eventually, free_port, program


def scraping(*services):
    """A configuration that scrapes `tests.running.Service`s every second."""
    targets = [service.settings["web"] for service in services]
    return {
        "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
        "scrape_configs": [{"job_name": "groundwatch", "static_configs": [{"targets": targets}]}],
    }


class Prometheus:
    """`with Prometheus(tmp_path, scraping(service)) as prometheus:`"""

    def __init__(self, folder, config, binary=None):
        self.binary = binary or program("prometheus", "apt-get install prometheus")
        self.folder = Path(tempfile.mkdtemp(dir=folder))
        (self.folder / "prometheus.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
        self.address = f"127.0.0.1:{free_port()}"
        self.client = httpx.Client(base_url=f"http://{self.address}", timeout=60)

    def __enter__(self):
        with (self.folder / "log").open("wb") as log:
            self.process = subprocess.Popen(
                [
                    self.binary,
                    f"--config.file={self.folder / 'prometheus.yml'}",
                    f"--storage.tsdb.path={self.folder / 'tsdb'}",
                    f"--web.listen-address={self.address}",
                    "--enable-feature=exemplar-storage",
                ],
                stdout=log,
                stderr=log,
            )
        try:
            eventually(self._ready)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.client.close()

    def _ready(self):
        assert self.process.poll() is None, (self.folder / "log").read_text(encoding="utf-8")
        try:
            return self.client.get("/-/ready").status_code == 200
        except httpx.TransportError:
            return False

    def api(self, path, **parameters):
        response = self.client.get(f"/api/v1/{path}", params=parameters)
        assert response.is_success, response.text
        return response.json()["data"]

    def query(self, expression):
        """(labels, value) for each series."""
        found = self.api("query", query=expression)["result"]
        return [(each["metric"], float(each["value"][1])) for each in found]

    def value(self, expression):
        """The value of a query for one series, or None while there is none."""
        found = self.query(expression)
        assert len(found) <= 1, found
        return found[0][1] if found else None
