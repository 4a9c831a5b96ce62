"""Fetches Kafka with Maven and PostgreSQL with micromamba, and builds the Collector with Go."""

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
_POSTGRES_VERSION = 18
# For root it runs as another user, who cannot read root's home.
POSTGRES = (Path("/var/cache/groundwatch") if os.geteuid() == 0 else _CACHE) / (
    f"postgresql-{_POSTGRES_VERSION}"
)


def install_postgres():
    """In place, since conda writes the path into the programs."""
    if (POSTGRES / "complete").exists():
        return
    if not shutil.which("micromamba"):
        sys.exit("cannot fetch PostgreSQL: micromamba is not installed")
    shutil.rmtree(POSTGRES, ignore_errors=True)
    command = ["micromamba", "create", "--quiet", "--yes", "--prefix", POSTGRES]
    command += ["--channel", "conda-forge", f"postgresql={_POSTGRES_VERSION}"]
    if subprocess.run(command, umask=0o022).returncode:
        sys.exit("cannot fetch PostgreSQL: micromamba failed, see above")
    (POSTGRES / "complete").touch()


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
