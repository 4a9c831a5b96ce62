"""Reads an answer as Markdown, and keeps the place in the answer of every character that is shown.

markdown-it finds the structure but gives no offsets, so its tokens are followed through the text.
All that is shown is cut from the answer itself. HTML stays text, and an image becomes a link.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline.state_inline import Scanned, StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from groundwatch._storage import HAN, HANGUL, HIRAGANA, KATAKANA

_MOST_CHARACTERS = 100_000
_MOST_TOKENS = 50_000
_DEEPEST = 24
"""Past any of these three, the answer is shown as it was written."""

_SAFE_LINK = re.compile(r"(?:https?://|mailto:).{1,2000}", re.IGNORECASE)
_EAST_ASIAN = re.compile(f"[{HAN}{HANGUL}{HIRAGANA}{KATAKANA}\u3000-\u303f\uff00-\uffef]")
# Redacted text, and arithmetic: 5*3*2 must not come out as 532.
_NOT_EMPHASIS = re.compile(r"\*{4,}|(?<=\d)\*\*?(?=\d)")
_LEFT_OUT = "\0"
"""Holds the place of what a list or a quotation puts before each of its lines."""
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_CELL_CLASSES = {"text-align:right": "number", "text-align:center": "centred"}
_LINK = Markup('<a href="{0}" title="{0}" target="_blank" rel="noreferrer nofollow">{1}</a>')


class Run(NamedTuple):
    """Text in one style, which begins at `start` in the answer."""

    start: int
    text: str
    tags: tuple[str, ...] = ()
    link: str = ""

    def cut(self, start: int, end: int) -> "Run":
        start = max(start, self.start)
        return self._replace(start=start, text=self.text[start - self.start : end - self.start])

    @property
    def shown(self) -> str:
        return self.text.replace(_LEFT_OUT, "")


Part = Markup | list[Run]
"""A block's tag, or the text of a paragraph, heading, cell or piece of code."""


def layout(answer: str) -> list[Part]:
    text = answer.replace("\r\n", " \n").replace("\r", "\n").replace(_LEFT_OUT, "\ufffd")
    try:
        return list(_Reader(text).parts())
    except ValueError:
        # Also if the parser ever gives text that cannot be found again.
        return [Markup("<p>"), [Run(0, text)], Markup("</p>")]


def styled(runs: Iterable[Run]) -> Markup:
    html = []
    for link, group in groupby(runs, lambda run: run.link):
        inner = Markup().join(map(_in_tags, group))
        html.append(_LINK.format(link, inner) if link else inner)
    return Markup().join(html)


def as_html(answer: str) -> Markup:
    return Markup().join(styled(p) if isinstance(p, list) else p for p in layout(answer))


def as_plain_text(answer: str) -> str:
    blocks = (part for part in layout(answer) if isinstance(part, list))
    return " ".join("".join(run.shown for run in runs) for runs in blocks)


def without_styles(words: str) -> str:
    """For a part of a block, such as a cell, whose `>` or `-` starts no quotation or list."""
    return "".join(run.shown for run in _inline(Run(0, words)))


def _in_tags(run: Run) -> Markup:
    html = escape(run.shown)
    for tag in run.tags:
        html = Markup("<{0}>{1}</{0}>").format(tag, html)
    return html


def _give_up_in_time(state: StateBlock, *_: object) -> bool:
    """The parser would drop what is nested too deeply, and pad short rows almost without end."""
    if state.level > _DEEPEST or len(state.tokens) > _MOST_TOKENS:
        raise ValueError("too intricate")
    return False


def _link_with_its_end(state: StateInline, silent: bool) -> bool:
    found = rules_inline.link(state, silent)
    if found and not silent:
        state.tokens[-1].meta["end"] = state.pos
    return found


