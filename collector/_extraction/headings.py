"""The lines that divide a prompt: `Context:`, `# 質問`, `【已知信息】` and their like."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from groundwatch.collector._extraction import phrases
from groundwatch.collector._extraction.items import LABELLED

Part = Literal["context", "lead_in", "item", "question", "answer", "end", "rules"]

_LABELS: tuple[tuple[Part, re.Pattern[str]], ...] = (
    ("question", phrases.QUESTION_LABEL),
    ("answer", phrases.ANSWER_LABEL),
    ("end", phrases.HISTORY_LABEL),
    ("context", phrases.CONTEXT_LABEL),
    ("rules", phrases.RULES_LABEL),
)
_LABEL = re.compile(
    r"[ \t]{0,16}+(?P<open>[#*=■◆●\[【<-][#*=\[【 -]{0,30}+)?"
    r"(?P<name>\w[\w' ’-]{0,60}+)(?:[(（][^()（）]{0,60}[)）])?"
    r"(?P<close>[*#= ]{0,30}+(?:[\]】][:：]?|[:：])(?:\*\*)?|[*#= -]{0,30}+\r?$)"
)
_COLON = re.compile(r":(?=\s|$)|：")
_LONGEST_LEAD_IN = 400


class Heading(NamedTuple):
    part: Part
    start: int
    body: int
    """Where the text under the heading starts."""


def find_headings(text: str) -> Iterator[Heading]:
    start = 0
    for line in text.split("\n"):
        if line.strip() and (found := _read(line[:_LONGEST_LEAD_IN])):
            yield Heading(found[0], start, start + found[1])
        start += len(line) + 1


def _read(line: str) -> tuple[Part, int] | None:
    if LABELLED.match(line):
        return "item", 0
    if len(line) < 80 and phrases.START_LINE.fullmatch(line):
        return "context", len(line)
    if len(line) < 80 and phrases.END_LINE.fullmatch(line):
        return "end", len(line)
    if label := _LABEL.match(line):
        name = label["name"].rstrip(" -").replace("_", " ").replace("’", "'")
        is_marked = label["open"] or label["close"].strip() or name.isupper()
        is_bullet = (label["open"] or "").strip() in ("-", "*")
        for part, pattern in _LABELS if is_marked and not is_bullet else ():
            if pattern.fullmatch(name):
                return part, label.end()
    colon = _COLON.search(line)
    if colon and phrases.LEAD_IN.search(line, 0, colon.start()):
        asks = phrases.INLINE_QUESTION.search(line, 0, colon.end())
        return ("question" if asks and line[colon.end() :].strip() else "context"), colon.end()
    if len(line) < _LONGEST_LEAD_IN and phrases.LEAD_IN.search(line):
        return "lead_in", len(line)
    return None
