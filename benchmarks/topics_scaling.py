"""The CPU time and memory that grouping 100,000 different questions takes, from a store and a file.

python -m benchmarks.topics_scaling [QUESTIONS]

The questions are made up, on 2,000 subjects of uneven size, and a fifth are Japanese. A dozen real
ones on an uncovered subject are hidden among them.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, islice
from pathlib import Path

from benchmarks.page_traffic import Traffic
from groundwatch.records import Exchange, Passage, Result
from tests.page.stored import answer, judged, stored
from tests.support import COMMAND
from tests.topics.helpdesk import REFUSAL, as_row, f1, uncovered

_SUBJECTS = 2000
_UNCOVERED_ONE_IN = 25


def answers(count: int) -> Iterator[tuple[Exchange, Result]]:
    chance, languages = random.Random(0), (Traffic().words, Traffic(japanese=True).words)
    by_rank = list(accumulate(1 / rank for rank in range(1, len(languages[0]) + 1)))

    def text(words: list[str], length: int) -> list[str]:
        return chance.choices(words, cum_weights=by_rank, k=length)

    documents = [
        (gap := "" if n % 5 == 0 else " ", words := languages[not gap], gap.join(text(words, 120)))
        for n in range(_SUBJECTS)
    ]
    for subject in chance.choices(range(_SUBJECTS), cum_weights=by_rank[:_SUBJECTS], k=count):
        gap, words, document = documents[subject]
        question = gap.join([*text(words, 3), *words[-2 * subject - 3 :][:2], *text(words, 3)])
        others = chance.sample(range(_SUBJECTS), 2)
        passages = [Passage(documents[n][2], f"doc-{n}") for n in (subject, *others)]
        exchange = answer(f"{question}?", document[:150], passages, age=chance.uniform(1, 86400))
        result = judged(exchange, chance.random() ** 3)
        result = replace(result, passages=result.passages[:1])
        if subject % _UNCOVERED_ONE_IN == 7 or chance.random() < 0.05:
            exchange = replace(exchange, response=REFUSAL, passages=exchange.passages[1:])
            result = replace(result, claims=(), passages=(), diagnosis="retrieval")
        yield exchange, result


def measure(name: str, hidden: list[tuple[Exchange, Result]], *arguments: object) -> None:
    flags = ("--format", "jsonl", "--topics-model", "none")
    command = [*COMMAND, "topics", *map(str, arguments), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        topics = list(map(json.loads, process.stdout))
        usage = os.wait4(process.pid, 0)[2]
    best = max(topics, key=lambda topic: f1(topic["ids"], hidden))
    print(
        f"{name}: {usage.ru_utime + usage.ru_stime:.0f} s of CPU, {usage.ru_maxrss / 1024:.0f} MB."
        f" {len(topics)} topics, {sum(topic['stands_out'] for topic in topics)} stand out;"
        f" the dozen has F1 {f1(best['ids'], hidden):.2f}, in place {topics.index(best) + 1}",
        flush=True,
    )


def main() -> None:
    hidden = uncovered()
    count = (int(sys.argv[1]) if sys.argv[1:] else 100_000) - len(hidden)
    with tempfile.TemporaryDirectory() as name:
        data, rows, diagnosed = (Path(name, each) for each in ("data", "a.jsonl", "b.jsonl"))
        made = answers(count)
        with stored(data) as site, rows.open("w") as plain, diagnosed.open("w") as given:
            batch = hidden
            while batch:
                site.add_all(batch)
                for exchange, result in batch:
                    print(json.dumps(row := as_row(exchange)), file=plain)
                    print(json.dumps(row | {"diagnosis": result.diagnosis}), file=given)
                batch = list(islice(made, 1000))
        measure("the store", hidden, "--data", data)
        measure("a file with diagnoses", hidden, diagnosed)
        measure("a file to score", hidden, rows)


if __name__ == "__main__":
    main()