class _Parser(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("commonmark", {"maxNesting": _DEEPEST + 4})
        self.enable(["table", "strikethrough"])
        # The same blocks as the judges read: models indent freely, and put `---` under a sentence.
        self.disable(["code", "lheading", "html_block", "reference", "inline", "text_join"])
        self.disable(["html_inline", "image", "autolink", "entity", "newline"])
        self.block.ruler.before("table", "limits", _give_up_in_time)
        self.inline.ruler.at("link", _link_with_its_end)

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return bool(_SAFE_LINK.fullmatch(url))


class _InlineState(StateInline):
    def scanDelims(self, start: int, canSplitWord: bool) -> Scanned:  # noqa: N802, N803
        """CommonMark wants a space after `**「休暇」**`, which these scripts do not write."""
        found = super().scanDelims(start, canSplitWord)
        end = start + found.length
        before, after = self.src[start - 1 : start], self.src[end : end + 1]
        if canSplitWord and _EAST_ASIAN.search(before + after):
            return found._replace(can_open=bool(after.strip()), can_close=bool(before.strip()))
        return found


_PARSER = _Parser()


def _defused(text: str) -> str:
    """For the parser, and of the same length."""
    return _NOT_EMPHASIS.sub(lambda stars: "x" * len(stars[0]), text)


class _Reader:
    def __init__(self, text: str) -> None:
        if len(text) > _MOST_CHARACTERS:
            raise ValueError("too long")
        self._text, self._parsed = text, _defused(text)
        self._line_starts = [0, *(end.end() for end in re.finditer("\n", text)), len(text)]
        self._at = 0

    def parts(self) -> Iterator[Part]:
        is_cell = False
        for token in _PARSER.parse(self._parsed):
            if token.map:
                self._at = max(self._at, self._line_starts[token.map[0]])
            if token.type == "inline":
                written = token.content.replace("|", "\\|") if is_cell else token.content
                runs = _inline(self._take(written))
                yield list(map(_with_line_breaks, runs) if is_cell else runs)
            elif token.type == "fence":
                yield from self._fence(token)
            else:
                yield from self._tag(token)
            is_cell = token.type in ("th_open", "td_open")

    def _tag(self, token: Token) -> Iterator[Part]:
        # Below the page's own headings.
        tag = f"h{min(int(token.tag[1]) + 2, 6)}" if token.type.startswith("heading") else token.tag
        if token.type in ("heading_open", "list_item_open"):
            self._take(token.info + token.markup)
        if token.type == "tr_close" and (more := self._rest_of_line().strip("| \t")):
            # The parser drops the cells that have no heading.
            yield from (Markup("<td>"), list(_inline(self._take(more))), Markup("</td>"))
        if token.type == "table_open":
            yield Markup('<div class="scroller" tabindex="0">')
        if token.nesting < 0:
            yield Markup("</{}>").format(tag)
        elif token.type == "list_item_open" and token.info:
            yield Markup('<li value="{}">').format(token.info)
        elif aligned := _CELL_CLASSES.get(str(token.attrs.get("style"))):
            yield Markup('<{} class="{}">').format(tag, aligned)
        else:
            yield Markup("<{}>").format(tag)
        if token.type == "table_close":
            yield Markup("</div>")

    def _fence(self, token: Token) -> Iterator[Part]:
        self._take(token.markup)
        if token.info.strip():
            yield from (Markup('<p class="faint">'), [self._take(token.info.strip())])
            yield Markup("</p>")
        self._at += len(self._rest_of_line()) + 1
        yield from (Markup("<pre>"), [self._take(token.content)], Markup("</pre>"))

    def _rest_of_line(self) -> str:
        following = bisect_left(self._line_starts, self._at + 1, hi=len(self._line_starts) - 1)
        return self._parsed[self._at : self._line_starts[following]].removesuffix("\n")

    def _take(self, content: str) -> Run:
        """The next stretch of the answer that holds these lines."""
        start, taken = self._at, list[str]()
        for line in filter(str.strip, content.split("\n")):
            words = line.strip()
            found = self._parsed.index(words, self._at)
            above, newline, prefix = self._parsed[self._at : found].rpartition("\n")
            indent = line[: line.index(words)][: len(prefix)]
            self._at = found + len(words)
            taken += re.sub("[^\n]", _LEFT_OUT, above), newline
            taken += indent.rjust(len(prefix), _LEFT_OUT), self._text[found : self._at]
        return Run(start, "".join(taken))


def _with_line_breaks(run: Run) -> Run:
    """A cell has no other way to break a line."""
    text = _BREAK.sub(lambda tag: "\n".ljust(len(tag[0]), _LEFT_OUT), run.text)
    return run if "code" in run.tags else run._replace(text=text)


def _inline(whole: Run) -> Iterator[Run]:
    source = _defused(whole.text).replace("\n", " ").replace(_LEFT_OUT, " ")
    state = _InlineState(source, _PARSER, {}, [])
    _PARSER.inline.tokenize(state)
    for rule in _PARSER.inline.ruler2.getRules(""):
        rule(state)
    at, link, depths = 0, "", Counter[str]()
    for token in state.tokens:
        if token.type == "link_open":
            at, link = at + 1, str(token.attrs["href"])
        elif token.type == "link_close":
            at, link = token.meta["end"], ""
        elif token.nesting:
            at += len(token.markup)
            depths[token.tag] += token.nesting
        else:
            start, end, at = _extent(token, source, at)
            tags = (*filter(None, [token.tag]), *+depths)
            yield Run(whole.start + start, whole.text[start:end], tags, link)


def _extent(token: Token, source: str, at: int) -> tuple[int, int, int]:
    """Where its text starts and ends, and where its markup ends."""
    if token.type == "code_inline":
        start = source.index(token.content, at + len(token.markup))
        end = start + len(token.content)
        return start, end, source.index(token.markup, end) + len(token.markup)
    end = at + len(token.markup if token.type == "text_special" else token.content)
    return end - len(token.content), end, end
