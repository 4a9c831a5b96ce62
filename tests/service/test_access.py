import socket
import ssl

import grpc
import httpx
import pytest
import trustme

from tests.running import Service, rag_trace
from tests.service.test_receivers import EXPORT
from tests.support import run

ANY_PORTS = ["--otlp-http=0", "--otlp-grpc=0", "--web=0"]


@pytest.fixture(scope="module")
def authority():
    return trustme.CA()


@pytest.fixture(scope="module")
def service(tmp_path_factory, authority):
    folder = tmp_path_factory.mktemp("tls")
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(folder / "cert.pem")
    issued.private_key_pem.write_to_path(folder / "key.pem")
    trust = ssl.create_default_context()
    authority.configure_trust(trust)
    with Service(
        folder,
        verify=trust,
        tls_cert=str(folder / "cert.pem"),
        tls_key=str(folder / "key.pem"),
        ingest_token="ingest-s3cret",
        web_token="web-s3cret",
        public_url="https://watch.example",
    ) as running:
        yield running


@pytest.mark.parametrize("header", ["", "Bearer web-s3cret", "Basic ???", "ingest-s3cret"])
def test_ingest_needs_its_own_token(service, header):
    assert service.post(rag_trace(), Authorization=header).status_code == 401


def test_the_token_may_be_a_password(service):
    headers = {"Content-Type": "application/x-protobuf"}
    langfuse = service.otlp.post(
        "/api/public/otel/v1/traces", headers=headers, auth=("pk", "ingest-s3cret")
    )
    assert langfuse.status_code == 200
    assert service.web.get("/metrics", auth=("", "web-s3cret")).status_code == 200


def test_grpc_over_tls_needs_the_token(service, authority):
    credentials = grpc.ssl_channel_credentials(authority.cert_pem.bytes())
    body = rag_trace("a private question").SerializeToString()
    with grpc.secure_channel(service.grpc_address, credentials) as channel:
        with pytest.raises(grpc.RpcError) as refusal:
            channel.unary_unary(EXPORT)(body, timeout=60)
        assert refusal.value.code() is grpc.StatusCode.UNAUTHENTICATED
        token = [("authorization", "Bearer ingest-s3cret")]
        channel.unary_unary(EXPORT)(body, timeout=60, metadata=token)
    service.wait_for_traces(1, outcome="scored")
    assert "s3cret" not in service.log
    assert "private" not in service.log


@pytest.mark.parametrize(
    ("path", "status"), [("/metrics", 401), ("/", 401), ("/healthz", 200), ("/readyz", 200)]
)
def test_only_the_health_routes_are_open(service, path, status):
    assert service.web.get(path, headers={"Authorization": "Bearer no"}).status_code == status


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]", 200),
        ("watch.example", 200),
        ("evil.example", 403),
        ("[", 403),
    ],
)
def test_a_loopback_server_refuses_foreign_hosts(service, host, status):
    assert service.web.get("/metrics", headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    ("headers", "refused"),
    [
        ({}, False),
        ({"Origin": "https://watch.example"}, False),
        ({"Origin": "https://evil.example"}, True),
        ({"Origin": "null"}, True),
        ({"Sec-Fetch-Site": "same-site"}, True),
    ],
)
def test_cross_site_writes_are_refused(service, headers, refused):
    assert (service.web.post("/metrics", headers=headers).status_code == 403) == refused


def test_plain_http_is_not_served_beside_tls(service):
    with pytest.raises(httpx.TransportError):
        httpx.get(f"http://{service.settings['web']}/healthz")


def refusal_of(tmp_path, *flags, **env):
    done = run("serve", "--data", tmp_path / "data", *ANY_PORTS, *flags, env=env, timeout=120)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


@pytest.mark.parametrize("flag", ["--otlp-http", "--otlp-grpc", "--web"])
def test_a_busy_port_stops_start_up(tmp_path, flag):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        assert f"{address}: Address already in use" in refusal_of(tmp_path, flag, address)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--web", "0.0.0.0:0"], "GROUNDWATCH_WEB_TOKEN"),
        (["--otlp-grpc", "0.0.0.0:0"], "GROUNDWATCH_INGEST_TOKEN"),
        (["--sample", "10"], "sample"),
        (["--judge", "bultin"], "unknown judge"),
    ],
)
def test_a_bad_setting_stops_start_up(tmp_path, flags, cause):
    assert cause in refusal_of(tmp_path, *flags)


def test_a_file_that_is_no_certificate_stops_start_up(tmp_path):
    assert "PEM" in refusal_of(
        tmp_path, GROUNDWATCH_TLS_CERT=__file__, GROUNDWATCH_TLS_KEY=__file__
    )
