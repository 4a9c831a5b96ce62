"""Answers as Markdown, with their claims and evidence marked."""

import json
import re
from collections import defaultdict
from html.parser import HTMLParser
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundwatch.exporters._web.markdown import as_html, layout
from groundwatch.exporters._web.marks import marked_answer, marks_of, passage_pieces
from groundwatch.exporters._web.opinions import compare_judges
from groundwatch.records import Claim, Verdicts
from groundwatch.scorers._judges.lexical import BuiltinJudge
from groundwatch.scorers._metrics.reference_free import REFERENCE_FREE
from groundwatch.scorers._scoring import score
from tests.page.stored import answer, judged
from tests.support import labelled_rows

ALLOWED = {
    *("p", "h3", "h4", "h5", "h6", "ul", "ol", "li", "blockquote", "pre", "code", "hr", "div"),
    *("table", "thead", "tbody", "tr", "th", "td", "strong", "em", "s", "a", "span"),
}


class Shown(HTMLParser):
    """What a reader sees: all the text, each claim's text, and the links."""

    def __init__(self, html):
        super().__init__()
        self.text, self.claims, self.links = "", defaultdict(str), []
        self._open, self._claim = [], None
        self.feed(str(html))
        assert not self._open

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        assert tag in ALLOWED
        assert not any(name.startswith("on") or name in ("src", "style") for name in attrs)
        self._open += [tag] * (tag != "hr")
        self._claim = attrs.get("data-claim", self._claim)
        self.text += attrs.get("value", "")
        if not attrs.get("href", "#").startswith("#"):
            self.links.append(attrs["href"])

    def handle_endtag(self, tag):
        assert self._open.pop() == tag
        self._claim = None if tag == "span" else self._claim

    def handle_data(self, data):
        self.text += data
        self.claims[self._claim] += data


def letters(text):
    return "".join(c for c in text if c.isalnum() or (ord(c) > 127 and not c.isspace()))


def claim_on(text, words, supported=False, **more):
    start = text.index(words)
    return Claim(start=start, end=start + len(words), text=words, supported=supported, **more)


def marks_for(exchange, claims, judge_number=1):
    return marks_of(judged(exchange, claims=tuple(claims)), judge_number, exchange)


def shown(text, *claims):
    return Shown(marked_answer(text, marks_for(answer("q", text), claims)).html)


SYNTAX = (
    *("**", "*", "_", "`", "``", "~~", "\\", "[", "]", "](https://h/)", "![", "<b>", "&", "|", "#"),
    *("\n", "\n\n", "\r\n", "\r", "\t", " ", "  ", "\u3000", "\n- ", "\n  * ", "\n> ", ">", "\n# "),
    *("\n```", "\n~~~\n", "\n---\n", "\n|-|-|\n", "\n\n| ", " | ", "\\|", "「", "。", "-"),
)


@st.composite
def written(draw):
    """Markdown of any shape, in which no letter comes twice."""
    alphabet = iter("😀𠮷休暇あアé한АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯабвгдежзик")
    parts = draw(st.lists(st.sampled_from(SYNTAX) | st.none(), max_size=40))
    return "".join(part or next(alphabet) for part in parts)


def unique_letters(text):
    return "".join(c for c in letters(text) if not c.isascii() and c not in "「。")


@settings(max_examples=200)
@given(written(), st.lists(st.integers(0, 80), max_size=6))
def test_no_text_is_lost_and_each_claim_marks_its_own(text, edges):
    edges = sorted(min(edge, len(text)) for edge in edges)
    spans = list(zip(edges[::2], edges[1::2], strict=False))
    page = shown(text, *(Claim(start=s, end=e, text="", supported=bool(s % 2)) for s, e in spans))
    assert unique_letters(page.text) == unique_letters(text)
    for number, (start, end) in enumerate(spans, 1):
        assert unique_letters(page.claims[f"claim-1-{number}"]) == unique_letters(text[start:end])


