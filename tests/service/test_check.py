"""`POST /api/check` and `gw.check`, against a real service."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psutil
import pytest
from langchain_core.documents import Document
from langchain_core.messages import AIMessage
from opentelemetry.sdk.trace import TracerProvider

import groundwatch_shim as gw
from groundwatch_shim._check_client import Target
from groundwatch_shim._state import state
from tests.llm.scripted import ScriptedServer
from tests.running import MADE_UP, PASSAGE, QUESTION, Service, rag_trace
from tests.service.judges import MOODY, REMOTE, Gate
from tests.support import eventually, free_port

INGEST, WEB = "ingest-s3cret", "web-s3cret"
ROW = {"question": QUESTION, "passages": [PASSAGE], "answer": PASSAGE}


@pytest.fixture(scope="module")
def gate(tmp_path_factory):
    return Gate(tmp_path_factory.mktemp("gate"))


@pytest.fixture(scope="module")
def service(tmp_path_factory, gate):
    with (
        ScriptedServer() as llm,
        Service(
            tmp_path_factory.mktemp("check"),
            *llm.flags,
            env=gate.env,
            judge=["builtin", MOODY, f"{REMOTE}:0.000001", "llm:0.000001"],
            ingest_token=INGEST,
            web_token=WEB,
            store_text="none",
            check_timeout=60,
        ) as running,
    ):
        yield running


@pytest.fixture(autouse=True)
def _shim_as_it_was(monkeypatch):
    monkeypatch.setenv("OTEL_TRACES_EXPORTER", "none")
    before = dict(vars(state))
    state.reported.clear()
    yield
    if state.pipeline:
        state.pipeline.close()
    vars(state).update(before)


def set_up(**options):
    gw.setup(**{"tracer_provider": TracerProvider(shutdown_on_exit=False), **options})


@pytest.fixture
def shim(service):
    set_up(endpoint=service.otlp_url, token=INGEST)


@pytest.mark.usefixtures("shim")
class TestInTheShim:
    @pytest.mark.parametrize(
        ("question", "passage", "wrong"),
        [
            (QUESTION, PASSAGE, MADE_UP),
            ("返品の期限は？", "返品は30日以内に受け付けます。", "返品は90日以内に受け付けます。"),
            ("退货期限是多久？", "购买后30天内可以退货。", "购买后90天内可以退货。"),
        ],
    )
    def test_a_backed_answer_passes_and_a_wrong_one_says_why(self, question, passage, wrong):
        assert gw.check(question, [passage], passage)
        flagged = gw.check(question, [passage], wrong)
        assert (bool(flagged), flagged.reason, flagged.scores["faithfulness"]) == (False, None, 0)
        [claim] = flagged.unsupported
        # With the text, although the service stores none.
        assert (claim.text, claim.evidence) == (wrong[claim.start : claim.end], passage)

    def test_it_takes_what_the_steps_take_and_scores_as_a_trace_does(self, service):
        documents = [
            (Document("Refunds are possible within 30 days.", id="KB-2210"), 0.9),
            {"sku": "A-7", "warranty_years": 2},
        ]
        reply = AIMessage(
            "<think>Maybe 45?</think>Refunds are possible within 30 days [KB-2210]. "
            "The warranty of A-7 is 2 years. Order 77 ships on 3 May."
        )
        order, history = {"order": 77, "ships": "3 May"}, [("user", "Hi"), ("assistant", "Hello")]
        with gw.request("Refunds?", history=history) as request:
            with gw.retrieval("Refunds?") as step:
                step.record(documents)
            with gw.tool("get_order") as step:
                step.record(order)
            with gw.generation() as step:
                step.record(reply)
        gw.flush()
        checked = gw.check(
            "Refunds?", documents, reply, history=history, tools={"get_order": order}
        )

        def live():
            return [r for r in service.results() if (r["id"], r["judge"]) == key]

        key = (request.trace_id, "builtin")
        eventually(live)
        assert checked.scores == live()[0]["scores"]
        assert (checked.scores["faithfulness"], checked.scores["citation_validity"]) == (1, 1)

    def test_declining_passes_and_answering_from_nothing_does_not(self):
        assert gw.check(QUESTION, [], "I'm sorry, I could not find that in the documents.")
        assert gw.check(QUESTION, [], MADE_UP).scores["faithfulness"] == 0

    @pytest.mark.parametrize(
        ("passages", "answer", "reason"),
        [
            (None, PASSAGE, "retrieval_not_recorded"),
            ([PASSAGE], " ", "empty_response"),
            ([PASSAGE], None, "empty_response"),
            (
                [PASSAGE],
                "倉庫は平日の午前十一時に開きます。土曜日は休みです。",
                "language_mismatch",
            ),
            (["x" * 2**20], PASSAGE, "too_large"),
            (7, PASSAGE, "check_failed"),
        ],
        ids=lambda value: str(value)[:20],
    )
    def test_what_cannot_be_judged_does_not_pass(self, passages, answer, reason):
        checked = gw.check(QUESTION, passages, answer)
        assert (bool(checked), checked.reason) == (False, reason)
        assert checked.unscored["faithfulness"] == reason

    def test_a_judge_that_crashes_costs_only_its_own_check(self):
        crashed = gw.check("POISON", [PASSAGE], PASSAGE, judge="moody", timeout=60)
        assert (bool(crashed), crashed.reason) == (False, "judge_crashed")
        assert gw.check(QUESTION, [PASSAGE], PASSAGE)
        assert gw.check(QUESTION, [PASSAGE], PASSAGE, judge="moody", timeout=60)

    def test_a_long_row_is_judged_as_a_short_one_is(self):
        passages = [f"Shelf {n} holds {n + 7} boxes of paper." for n in range(700)] + [PASSAGE]
        assert gw.check(QUESTION, passages, PASSAGE, timeout=60)
        assert gw.check(QUESTION, passages, MADE_UP, timeout=60).scores["faithfulness"] == 0

    def test_an_llms_tokens_are_counted(self, service):
        assert gw.check(QUESTION, [PASSAGE], PASSAGE, judge="llm").judge == "llm"
        eventually(lambda: service.total("groundwatch_judge_tokens_total", judge="llm") > 0)


def test_it_is_answered_while_the_queue_stands_still_and_stores_nothing(service, gate):
    stored = len(service.results())
    passed = service.total("groundwatch_checks_total", judge="moody", outcome="passed")
    service.send(rag_trace("WAIT"))
    eventually(gate.reached)
    try:
        assert service.web.post("/api/check?judge=moody", json=ROW).json()["passed"] is True
        assert len(service.results()) == stored
    finally:
        gate.open()
    assert service.total("groundwatch_checks_total", judge="moody", outcome="passed") == passed + 1
    main = psutil.Process(service.process.pid)
    assert sum(child.nice() > main.nice() for child in main.children()) == 1, "the queue's worker"


def test_a_judge_that_hangs_is_unscored_at_the_deadline_and_holds_up_no_other(service):
    def ask(_):
        hanging = {**ROW, "question": "HANG"}
        return service.otlp.post("/api/check?judge=remote&timeout=0.05", json=hanging).json()

    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(ask, range(70)))
    assert sorted(each["reason"] for each in replies) == ["busy"] * 6 + ["timeout"] * 64
    assert not any(each["passed"] or each["scores"] for each in replies)
    assert service.otlp.post("/api/check", json=ROW).json()["passed"] is True


def test_a_verdict_that_comes_after_the_deadline_is_no_pass(service):
    assert service.web.post("/api/check?timeout=1e-9", json=ROW).json()["reason"] == "timeout"


def test_each_port_takes_its_own_token(service):
    def status(url, token):
        return httpx.post(f"{url}/api/check", json=ROW, auth=("", token)).status_code

    assert [status(service.otlp_url, token) for token in (INGEST, WEB, "")] == [200, 401, 401]
    assert [status(service.url, token) for token in (WEB, INGEST, "")] == [200, 401, 401]
    set_up(check_url=service.otlp_url, token="wrong")
    assert gw.check(QUESTION, [PASSAGE], PASSAGE).reason == "unauthorized"


def test_a_row_of_a_file_is_a_body_too(service):
    row = {"id": "a", "user_input": QUESTION, "retrieved_contexts": [PASSAGE], "response": MADE_UP}
    saved = json.dumps(row, indent=2).encode("utf-8-sig")
    headers = {"Content-Type": "application/json; charset=utf-8"}
    reply = service.web.post("/api/check", content=saved, headers=headers).json()
    assert (reply["id"], reply["passed"], reply["diagnosis"]) == ("a", False, "generation")
    assert "/api/check" in service.web.get("/api/openapi.json").json()["paths"]


@pytest.mark.parametrize(
    ("query", "body", "status", "named"),
    [
        ("", b"{", 422, "not JSON"),
        ("", b"\xff", 422, "UTF-8"),
        ("", b"[" * 5000, 422, "not JSON"),
        ("", [ROW], 422, "one JSON object"),
        ("", {"question": QUESTION}, 422, "needs an answer"),
        ("", {**ROW, "passages": [{"id": "doc-1"}]}, 422, "passages"),
        ("", {**ROW, "history": 3}, 422, "history"),
        ("", {**ROW, "answer": "x" * 2**20}, 413, "over 1048576 bytes"),
        ("?judge=other", ROW, 422, "builtin, moody"),
        ("?timeout=soon", ROW, 422, "timeout"),
        ("?timeout=nan", ROW, 422, "timeout"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_is_refused_with_its_cause(service, query, body, status, named):
    content = body if isinstance(body, bytes) else json.dumps(body)
    for port in service.otlp, service.web:
        headers = {"Content-Type": "application/json"}
        reply = port.post(f"/api/check{query}", content=content, headers=headers)
        assert (reply.status_code, named in reply.text) == (status, True), reply.text


def test_a_form_is_refused_since_any_site_can_send_one(service):
    assert service.otlp.post("/api/check", data=ROW).status_code == 415


def test_without_setup_it_follows_the_otel_variables(service, monkeypatch):
    state.check_target = (None, None, None)
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", f"{service.otlp_url}/v1/traces")
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", f"team=a%20b,Authorization=Bearer {INGEST}")
    assert gw.check(QUESTION, [PASSAGE], PASSAGE)
    # Another address is not given the OTLP endpoint's secrets.
    monkeypatch.setenv("GROUNDWATCH_CHECK_URL", service.otlp_url)
    assert gw.check(QUESTION, [PASSAGE], PASSAGE).reason == "unauthorized"


def test_with_capture_off_text_goes_only_where_it_was_sent_on_purpose(service):
    set_up(endpoint=service.otlp_url, token=INGEST, capture_content=False)
    assert gw.check(QUESTION, [PASSAGE], PASSAGE).reason == "content_hidden"
    set_up(check_url=service.url, token=WEB, capture_content=False)
    assert gw.check(QUESTION, [PASSAGE], PASSAGE)


@pytest.mark.parametrize(
    ("check_url", "endpoint", "url"),
    [
        (None, None, "http://localhost:4318/api/check"),
        (None, "[::1]:4317", "http://[::1]:4318/api/check"),
        (None, "https://localhost/otlp/v1/traces", "https://localhost/otlp/api/check"),
        ("localhost:9464/api/check/", "localhost:4317", "http://localhost:9464/api/check"),
    ],
)
def test_the_address(check_url, endpoint, url):
    assert Target(check_url, endpoint, None).request("a=1", b"").full_url == f"{url}?a=1"


@contextmanager
def replying(*pieces, pause=0.0):
    """A server that is not groundwatch."""

    def serve():
        connection, _ = listener.accept()
        with connection:
            connection.recv(2**16)
            for piece in pieces:
                if done.wait(pause):
                    return
                connection.sendall(piece)
            done.wait()

    done = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        set_up(check_url=f"127.0.0.1:{listener.getsockname()[1]}")
        yield
        done.set()


def http(status, body, *headers):
    head = (f"HTTP/1.1 {status} X", f"Content-Length: {len(body)}", *headers, "", body)
    return "\r\n".join(head).encode()


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (http(404, "404 page not found"), "unreachable"),
        (http(200, "<html>Sign in</html>"), "unreachable"),
        (http(302, "", "Location: /login"), "unreachable"),
        (http(200, '{"passed": true}'), "check_failed"),
    ],
)
def test_another_servers_reply_is_no_pass(reply, reason):
    with replying(reply):
        checked = gw.check(QUESTION, [PASSAGE], PASSAGE)
    assert (bool(checked), checked.reason) == (False, reason)


def test_a_reply_that_never_ends_is_given_up():
    with replying(b"HTTP/1.1 200 OK\r\nX: ", *[b"x"] * 10_000, pause=0.02):
        assert gw.check(QUESTION, [PASSAGE], PASSAGE, timeout=0.2).reason == "timeout"


def test_a_service_that_is_down_is_warned_of_once(caplog):
    set_up(check_url=f"127.0.0.1:{free_port()}")
    assert {gw.check(QUESTION, [PASSAGE], PASSAGE).reason for _ in range(2)} == {"unreachable"}
    [warning] = caplog.messages
    assert "check_url" in warning
