"""The shim alone, in an application that the service could never be installed into."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.running import Service
from tests.shim import environments
from tests.support import ROOT, free_port

PROJECT = tomllib.loads((ROOT / "shim/pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture(scope="module")
def oldest(tmp_path_factory):
    return environments.oldest(tmp_path_factory.getbasetemp())


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    """By pip and with no extras, as the manual says: the Python, and what it held before."""
    python = environments.old_application(tmp_path_factory.getbasetemp())
    python.uv_pip("install", "pip")
    before = python.installed()
    source = environments.shim_source(tmp_path_factory.getbasetemp())
    python("-m", "pip", "install", "--no-compile", source, "protobuf<5")
    return python, before


def test_it_installs_without_changing_anything_and_is_scored(installation, tmp_path):
    python, before = installation
    after = python.installed()
    assert before.items() <= after.items()
    assert not after.keys() & {"groundwatch", "grpcio", "kafka-python", "orjson"}
    python("-m", "pip", "check")
    with Service(tmp_path) as service:
        done = python.application({"service": "old", "endpoint": service.otlp_url})
        service.wait_for_traces(1, service_name="old", outcome="scored")
        [result] = service.results()
        script = (
            "import groundwatch_shim as gw; print(gw.check('When?', ['At 9.'], 'At 11.').scores)"
        )
        checked = python("-c", script, GROUNDWATCH_CHECK_URL=service.otlp_url)
    assert "'faithfulness': 0.0" in checked.stdout
    assert (result["id"], result["scores"]["faithfulness"]) == (done.stdout.strip(), 1)


@pytest.mark.parametrize(
    ("extra", "package"),
    [("grpc", "opentelemetry-exporter-otlp-proto-grpc"), ("kafka", "kafka-python")],
)
def test_a_missing_extra_is_named_and_the_application_goes_on(installation, extra, package):
    address = f"127.0.0.1:{free_port()}"
    setup = {"kafka": address} if extra == "kafka" else {"endpoint": address, "protocol": "grpc"}
    [line] = installation[0].application(setup).stderr.splitlines()
    assert f"groundwatch-shim[{extra}]" in line
    assert package in line


def test_the_oldest_environment_has_the_versions_that_are_claimed(oldest):
    version = oldest("-c", "import sys; print(*sys.version_info[:2], sep='.')").stdout.strip()
    assert PROJECT["requires-python"] == f">={version}"
    installed = oldest.installed()
    extras = (each for extra in PROJECT["optional-dependencies"].values() for each in extra)
    for needed in map(Requirement, [*PROJECT["dependencies"], *extras]):
        [lowest] = (bound.version for bound in needed.specifier if bound.operator == ">=")
        assert installed[needed.name].startswith(f"{lowest}."), needed
    for kept in map(Requirement, environments.OLD_APPLICATION):
        assert installed[kept.name] in kept.specifier


def test_the_shims_own_tests_pass_there(oldest):
    files = [f"tests/shim/test_{name}.py" for name in ("steps", "streams", "values")]
    # Without the project's settings, which would put the checkout before the installed shim.
    alone = ["-c", "/dev/null", "--rootdir", "tests/shim", "--confcutdir", "tests/shim"]
    oldest("-m", "pytest", *alone, "-p", "no:cacheprovider", *files, PYTEST_ADDOPTS="")


def test_its_types_hold_there(oldest, tmp_path):
    options = ["--config-file", "shim/pyproject.toml", "--cache-dir", tmp_path]
    oldest("-m", "mypy", *options, "shim/groundwatch_shim")
