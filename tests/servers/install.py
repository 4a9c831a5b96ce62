"""Fetches Kafka with Maven and builds the Collector with Go, into the user's cache."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "groundwatch"
_POM = Path(__file__).with_name("pom.xml")
_MANIFEST = Path(__file__).parents[2] / "deploy" / "otel-collector-builder.yaml"

HOW_TO_INSTALL = "run `python -m tests.servers install`, which needs Java 17, Maven and Go"


def _place(name, recipe):
    """Named after the recipe, so that a new version is a new entry."""
    return _CACHE / f"{name}-{hashlib.sha256(recipe.read_bytes()).hexdigest()[:12]}"


KAFKA_JARS = _place("kafka", _POM)
COLLECTOR = _place("otelcol", _MANIFEST)


def install():
    fetch = ["mvn", "-B", "-q", "-f", _POM, "dependency:copy-dependencies"]
    _make(KAFKA_JARS, lambda work: [*fetch, f"-DoutputDirectory={work / 'jars'}"], "jars")
    release = re.search(r"otlpreceiver (\S+)", _MANIFEST.read_text(encoding="utf-8"))[1]
    build = ["go", "run", f"go.opentelemetry.io/collector/cmd/builder@{release}"]
    _make(COLLECTOR, lambda _: [*build, "--config", _MANIFEST], "otelcol-build/otelcol")


def _make(target, command_in, product):
    """The product moves into place only when it is whole."""
    if target.exists():
        return
    _CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=_CACHE) as folder:
        work = Path(folder)
        command = command_in(work)
        if not shutil.which(command[0]):
            sys.exit(f"cannot make {target.name}: {command[0]} is not installed")
        print(f"making {target}, which takes a few minutes", file=sys.stderr)
        if subprocess.run(command, cwd=work, env={**os.environ, "CGO_ENABLED": "0"}).returncode:
            sys.exit(f"cannot make {target.name}: {command[0]} failed, see above")
        (work / product).rename(target)