@given(
    st.lists(
        st.builds(
            Claim,
            start=st.integers(-2, 16),
            end=st.integers(-2, 16),
            text=st.just(""),
            supported=st.booleans(),
            context=st.none() | st.integers(-1, 3),
            evidence=st.none() | st.text("ab", max_size=3),
            evidence_start=st.none() | st.integers(-1, 6),
            evidence_end=st.none() | st.integers(-1, 6),
        ),
        max_size=5,
    )
)
def test_marking_never_changes_the_text_whatever_a_judge_says(claims):
    exchange = answer("q", "😀 **one** 𠮷 two", ["abba", ""])
    marks = marks_for(exchange, claims)
    html, unplaced = marked_answer(exchange.response, marks)
    page = Shown(html)
    assert page.text == "😀 one 𠮷 two"
    assert {mark.key for mark in marks} - page.claims.keys() == {mark.key for mark in unplaced}
    passages = ["".join(piece.text for piece in each) for each in passage_pieces(exchange, marks)]
    assert passages == ["abba", ""]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**「休暇」**は**50%**です", "<strong>「休暇」</strong>は<strong>50%</strong>です"),
        ("**注意：**API密钥", "<strong>注意：</strong>API密钥"),
        ("5*3*2 and 2**3**4", "5*3*2 and 2**3**4"),
        ("Call (************) or (************).", "Call (************) or (************)."),
        ("<img src=x> &amp;", "&lt;img src=x&gt; &amp;amp;"),
        ("7. a\n9. b", '<li value="7"><p>a</p></li><li value="9">'),
        ("> a\n> b", "<p>a\nb</p>"),
        ("- ```py\n  if a:\n      b\n  ```", ">py</p><pre>if a:\n    b</pre>"),
        ("a | b\n-|-:\n1 \\| 2 | 3 | 4", '<td>1 | 2</td><td class="number">3</td><td>4</td>'),
        ("a | b\n-|-\n1<br>2 | `<br>`", "<td>1\n2</td><td><code>&lt;br&gt;</code></td>"),
        ("Total\n---", "<p>Total</p><hr>"),
    ],
)
def test_markdown_as_models_write_it(text, html):
    assert html in as_html(text)


@pytest.mark.parametrize(
    "target",
    [
        *("javascript:alert(1)", "JaVa&#115;cript:alert(1)", "data:image/png;base64,AA", "file:a"),
        *("//example.com", "/api/export", "#label", "vbscript:x", "<java\tscript:x>"),
    ],
)
def test_only_web_and_mail_addresses_become_links(target):
    page = Shown(as_html(f"[a]({target}) ![b](https://example.com/b.png) [c](mailto:c@d)"))
    assert page.links == ["https://example.com/b.png", "mailto:c@d"]
    assert f"[a]({target})" in page.text


def test_a_claim_is_marked_across_styles_and_in_its_own_cell():
    text = "😀 **Yes. It costs** [`5`](https://h/5) euros.\n\n|区分|日数|\n|-|-|\n| 10日 | 10日 |"
    cell = Claim(start=text.rindex("10日"), end=len(text) - 2, text="10日", supported=False)
    claims = claim_on(text, "It costs** [`5`](https://h/5) euros."), cell
    assert shown(text, *claims).claims["claim-1-1"] == "It costs 5 euros."
    html = marked_answer(text, marks_for(answer("q", text), claims)).html
    assert re.search('<td>10日</td><td><span class="claim unsupported".*>10日</span></td>', html)


@pytest.mark.parametrize(
    "text",
    [
        ">" * 5000 + " 深",
        "".join("  " * depth + "- 深\n" for depth in range(200)),
        "*深 " * 3000 + "深* " * 3000,
        "[" * 3000 + "深",
        ("|深" * 250 + "\n" + "|-" * 250 + "\n" + "深\n" * 250 + "\n") * 5,
        "**深**\n" * 50_000,
    ],
    ids=("quotes", "lists", "emphasis", "brackets", "tables", "length"),
)
def test_a_huge_or_deep_answer_is_whole_and_of_a_size_in_proportion(text):
    html = as_html(text)
    assert html.count("深") == text.count("深")
    assert len(html) < 10 * len(text)


def test_real_answers_keep_their_text_and_get_the_judges_claims():
    judge = BuiltinJudge()
    rows = [*labelled_rows("chat-pairs"), *islice(labelled_rows("jhars-ja"), 10)]
    for row in rows:
        exchange = answer(row["user_input"], row["response"], row["retrieved_contexts"])
        marks = marks_for(exchange, score(exchange, judge, REFERENCE_FREE).claims)
        html, unplaced = marked_answer(exchange.response, marks)
        page = Shown(html)
        assert letters(page.text) == letters(re.sub(r"\]\(http.*?\)", "", exchange.response))
        assert not unplaced
        for mark in marks:
            said = re.sub(r"\]\(http.*?\)", "", mark.claim.text)
            assert letters(page.claims[mark.key]) == letters(said)
    assert any("<table>" in layout(row["response"]) for row in rows)


