"""Clusters questions by average linkage over their weighted terms."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array, diags_array, hstack
from scipy.spatial.distance import squareform

from groundwatch.scorers._text.languages import choose
from groundwatch.scorers._topics.answers import Asked
from groundwatch.scorers._topics.terms import Wording

Question = Sequence[Asked]
"""The answers to one question."""
Vector = NDArray[Any]
Matrix = Any
"""A sparse one."""

_ALIKE = 0.13
"""The mean cosine from which two groups are one."""
_BLOCK = 1500
"""Linkage takes the square of this in time and memory."""
_MOST_PASSES = 4
_FEWEST_QUESTIONS = 200
"""Among fewer, a word that most of them have may still be their subject."""
_RAREST = 1 / 350
"""A rarer word weighs no more, lest a large topic fall apart over its questions' details."""
_UNCOVERED_BOOST = 2.0
_NEIGHBOURS = 8
_FROM_NEIGHBOURS = 1.5
_FEWEST_UNCOVERED = 5
_NAMESAKE = 0.9
"""Of how alike a cluster's uncovered questions are to one another."""
_DOCUMENTS = 0.65


class Group(NamedTuple):
    questions: list[Question]
    """The most typical first."""
    cohesion: float
    """The mean cosine of two of them, by what they say themselves."""


class Grouping(NamedTuple):
    groups: list[Group]
    term_weights: Mapping[str, float]


def by_question(answers: Iterable[Asked]) -> list[Question]:
    """In an order that does not depend on that of the answers."""
    alike: dict[str, list[Asked]] = {}
    for answer in answers:
        key = " ".join(answer.question.casefold().split()).rstrip("?？.。!！ ")
        alike.setdefault(key, []).append(answer)
    return [alike[key] for key in sorted(alike)]


def group(questions: Sequence[Question], meanings: Matrix | None = None) -> Grouping:
    """`meanings` has a row of further features for each question."""
    if not questions:
        return Grouping([], {})
    uncovered = _shares(questions, lambda answer: answer.is_uncovered)
    sound = _shares(questions, lambda answer: answer.judged and not answer.failed)
    words, weights = _words(questions, uncovered)
    parts = [words, _documents(questions), *([] if meanings is None else [meanings])]
    rows = _unit(hstack(parts, "csr"))
    labels = _labels(_with_neighbours(rows, uncovered), uncovered)
    labels = _without_namesakes(rows, labels, uncovered > 0.5, sound > 0.5)
    typicality = _likeness(rows, labels, np.ones(len(labels), bool))
    order = np.lexsort((-typicality, labels))
    groups = [
        # Less each one's cosine with itself.
        Group([questions[at] for at in each], (typicality[each].sum() - 1) / (len(each) - 1))
        if len(each) > 1
        else Group([questions[each[0]]], 1)
        for each in np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)
    ]
    return Grouping(_with_strays(groups), weights)


def _with_strays(groups: list[Group]) -> list[Group]:
    """The retriever has its own sense of what is alike. If a wrong document comes first for one
    subject and for little else, the few other questions that got it are on that subject too."""
    sharing = defaultdict[tuple[str, str], list[int]](list)
    for number, (questions, _) in enumerate(groups):
        firsts = Counter(a.blamed[0][0] for a, *_ in questions if a.is_uncovered and a.blamed)
        for document, count in firsts.most_common(1):
            if 3 * count >= 2 * len(questions):
                sharing[document, choose([questions[0][0].question]).code].append(number)
    moved = set()
    for numbers in sharing.values():
        home, *others = sorted(numbers, key=lambda number: -len(groups[number].questions))
        size, sizes = len(groups[home].questions), [len(groups[n].questions) for n in others]
        if size >= _FEWEST_UNCOVERED > max(sizes, default=0) and sum(sizes) <= 1.5 * size:
            strays = [number for number in others if len(groups[number].questions) <= 2]
            groups[home].questions.extend(q for n in strays for q in groups[n].questions)
            moved.update(strays)
    return [each for number, each in enumerate(groups) if number not in moved]


def _shares(questions: Sequence[Question], holds: Callable[[Asked], bool]) -> Vector:
    return np.array([sum(map(holds, each)) / len(each) for each in questions], np.float32)


def _words(questions: Sequence[Question], uncovered: Vector) -> tuple[Matrix, dict[str, float]]:
    """A word counts for more the more surely it leaves a question without a document: it is then
    the subject, and the other words are details."""
    columns: dict[str, int] = {}
    asked = _matrix((Wording(each[0].question).weights() for each in questions), columns)
    holding = (asked > 0).T
    counts = holding.sum(1)
    # Less one, since a single question shows nothing.
    telling = np.maximum(holding @ uncovered - 1, 0) / (counts + 1)
    weights = _rarity(asked) * (1 + _UNCOVERED_BOOST * telling)
    replies = (next((a.response for a in each if a.response), "") for each in questions)
    said = _matrix((Wording(r).weights() if r else {} for r in replies), columns, grow=False)
    # A refusal's stock phrases are in many more answers than questions.
    own = np.minimum(counts / np.maximum((said > 0).sum(0), 1), 1) * telling**2
    words = asked.maximum(said @ diags_array(own)) @ diags_array(weights)
    return _unit(words), dict(zip(columns, weights.tolist(), strict=True))


def _documents(questions: Sequence[Question]) -> Matrix:
    """Questions that one document answers are alike, whatever their words."""
    used = _matrix(({key: 1 for a in each[:20] for key in a.used} for each in questions), {})
    rarity = _rarity(used) * (used.sum(0) > 1)
    return _unit(used) @ diags_array(_DOCUMENTS * rarity / math.log1p(1 / _RAREST))


