"""No container engine is needed: the files are validated, and their settings really loaded."""

import json
import os
import re
import subprocess
import sys
import tomllib
from urllib.parse import urlsplit

import kubernetes_validate
import pytest
import trustme
import yaml

from groundwatch._core.errors import UserError
from groundwatch._core.settings import Settings, load_settings
from groundwatch._service.listeners import check_access
from tests.deploy.stack import DEPLOY, load, output_of
from tests.running import Service
from tests.support import ROOT, tool

DOCKERFILE = (DEPLOY / "Dockerfile").read_text(encoding="utf-8")
IMAGE_VARIABLES = dict(re.findall(r"(GROUNDWATCH_\w+)=(\S+)", DOCKERFILE))
CLOSING_SECONDS = 10


def settings_in_container(variables):
    """Raises where the service would refuse to start."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {**IMAGE_VARIABLES, **variables}.items():
            if name.startswith("GROUNDWATCH_"):
                assert name.removeprefix("GROUNDWATCH_").lower() in Settings.model_fields
                patch.setenv(name, value or "")
        settings = load_settings()
    check_access(settings)
    return settings


def test_the_image_is_not_root_and_refuses_to_listen_without_tokens():
    assert int(re.search(r"^USER (\d+)", DOCKERFILE, re.MULTILINE)[1]) > 0
    with pytest.raises(UserError, match="GROUNDWATCH_INGEST_TOKEN"):
        settings_in_container({})


def test_the_build_context_holds_what_the_wheel_needs_and_nothing_else():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    needed = {"pyproject.toml", project["project"]["readme"], *project["project"]["license-files"]}
    needed |= set(project["tool"]["setuptools"]["package-dir"].values())
    needed |= {"constraints.txt", "deploy/healthcheck.py"}
    assert re.search(r"pip install .*-c /source/constraints.txt", DOCKERFILE)
    patterns = (ROOT / ".dockerignore").read_text(encoding="utf-8").splitlines()
    assert "*" in patterns
    assert {line[1:] for line in patterns if line.startswith("!")} == needed


def compose(*flags):
    return [
        tool("docker-compose"),
        "-f",
        DEPLOY / "compose.yaml",
        *flags,
        "config",
        "--format=json",
    ]


@pytest.fixture(scope="module")
def services():
    env = {**os.environ, "GROUNDWATCH_WEB_TOKEN": "secret"}
    return json.loads(output_of(*compose("--profile=kafka"), env=env))["services"]


def test_compose_asks_for_a_token():
    done = subprocess.run(compose(), capture_output=True, encoding="utf-8")
    assert done.returncode != 0
    assert "GROUNDWATCH_WEB_TOKEN" in done.stderr


def test_compose_passes_a_key_on_with_its_address():
    pair = {"OPENAI_API_KEY": "key", "OPENAI_BASE_URL": "http://127.0.0.1:8000/v1"}
    env = {**os.environ, "GROUNDWATCH_WEB_TOKEN": "secret", **pair}
    service = json.loads(output_of(*compose(), env=env))["services"]["groundwatch"]
    assert pair.items() <= service["environment"].items()


def health_checks():
    """The commands of the image and the pod, with the paths that they have here."""
    (container,) = load("kubernetes/base/statefulset.yaml")["spec"]["template"]["spec"][
        "containers"
    ]
    commands = [value["exec"]["command"] for key, value in container.items() if "Probe" in key]
    commands.append(json.loads(re.search(r"HEALTHCHECK .* CMD (.*)", DOCKERFILE)[1]))
    source, target = re.search(r"COPY (deploy/\S+) (\S+)", DOCKERFILE).groups()
    here = {"python": sys.executable, target: ROOT / source}
    return [[here.get(word, word) for word in command] for command in commands]


@pytest.mark.parametrize("tls", [False, True])
def test_the_health_checks_tell_a_live_service_from_a_dead_one(tmp_path, tls):
    pem = str(tmp_path / "pair.pem")
    trustme.CA().issue_cert("groundwatch.example").private_key_and_cert_chain_pem.write_to_path(pem)
    pair = {"tls_cert": pem, "tls_key": pem} if tls else {}
    with Service(tmp_path, verify=False, **pair) as service:
        env = {"GROUNDWATCH_WEB": service.settings["web"].replace("127.0.0.1", "0.0.0.0")}

        def exit_codes():
            return [subprocess.run(command, env=env).returncode for command in health_checks()]

        assert exit_codes() == [0] * 4
        assert "WARNING" not in service.log
    assert exit_codes() == [1] * 4


def test_compose_publishes_on_loopback_and_mounts_files_that_exist(services):
    ports = [port for service in services.values() for port in service.get("ports", [])]
    assert {port["host_ip"] for port in ports} == {"127.0.0.1"}
    assert len({port["published"] for port in ports}) == len(ports)
    volumes = [each for service in services.values() for each in service.get("volumes", [])]
    assert all((ROOT / each["source"]).exists() for each in volumes if each["type"] == "bind")


@pytest.mark.parametrize("name", ["groundwatch", "groundwatch-kafka"])
def test_composes_replicas_would_start_and_link_to_their_own_port(services, name):
    service = services[name]
    settings = settings_in_container(service["environment"])
    published = {port["target"]: port["published"] for port in service["ports"]}
    assert settings.page_url == f"http://localhost:{published[settings.web.port]}"
    assert [each["target"] for each in service["volumes"]] == [str(settings.data)]
    assert int(service["stop_grace_period"][:-1]) > settings.shutdown_grace + CLOSING_SECONDS


def test_the_kafka_profile_agrees_with_the_collectors_configuration(services):
    settings = settings_in_container(services["groundwatch-kafka"]["environment"])
    collector = load("otel-collector.yaml")
    variables = services["collector"]["environment"]
    assert set(re.findall(r"env:(\w+)", str(collector))) == variables.keys()
    assert settings.kafka == (variables["KAFKA_BROKER"],)
    creation = services["topics"]["command"][-1]
    assert f"{settings.kafka_traces_topic} {settings.kafka_logs_topic}" in creation
    largest = collector["exporters"]["kafka"]["producer"]["max_message_bytes"]
    assert f"max.message.bytes={largest}" in creation


def test_composes_replicas_share_a_database_whose_password_is_not_in_its_url():
    command = compose("-f", DEPLOY / "compose.postgres.yaml", "--profile=kafka")
    env = {**os.environ, "GROUNDWATCH_WEB_TOKEN": "secret"}
    assert (
        "POSTGRES_PASSWORD"
        in subprocess.run(command, env=env, capture_output=True, text=True).stderr
    )
    services = json.loads(output_of(*command, env={**env, "POSTGRES_PASSWORD": "p@ss/"}))[
        "services"
    ]
    server = services["postgres"]["environment"]
    for name in "groundwatch", "groundwatch-kafka":
        variables = services[name]["environment"]
        url = settings_in_container(variables).database.get_secret_value()
        assert url == f"postgresql://{server['POSTGRES_USER']}@postgres/{server['POSTGRES_DB']}"
        assert variables["PGPASSWORD"] == "p@ss/"


def test_pods_on_postgresql_take_its_password_from_a_secret_and_share_one_address():
    built = list(
        yaml.safe_load_all(output_of(tool("kustomize"), "build", DEPLOY / "kubernetes/postgres"))
    )
    objects = {each["kind"]: each for each in built}
    (container,) = objects["StatefulSet"]["spec"]["template"]["spec"]["containers"]
    variables = {each["name"]: each for each in container["env"]}
    assert "secretKeyRef" in variables["PGPASSWORD"]["valueFrom"]
    assert urlsplit(objects["ConfigMap"]["data"]["GROUNDWATCH_DATABASE"]).password is None
    host = urlsplit(variables["GROUNDWATCH_PUBLIC_URL"]["value"]).hostname
    (service,) = (each for each in built if each["metadata"]["name"] == host.split(".")[0])
    assert service["spec"]["selector"] == objects["StatefulSet"]["spec"]["selector"]["matchLabels"]


@pytest.mark.parametrize(("overlay", "replicas"), [("base", 1), ("kafka", 3), ("postgres", 3)])
def test_the_kubernetes_manifests_are_valid_and_would_start(overlay, replicas):
    built = output_of(tool("kustomize"), "build", DEPLOY / "kubernetes" / overlay)
    objects = {each["kind"]: each for each in yaml.safe_load_all(built)}
    for each in yaml.safe_load_all(built):
        kubernetes_validate.validate(each, "1.34", strict=True)

    tokens = {"GROUNDWATCH_WEB_TOKEN": "web", "GROUNDWATCH_INGEST_TOKEN": "ingest"}
    settings = settings_in_container({**objects["ConfigMap"]["data"], **tokens})
    spec = objects["StatefulSet"]["spec"]
    assert spec["replicas"] == replicas
    # Only Kafka keeps a trace's spans together across replicas.
    assert (settings.otlp_http is None) == bool(settings.kafka) == (replicas > 1)
    grace = spec["template"]["spec"]["terminationGracePeriodSeconds"]
    assert grace > settings.shutdown_grace + CLOSING_SECONDS
    volume = spec["volumeClaimTemplates"][0]["spec"]["resources"]["requests"]["storage"]
    assert (
        int(volume.removesuffix("Gi")) * 2**30 > settings.retention_size + settings.max_queue_size
    )
