"""The cache, embeddings, images and the budget."""

import pytest
from pydantic import BaseModel

from groundwatch._core.errors import UserError
from groundwatch.records import JudgeError
from groundwatch.scorers._judges.llm.client import LlmClient
from groundwatch.scorers._judges.llm.judge import LlmJudge
from groundwatch.scorers._judges.llm.limits import Budget
from groundwatch.scorers._metrics.reference_free import REFERENCE_FREE
from groundwatch.scorers._scoring import score
from tests.llm.depot import depot, failure, shelves
from tests.llm.scripted import Raw, ScriptedServer, audit, completion, word_vector

HOUR = 3600


class Title(BaseModel):
    title: str


class Memory(dict):
    def __bool__(self):
        return True

    load_state = dict.get

    def change_state(self, key, change):
        self[key] = change(self.get(key), 0)
        return self[key]


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def ask(client, text="A depot.", **more):
    return client.ask("Give a title.", {"text": text}, Title, **more).title


def test_nested_data_and_images_reach_the_model(server):
    server.script = lambda _: {"title": "Depot"}
    data, image = {"calls": [{"name": "look", "args": {"n": 1}}]}, "data:image/png;base64,AAAA"
    assert LlmClient(server.settings()).ask("Look.", data, Title, images=[image]).title == "Depot"
    (request,) = server.requests
    assert (request.data, request.images) == (data, [image])
    assert list(request.schema["properties"]) == ["title"]


def test_an_image_by_address_is_never_passed_on(server):
    with pytest.raises(JudgeError, match="data:"):
        ask(LlmClient(server.settings()), images=[f"{server.origin}/a.png"])
    assert not server.requests


def test_a_rerun_pays_only_for_what_changed(server, tmp_path):
    server.script = lambda request: {"title": request.data["text"]}
    ask(LlmClient(server.settings(), cache=tmp_path))
    client = LlmClient(server.settings(), cache=tmp_path)
    with client.meter() as meter:
        assert ask(client) == "A depot."
    assert (len(server.requests), meter.usage.input_tokens) == (1, 0)
    ask(client, "A shop.")
    ask(LlmClient(server.settings(llm_model="other"), cache=tmp_path))
    assert len(server.requests) == 3


def test_a_rejected_reply_is_not_cached(server, tmp_path):
    server.script = lambda _: {"title": "x" * len(server.requests)}
    client = LlmClient(server.settings(), cache=tmp_path)
    with pytest.raises(JudgeError) as rejected:
        ask(client, check=lambda reply: len(reply.title) > 1)
    assert (rejected.value.reason, rejected.value.usage.output_tokens) == ("incomplete_reply", 20)
    assert ask(client) == "xx"


def test_the_cache_holds_placeholders_and_each_row_gets_its_own_text_back(server, tmp_path):
    server.script = lambda request: {"title": request.data["text"]}
    client = LlmClient(server.settings(), cache=tmp_path)
    assert [ask(client, f"Mail {n}@example.com") for n in "ab"] == [
        "Mail a@example.com",
        "Mail b@example.com",
    ]
    assert not any(b"example.com" in file.read_bytes() for file in tmp_path.iterdir())


def test_a_cache_that_cannot_be_used_is_named(server, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="cannot use the cache"):
        LlmClient(server.settings(), cache=tmp_path / "file")


def test_embeddings_keep_their_order_and_are_cached_one_by_one(server, tmp_path):
    settings = server.settings(llm_model=None, embedding_model="small", embedding_price=1)
    client, texts = LlmClient(settings, cache=tmp_path), [f"word{n}" for n in range(12)]
    with client.meter() as meter:
        assert client.embed([*texts, "word0"]) == [*map(word_vector, [*texts, "word0"])]
    assert meter.usage.cost == pytest.approx(200 / 1e6)
    client.embed(["word3", "mail a@example.com"])
    assert server.requests[-1].body["input"] == ["mail [EMAIL_1]"]


def test_the_judges_key_does_not_go_to_another_embeddings_endpoint(server):
    with ScriptedServer() as other:
        more = {"embedding_model": "small", "embedding_base_url": other.url}
        LlmClient(server.settings(llm_api_key="judges", **more)).embed(["depot"])
    assert "judges" not in str(other.requests[0].headers)


@pytest.mark.parametrize("vector", [[], [float("nan")], Raw({"data": []})])
def test_a_bad_embedding_is_a_failure(server, vector):
    server.embed = lambda _: vector
    with pytest.raises(JudgeError):
        LlmClient(server.settings(embedding_model="small")).embed(["depot"])


def spend(budget, tokens):
    try:
        budget.admit(tokens)
    except JudgeError:
        return 0
    return tokens


def test_the_budget_is_spread_over_the_day_and_never_passed():
    clock = Clock()
    budget, by_hour = Budget(240_000, Memory(), clock), [0] * 48
    for clock.now in range(0, 48 * HOUR, 10):
        by_hour[clock.now // HOUR] += spend(budget, 100)
    assert by_hour[0] == pytest.approx(20_000, abs=100)
    assert by_hour[1:23] == pytest.approx([10_000] * 22, abs=100)
    assert sum(by_hour[:24]) == sum(by_hour[24:]) == 240_000


def test_the_budget_lets_in_long_and_short_rows_alike():
    def admitted_after_spending(tokens, size):
        budget = Budget(24_000, Memory(), Clock())
        budget.charge(tokens)
        return bool(spend(budget, size))

    assert [admitted_after_spending(999, size) for size in (1, 50_000)] == [True, True]
    assert [admitted_after_spending(1000, size) for size in (1, 50_000)] == [False, False]


def test_the_budget_survives_a_restart_and_a_clock_set_back():
    state, clock = Memory(), Clock()
    clock.now = 5 * HOUR
    spend(Budget(24_000, state, clock), 1500)
    clock.now = 0
    assert Budget(24_000, state, clock).remaining() == 0
    clock.now = 6 * HOUR
    assert Budget(24_000, state, clock).remaining() == 500


def test_a_row_once_let_in_is_finished_and_the_next_is_refused_at_once(server):
    judge = LlmJudge(server.settings(llm_daily_tokens=24), Memory())
    assert len(judge.judge(depot(shelves(100))).claims) == 100
    assert failure(score(depot("Yes."), judge, REFERENCE_FREE)) == "budget_spent"
    assert (len(server.requests), judge.client.budget_remaining()) == (3, 0)


def test_the_budget_counts_what_the_server_reports_or_else_an_estimate(server):
    judge = LlmJudge(server.settings(llm_daily_tokens=10_000))
    judge.judge(depot())
    assert judge.client.budget_remaining() == pytest.approx(10_000 - 120, abs=10)
    server.script = lambda request: completion(audit(request), usage=None)
    assert 300 < judge.judge(depot()).usage.input_tokens < 500
    assert LlmClient(server.settings()).budget_remaining() is None