def _matrix(
    rows: Iterable[Mapping[str, float]], columns: dict[str, int], *, grow: bool = True
) -> Matrix:
    values, places, ends = array("f"), array("i"), array("i", [0])
    for row in rows:
        for key, value in row.items():
            if grow or key in columns:
                places.append(columns.setdefault(key, len(columns)))
                values.append(value)
        ends.append(len(places))
    return csr_array((values, places, ends), shape=(len(ends) - 1, len(columns)))


def _rarity(matrix: Matrix) -> Vector:
    shares = (matrix > 0).sum(0) / max(matrix.shape[0], _FEWEST_QUESTIONS)
    rarity: Vector = np.log1p(1 / np.maximum(shares, _RAREST))
    return rarity


def _unit(matrix: Matrix) -> Matrix:
    lengths = np.sqrt((matrix * matrix).sum(1))
    return (diags_array(1 / np.maximum(lengths, 1e-9)) @ matrix).astype(np.float32).tocsr()


def _with_neighbours(rows: Matrix, uncovered: Vector) -> Matrix:
    """Lends each uncovered question the words of the nearest others. That joins two wordings of a
    subject if a third question has both."""
    chosen = np.flatnonzero(uncovered)
    pairs = []
    for block in _blocks(rows[chosen], uncovered[chosen]):
        at = chosen[block]
        alike = _cosines(rows[at]) * uncovered[at] * uncovered[at, None]
        pairs.append(nearest(alike, at, rows.shape[0]))
    return _unit(rows + _FROM_NEIGHBOURS * sum(pairs) @ rows) if pairs else rows


def nearest(alike: Vector, at: Vector, size: int) -> Matrix:
    """The largest few of each row. `at` says where the rows stand in a matrix of `size`."""
    best = np.argsort(-alike, axis=1, kind="stable")[:, :_NEIGHBOURS]
    values = np.take_along_axis(alike, best, 1).ravel()
    places = at.repeat(best.shape[1]), at[best].ravel()
    return csr_array((values, places), shape=(size, size))


def _cosines(rows: Matrix) -> Vector:
    alike: Vector = (rows @ rows.T).toarray()
    np.fill_diagonal(alike, 0)
    return alike


def _labels(rows: Matrix, uncovered: Vector) -> Vector:
    """More than a block is clustered a block at a time, and then so are the clusters. The product
    of two clusters' means is the mean cosine of their questions, so the measure stays the same."""
    labels = np.arange(rows.shape[0])
    means, shares = rows, uncovered
    for _ in range(_MOST_PASSES):
        count, joined = 0, np.empty(means.shape[0], int)
        for block in _blocks(means, shares):
            joined[block] = count + _linked(means[block])
            count = joined[block].max() + 1
        labels = joined[labels]
        if len(joined) <= _BLOCK or count > 0.95 * len(joined):
            break
        averaging = _averaging(labels, np.ones(len(labels), bool))
        means, shares = averaging @ rows, averaging @ uncovered
    return labels


def _blocks(rows: Matrix, uncovered: Vector) -> list[Vector]:
    """Rows with the same strongest word stand together, and the uncovered ones first."""
    if not rows.shape[0]:
        return []
    if rows.shape[0] <= _BLOCK or not rows.nnz:
        order = np.arange(rows.shape[0])
    else:
        counts = (rows > 0).sum(0)
        anchors = (rows @ diags_array(np.log(np.clip(counts, 1, _NEIGHBOURS)))).argmax(1)
        order = np.lexsort((np.ravel(anchors), uncovered < 0.5))
    return np.array_split(order, math.ceil(len(order) / _BLOCK))


def _linked(rows: Matrix) -> Vector:
    if rows.shape[0] == 1:
        return np.zeros(1, int)
    tree = linkage(squareform(np.maximum(1 - _cosines(rows), 0), checks=False), "average")
    labels: Vector = fcluster(tree, 1 - _ALIKE, "distance") - 1
    return labels


def _averaging(labels: Vector, chosen: Vector) -> Matrix:
    shares = (chosen / np.maximum(np.bincount(labels, chosen), 1)[labels]).astype(np.float32)
    return csr_array((shares, (labels, np.arange(len(labels)))))


def _without_namesakes(rows: Matrix, labels: Vector, uncovered: Vector, sound: Vector) -> Vector:
    """Sets apart the answered questions that only share a word with a cluster's uncovered ones, as
    `gifts from suppliers` does with `gift card`. Asked often enough, they would hide those."""
    counts = np.bincount(labels, uncovered)
    likeness = _likeness(rows, labels, uncovered)
    cohesion = (np.bincount(labels, likeness * uncovered) - 1) / np.maximum(counts - 1, 1)
    is_apart = (
        sound & (counts >= _FEWEST_UNCOVERED)[labels] & (likeness < _NAMESAKE * cohesion[labels])
    )
    numbered: Vector = np.unique(2 * labels + is_apart, return_inverse=True)[1]
    return numbered


def _likeness(rows: Matrix, labels: Vector, chosen: Vector) -> Vector:
    """Each row's mean cosine with the chosen rows of its cluster."""
    if not rows.nnz:
        return np.zeros(len(labels))
    means, cells = _averaging(labels, chosen) @ rows, rows.tocoo()
    means.sort_indices()
    shared = np.ravel(means[labels[cells.row], cells.col]) * cells.data
    return np.bincount(cells.row, shared, len(labels)).round(5)