HOTELS = json.dumps(
    [
        {"name": "Grand", "seats": 100},
        {"name": "Harbour", "seats": 10},
        {"seats": 10, "name": "Alpine"},
    ]
)


class Quoting:
    """A judge that says what its evidence is, and not where."""

    name, version = "quoting", "1"

    def __init__(self, claim):
        self._claim = claim

    def judge(self, _):
        ratings = dict.fromkeys(("hallucination_risk", "answer_relevancy", "context_relevance"), 1)
        return Verdicts(claims=(self._claim,), passages=(), abstained=False, **ratings)


@pytest.mark.parametrize(
    ("hotel", "offsets", "start"),
    [
        ("Harbour", None, HOTELS.index('"seats": 10}')),
        ("Alpine", None, HOTELS.index('"seats": 10,')),
        ("Harbour", HOTELS.index('"seats": 10,'), HOTELS.index('"seats": 10,')),
    ],
)
def test_evidence_is_marked_where_it_stands(hotel, offsets, start):
    text, quote = f"The {hotel} has 10 seats.", '"seats": 10'
    end = offsets and offsets + len(quote)
    claim = claim_on(
        text, text, context=0, evidence=quote, evidence_start=offsets, evidence_end=end
    )
    exchange = answer("q", text, [HOTELS])
    (pieces,) = passage_pieces(exchange, marks_for(exchange, [claim]))
    assert [(piece.start, piece.text) for piece in pieces if piece.marks] == [(start, quote)]
    assert score(exchange, Quoting(claim), REFERENCE_FREE).claims[0].evidence_start == start


SENTENCE = "It opens at 9 and parking is free. Dogs are welcome."
WHOLE, FIRST, SECOND = SENTENCE[:34], "It opens at 9", "and parking is free."


@pytest.mark.parametrize(
    ("theirs", "beside", "disputed"),
    [
        ([(FIRST, True), (SECOND, False)], ["claim-2-2"], set()),
        ([(FIRST, True)], [], set()),
        ([(". Dogs are welcome.", True)], [], set()),
        ([(SENTENCE, False)], ["claim-2-1"], set()),
        (
            [(FIRST, True), (SECOND, True)],
            ["claim-2-1", "claim-2-2"],
            {"claim-1-1", "claim-2-1", "claim-2-2"},
        ),
    ],
)
def test_judges_disagree_only_where_one_backs_all_that_the_other_rejects(theirs, beside, disputed):
    exchange = answer("q", SENTENCE)
    ours = [claim_on(SENTENCE, WHOLE), claim_on(SENTENCE, "Dogs are welcome.", True)]
    others = [claim_on(SENTENCE, *each) for each in theirs]
    found = compare_judges(SENTENCE, [marks_for(exchange, ours), marks_for(exchange, others, 2)])
    assert (found.beside["claim-1-1"], found.disputed) == (beside, disputed)
    assert ("claim-1-1" in found.beside["claim-2-1"]) == ("claim-2-1" in beside)


def test_the_list_shows_words_without_their_markup(site):
    wrong = answer("q", "| Days |\n|-|\n| > **5** |")
    site.add_all([(wrong, judged(wrong, 0.9, claims=(claim_on(wrong.response, "> **5**"),)))])
    site.add("q", "## Yes\n- It **is** [open](https://h/).")
    page = site.web.get("/answers").text
    assert all(words in page for words in (">&gt; 5<", ">Yes It is open.<"))


def test_an_answer_that_is_flagged_with_no_claim_marked_says_why(site):
    exchange = answer()
    backed = (claim_on(exchange.response, exchange.response, True),)
    site.add_all([(exchange, judged(exchange, 0.62, claims=backed))])
    page = site.web.get(f"/traces/{exchange.id}").text
    assert "The risk is 0.62, although no single claim fails" in page
    assert "Every claim supported" not in page
    assert "Flagged as a whole" in site.web.get("/answers").text
