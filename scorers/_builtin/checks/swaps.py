"""Notices a word put in the place of another, in a claim that otherwise follows its evidence."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from groundwatch.scorers._builtin.alignment import Alignment
from groundwatch.scorers._builtin.checks.finding import Finding, Kind, contrast
from groundwatch.scorers._builtin.checks.names import find_names
from groundwatch.scorers._builtin.sentence import Sentence
from groundwatch.scorers._builtin.sources import Statement
from groundwatch.scorers._builtin.vocabulary import Word, is_character

_MOST_WORDS = 150
_LONGEST_SWAP = 4
_FOLLOWS = 0.6


def check_swaps(alignment: Alignment) -> Iterator[Finding]:
    best = alignment.best
    if best is None or alignment.coverage < 0.3:
        return
    found = list(_swaps_in_place(alignment, best))
    yield from found
    if not any(finding.kind == "opposite_word" for finding in found):
        yield from _opposites(alignment, best)


def _swaps_in_place(alignment: Alignment, best: Statement) -> Iterator[Finding]:
    claim = alignment.claim
    own, theirs = claim.words[:_MOST_WORDS], best.words[:_MOST_WORDS]
    own_terms, their_terms = [w.term for w in own], [w.term for w in theirs]
    known = set(their_terms)
    if sum(term in known for term in own_terms) < _FOLLOWS * len(own):
        return
    edits = SequenceMatcher(None, own_terms, their_terms, autojunk=False).get_opcodes()
    changes = [edit for edit in edits if edit[0] in ("replace", "delete")]
    for tag, start, end, their_start, their_end in changes:
        new, old = own[start:end], theirs[their_start:their_end]
        # Against a longer sentence, the first and last change take in all the rest of it.
        if start == 0 and len(old) > _LONGEST_SWAP:
            old = old[-len(new) :]
        elif end == len(own) and len(old) > _LONGEST_SWAP:
            old = old[: len(new)]
        if tag == "replace" and _length(new) <= _LONGEST_SWAP and _length(old) <= _LONGEST_SWAP:
            reworded = sum(edit[2] - edit[1] for edit in changes) - len(new)
            kept = len(own) - len(new) - reworded
            if kind := _kind(alignment, best, new, old, kept, reworded):
                said, source = _whole(claim, new), _whole(best, old)
                yield Finding(kind, contrast(said, source), best)


def _kind(
    alignment: Alignment,
    best: Statement,
    new: list[Word],
    old: list[Word],
    kept: int,
    reworded: int,
) -> Kind | None:
    claim, vocabulary = alignment.claim, alignment.claim.vocabulary
    new_terms, old_terms = {w.term for w in new}, {w.term for w in old}
    if claim.negated == best.negated and reworded <= kept / 4:
        said = {w.term for w in best.words}
        if any(vocabulary.opposites(term) & old_terms for term in new_terms - said):
            return "opposite_word"
    added = [w for w in new if w.term in alignment.weights and w.term not in best.term_set]
    dropped = [w for w in old if w.term in best.term_set and w.term not in claim.term_set]
    figures = {at for q in best.quantities if not q.weak for at in range(q.start, q.end)}
    dropped = [w for w in dropped if w.start not in figures]
    if not (added and dropped) or _is_said_elsewhere(alignment, added):
        return None
    if _is_name(claim, added) and _is_name(best, dropped):
        return "changed_name" if reworded <= kept / 2 else "doubtful_name"
    if any(a.term[:4] == b.term[:4] for a in added for b in dropped):
        return None
    is_weighty = all(
        max(vocabulary.weight(w.term) * (2 if is_character(w.term) else 1) for w in side) > 0.5
        for side in (added, dropped)
    )
    if not is_weighty:
        return None
    return "changed_word" if not reworded and kept >= 2 else "doubtful_word"


def _is_said_elsewhere(alignment: Alignment, added: list[Word]) -> bool:
    """Another statement has the new words, and nearly all the rest as well."""
    terms = {word.term for word in added}
    return any(
        terms <= other.term_set and alignment.covered(other.term_set) >= 0.9
        for other in alignment.closest[1:]
    )


def _is_name(sentence: Sentence, words: list[Word]) -> bool:
    vocabulary = sentence.vocabulary
    if words[0].start == 0 and sentence.text[0].isupper():
        return vocabulary.language.capitals_mark_names and not vocabulary.is_listed(words[0].term)
    return any(word in name for name in find_names(sentence) for word in words)


def _length(words: list[Word]) -> float:
    return sum(0.6 if is_character(word.term) else 1 for word in words)


def _whole(sentence: Sentence, words: list[Word]) -> str:
    """The words, widened to the name that they are part of."""
    touched = [w for name in find_names(sentence) if set(name) & set(words) for w in name] + words
    return sentence.quote(min(touched, key=lambda w: w.start), max(touched, key=lambda w: w.end))


def _opposites(alignment: Alignment, best: Statement) -> Iterator[Finding]:
    """A word that its evidence rules out, wherever it stands."""
    claim = alignment.claim
    elsewhere = set().union(*(s.term_set for s in alignment.sources.neighbours(best)))
    for word in alignment.wording:
        if word.term in best.term_set:
            continue
        ruled_out = claim.vocabulary.opposites(word.term) & best.term_set - claim.term_set
        if not ruled_out or claim.negated != best.negated or _is_said_elsewhere(alignment, [word]):
            continue
        other = next(w for w in best.words if w.term in ruled_out)
        rest = alignment.covered(best.term_set | {word.term})
        is_clear = rest >= 0.85 or (
            rest >= 0.7 and word.term not in elsewhere and alignment.mass < 6
        )
        reason = contrast(claim.quote(word), best.quote(other))
        yield Finding("opposite_word" if is_clear else "doubtful_word", reason, best)
