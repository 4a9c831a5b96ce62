import json
import random
from importlib.util import find_spec

import pytest

from groundwatch._core.errors import UserError
from groundwatch._core.settings import Settings
from groundwatch._service.survey import survey
from groundwatch.scorers import load_embeddings
from groundwatch.scorers._topics import embeddings
from tests.llm.scripted import ScriptedServer
from tests.page.stored import stored
from tests.support import TOOLS, free_port, json_lines, missing, run
from tests.topics.helpdesk import (
    NOISE,
    REFUSAL,
    as_row,
    f1,
    healthy,
    ids_of,
    judged,
    topics_of,
    uncovered,
)

_NO_WORD_SHARED = (
    "Can I bring my dog?",
    "Are puppies welcome here?",
    "Is it okay to keep a cat at my desk?",
    "What are the rules on pets?",
    "May animals stay with their owners?",
)


def write(path, rows):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
    return path


def topics(*arguments):
    done = run("topics", *arguments, "--format", "jsonl")
    assert done.returncode == 0, done.stderr
    return json_lines(done.stdout)


def test_a_file_is_scored_unless_its_rows_have_a_diagnosis(tmp_path):
    hidden, given = uncovered(), uncovered("副業")
    rows = [as_row(exchange) for exchange, _ in (*healthy(), *hidden)]
    rows += [{"id": e.id, "question": e.user_input, "diagnosis": "generation"} for e, _ in given]
    file = write(tmp_path / "answers.jsonl", rows)
    found = {topic["diagnosis"]: topic for topic in topics(file)[:2]}
    assert found["retrieval"]["name"] == "gift card"
    assert f1(found["retrieval"]["ids"], hidden) >= 0.7
    assert set(found["generation"]["ids"]) <= ids_of(given)
    assert "gift card: Write a document about this" in run("topics", file).stdout


def test_the_store_by_service_and_time(tmp_path):
    old = uncovered("发票", age=9 * 86400)
    with stored(tmp_path) as site:
        site.add_all([*old, *healthy(), *uncovered(), *healthy(service="shop")])

    def named(*flags):
        return {
            topic["name"] for topic in topics("--data", tmp_path, *flags) if topic["stands_out"]
        }

    assert named() == {"gift card", "发票"}
    assert named("--since", "1d", "--service", "depot") == {"gift card"}
    refused = run("topics", "--data", tmp_path, "--service", "none")
    assert (refused.returncode, "no stored answer matches" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("row", "flags", "message"),
    [
        ({"response": "Yes.", "contexts": ["Yes."]}, (), "no row has a question"),
        ({"question": "Why?"}, ("--since", "1d"), "give a file, or --data"),
    ],
)
def test_what_cannot_be_grouped_is_refused(tmp_path, row, flags, message):
    done = run("topics", write(tmp_path / "rows.jsonl", [row]), *flags)
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr


def test_an_endpoint_joins_questions_that_share_no_word():
    def embed(text):
        chance = random.Random(text)
        return [10.0 * (text in _NO_WORD_SHARED), *(chance.gauss(0, 1) for _ in range(100))]

    pets = [judged(question, NOISE, REFUSAL) for question in _NO_WORD_SHARED]
    assert not topics_of(healthy(), pets)[0].stands_out
    with ScriptedServer(embed=embed) as server:
        model = load_embeddings(server.settings(embedding_model="small"))
        assert set(topics_of(healthy(), pets, embeddings=model)[0].ids) == ids_of(pets)


def test_the_service_falls_back_on_words_and_says_so(tmp_path):
    down = {"embedding_base_url": f"http://127.0.0.1:{free_port()}/v1", "llm_retries": 0}
    with stored(tmp_path, embedding_model="small", **down) as site:
        site.add_all([*healthy(), *uncovered()])
        site.store.results.topics.save(survey(site.store.results, site.settings))
        found = site.get("topics")
    assert "embeddings endpoint failed" in found["note"]
    assert (found["embeddings"], found["topics"][0]["name"]) == (None, "gift card")


def test_the_service_embeds_within_the_budget_and_pays_for_no_half_of_a_run(tmp_path):
    with ScriptedServer(embed=lambda text: [len(text), 1]) as server:
        limits = {"embedding_model": "small", "llm_base_url": server.url, "llm_daily_tokens": 24}
        with stored(tmp_path, **limits) as site:
            for number, service in enumerate(("depot", "shop") * 20):
                site.add(f"Where is hall {number}?", service=service)
            first = survey(site.store.results, site.settings).state
            asked = len(server.requests)
            second = survey(site.store.results, site.settings).state
        assert (first.embeddings, second.embeddings, len(server.requests)) == ("small", None, asked)
    assert "budget_spent" in second.problem


def test_a_sentence_model_is_used_once_it_is_installed(tmp_path, monkeypatch):
    if not find_spec("transformers"):
        missing("needs the extra: pip install -e '.[local]'")
    import huggingface_hub.constants

    def look_in(cache):
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(cache))

    look_in(tmp_path)
    assert load_embeddings(Settings()) is None
    with pytest.raises(UserError, match="cannot load the sentence model"):
        load_embeddings(Settings(topics_model=str(tmp_path)))
    # Not the usual cache, where every other test would find it.
    look_in(TOOLS / "hub")
    try:
        huggingface_hub.snapshot_download(
            embeddings.USUAL_MODEL, allow_patterns=["*.json", "*.safetensors"]
        )
    except Exception as error:
        missing(f"cannot download {embeddings.USUAL_MODEL}: {error}")
    assert load_embeddings(Settings(topics_model="none")) is None
    pets = [judged(question, NOISE, REFUSAL) for question in _NO_WORD_SHARED]
    assert (
        f1(topics_of(healthy(), pets, embeddings=load_embeddings(Settings()))[0].ids, pets) >= 0.7
    )
