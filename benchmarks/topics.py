"""Whether uncovered subjects come out in the top three topics, and whether chance ever does.

python -m benchmarks.topics FOLDER_OF_LABELLED_SETS [--part development] [--topics-model NAME]
"""

import argparse
import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import mean

from benchmarks.builtin_data import Row, to_exchange
from benchmarks.topics_data import (
    BACKGROUNDS,
    Manner,
    Retrieval,
    Retriever,
    Subject,
    background,
    hidden,
    subjects,
)
from groundwatch import evaluate
from groundwatch._core.settings import Settings
from groundwatch._core.topics import Topic
from groundwatch.records import Exchange, Result
from groundwatch.scorers import TopicFinder, load_embeddings
from groundwatch.scorers._topics.embeddings import Embeddings

TARGET = 0.7
Judged = list[tuple[Exchange, Result]]


def judged(rows: Sequence[Row]) -> Judged:
    return list(zip(map(to_exchange, rows), evaluate(rows).results, strict=True))


@cache
def _background(folder: Path, name: str, seed: int) -> tuple[Judged, Retriever]:
    rows = background(folder, name, seed)
    return judged(rows), Retriever(rows)


def top_three(answers: Judged, embeddings: Embeddings | None = None) -> Sequence[Topic]:
    finder = TopicFinder(None)
    for each in answers:
        finder.add(*each)
    return finder.find(3, embeddings).topics


def trial(
    folder: Path,
    name: str,
    seed: int,
    planted: Sequence[Subject],
    how: Retrieval,
    manner: Manner,
    embeddings: Embeddings | None = None,
) -> Sequence[Topic]:
    answers, retriever = _background(folder, name, seed)
    rows = [row for subject in planted for row in hidden(subject, retriever, how, manner, seed)]
    return top_three(answers + judged(rows), embeddings)


def best_of_top_three(topics: Sequence[Topic], subject: Subject) -> tuple[float, Topic]:
    def f1(topic: Topic) -> float:
        found = sum(each.startswith(f"{subject.name}/") for each in topic.ids)
        return 2 * found / (len(topic.ids) + len(subject.questions))

    best = max(topics[:3], key=f1)
    return f1(best), best


def _pairs(every: Sequence[Subject], chance: random.Random) -> Iterator[tuple[Subject, Subject]]:
    """Each subject beside a Japanese one."""
    for subject in every:
        others = [each for each in every if each.language == "ja" and each is not subject]
        yield subject, chance.choice(others)


def _remembering(embeddings: Embeddings) -> Embeddings:
    known: dict[str, object] = {}

    def embed(texts: Sequence[str]) -> list[object]:
        if new := [text for text in texts if text not in known]:
            known.update(zip(new, embeddings.embed(new), strict=True))
        return [known[text] for text in texts]

    return Embeddings(embeddings.name, embed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=("held_out", "development"), default="held_out")
    parser.add_argument("--topics-model", default="none")
    parser.add_argument("--seeds", type=int, nargs="+", default=(2, 3, 4))
    given = parser.parse_args()
    embeddings = load_embeddings(Settings(topics_model=given.topics_model))
    embeddings = embeddings and _remembering(embeddings)
    scores, causes, by_chance = defaultdict[str, list[float]](list), [], []
    for name, seed in itertools.product(BACKGROUNDS, given.seeds):
        chance = random.Random(f"{name}{seed}")
        for pair in _pairs(subjects(given.part), chance):
            how: Retrieval = chance.choice(("nearest", "random", "same", "own"))
            manner: Manner = chance.choice(("declines", "mixed"))
            topics = trial(given.folder, name, seed, pair, how, manner, embeddings)
            for subject in pair:
                f1, topic = best_of_top_three(topics, subject)
                for key in (
                    "all",
                    f"in {subject.language}",
                    f"among {name}",
                    f"of {subject.name}",
                    f"by {how}",
                ):
                    scores[key].append(f1)
                causes += [topic.cause == "missing_document"] * (f1 >= TARGET)
        for diagnosis, rate in itertools.product(("retrieval", "generation"), (0.02, 0.1, 0.3)):
            answers = [
                (exchange, replace(result, diagnosis=diagnosis if chance.random() < rate else "ok"))
                for exchange, result in _background(given.folder, name, seed)[0]
            ]
            by_chance.append(top_three(answers, embeddings)[0].stands_out)
    for key, found in sorted(scores.items()):
        reached = sum(f1 >= TARGET for f1 in found)
        print(f"F1 {mean(found):.2f}, {reached:3} of {len(found):3} at {TARGET} or more: {key}")
    print(f"Of those found, the cause was a missing document in {sum(causes)} of {len(causes)}.")
    print(f"With failures at random, a topic stood out in {sum(by_chance)} of {len(by_chance)}.")


if __name__ == "__main__":
    main()
