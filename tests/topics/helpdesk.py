"""The demo's HR assistant as healthy traffic, with faults to plant in it. All are really judged."""

import random
import time
import uuid
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from benchmarks.topics_data import subjects
from groundwatch._core.settings import Settings
from groundwatch._demo.app import alter_a_fact, quote
from groundwatch._demo.search import load, search
from groundwatch._offline.scorer import Catalog
from groundwatch.records import Exchange, Passage
from groundwatch.scorers import TopicFinder, score

SUBJECTS = {
    each.name: [question for question, _ in each.questions] for each in subjects("development")
}
_FIRST_UNCOVERED = "Can I bring my dog?"
REFUSAL = "I'm sorry, I could not find that in the handbook."
NOISE = [
    Passage("The lobby plants are watered on Mondays.", "plants"),
    Passage("Fire drills take place in spring and autumn.", "drills"),
    Passage("Umbrellas can be borrowed at reception.", "umbrellas"),
]
LOCKERS = Passage(
    "A locker costs 4 euros a month. The locker deposit is 20 euros. A lost locker key is replaced"
    " within 2 days. Lockers are emptied after 30 days. A locker holds up to 15 kg. There are 120"
    " lockers in the basement.",
    "lockers",
)
LOCKER_FACTS = {
    "What does a locker cost a month?": "A locker costs 4 euros a month.",
    "How much is the locker deposit?": "The locker deposit is 20 euros.",
    "When is a lost locker key replaced?": "A lost locker key is replaced within 2 days.",
    "After how many days are lockers emptied?": "Lockers are emptied after 30 days.",
    "How many kg does a locker hold?": "A locker holds up to 15 kg.",
    "How many lockers are in the basement?": "There are 120 lockers in the basement.",
}


@cache
def _catalog():
    return Catalog(Settings())


@cache
def _result(question, response, texts, ids, is_stale):
    metadata = {"deprecated": True} if is_stale else {}
    passages = tuple(Passage(*each, None, metadata) for each in zip(texts, ids, strict=True))
    exchange = Exchange(id="", user_input=question, response=response, passages=passages)
    return exchange, score(exchange, _catalog().judge, _catalog().live)


def judged(question, passages, response, *, is_stale=False, age=None, **more):
    """An exchange with its result. `age` is in seconds, and by default up to an hour."""
    texts, ids = tuple(p.text for p in passages), tuple(p.id for p in passages)
    exchange, result = _result(question, response, texts, ids, is_stale)
    age = random.Random(question).uniform(1, 3600) if age is None else age
    own = {"id": uuid.uuid4().hex, "service": "depot", **more}
    own["time"] = datetime.fromtimestamp(time.time() - age, UTC)
    shared = {name: own[name] for name in ("id", "service", "time")}
    return replace(exchange, **own), replace(result, **shared)


@cache
def _handbook_answers():
    asked = load("questions.json")
    found = [(question, search(question)) for question in asked[: asked.index(_FIRST_UNCOVERED)]]
    return [
        (question, [Passage(d["content"], d["id"]) for d in documents], quote(question, documents))
        for question, documents in found
    ]


def healthy(count=150, seed=0, *, altered=0.0, ages=(1, 3600), **more):
    chance, found = random.Random(seed), []
    for question, passages, answer in chance.choices(_handbook_answers(), k=count):
        answer = alter_a_fact(answer) if chance.random() < altered else answer
        found.append(judged(question, passages, answer, age=chance.uniform(*ages), **more))
    return found


def uncovered(subject="gift cards", **more):
    return [judged(question, NOISE[:2], REFUSAL, **more) for question in SUBJECTS[subject]]


def lockers(passages=(LOCKERS,), write=str, **more):
    return [judged(q, passages, write(fact), **more) for q, fact in LOCKER_FACTS.items()]


def topics_of(*groups, embeddings=None):
    finder = TopicFinder("depot")
    for group in groups:
        for each in group:
            finder.add(*each)
    return finder.find(embeddings=embeddings).topics


def ids_of(answers):
    return {exchange.id for exchange, _ in answers}


def f1(ids, answers):
    return 2 * len(set(ids) & ids_of(answers)) / (len(ids) + len(answers))


def as_row(exchange):
    passages = [{"id": p.id, "content": p.text} for p in exchange.passages]
    texts = {"user_input": exchange.user_input, "response": exchange.response}
    return {"id": exchange.id, **texts, "retrieved_contexts": passages}
