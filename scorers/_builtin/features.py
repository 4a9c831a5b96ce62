"""The numbers from which the model tells how likely a claim is to be unsupported."""

from collections.abc import Sequence
from itertools import pairwise
from math import log1p

from groundwatch.scorers._builtin.alignment import Alignment
from groundwatch.scorers._builtin.checks import Report

Features = dict[str, float]

# Every feature that is not named here can only raise the risk.
REASSURING = ("copy", "confirmed_number")
EITHER_WAY = ("bias", "length", "claims", "source_size", "new_share_size", "record")


def describe(alignments: Sequence[Alignment], reports: Sequence[Report]) -> list[Features]:
    """For each claim of one answer."""
    new = [sum(_new_terms(alignment).values()) for alignment in alignments]
    answer_mass = sum(alignment.mass for alignment in alignments)
    described = []
    for alignment, report, own in zip(alignments, reports, new, strict=True):
        features = _wording(alignment, len(alignments))
        features["new_elsewhere"] = (sum(new) - own) / (answer_mass - alignment.mass + 3)
        features["confirmed_number"] = min(report.confirmed_numbers + len(report.derived), 1)
        features |= {finding.kind: 1 for finding in report.findings}
        described.append(features)
    return described


def _new_terms(alignment: Alignment) -> dict[str, float]:
    """Repeating the question's words is less of an invention."""
    asked = alignment.question.term_set
    return {
        term: weight * (0.35 if term in asked else 1) for term, weight in alignment.novel.items()
    }


def _wording(alignment: Alignment, claims: int) -> Features:
    sources, closest, mass = alignment.sources, alignment.closest, alignment.mass
    new_terms = _new_terms(alignment)
    new = sum(new_terms.values())
    new_share = new / (mass + 0.25)
    pairs = list(pairwise(alignment.claim.terms))
    new_pairs = sum(pair not in sources.pairs for pair in pairs)
    asked = alignment.question.term_set
    near = set().union(*(s.term_set for s in closest[:3]))
    around = set().union(*(s.term_set for b in closest[:1] for s in sources.neighbours(b)))
    scattered = mass * (1 - alignment.covered(near | around | asked | new_terms.keys()))
    is_record = float(sources.is_structured)
    size = log1p(len(sources.holders)) - 5
    return {
        "bias": 1,
        "copy": alignment.is_copy,
        "length": log1p(mass),
        "claims": log1p(claims),
        "source_size": size,
        "new_words": log1p(new),
        "new_share": new_share,
        "new_share_alone": new_share / claims,
        "new_share_size": new_share * size,
        "new_run": log1p(_longest_run(alignment, new_terms)),
        "new_pairs": log1p(new_pairs),
        "new_pair_share": new_pairs / (len(pairs) + 1),
        "beyond_best": 1 - alignment.coverage,
        "beyond_near": 1 - alignment.covered(near | around),
        "scattered": log1p(max(scattered, 0)),
        "record": is_record,
        "record_new_words": is_record * log1p(new),
        "record_new_share": is_record * new_share,
        "displaced": _displaced(alignment),
        "negated_alone": alignment.claim.negated and not any(s.negated for s in closest[:3]),
    }


def _longest_run(alignment: Alignment, new_terms: dict[str, float]) -> float:
    longest = run = 0.0
    for word in alignment.wording:
        run = run + new_terms[word.term] if word.term in new_terms else 0
        longest = max(longest, run)
    return longest


def _displaced(alignment: Alignment) -> float:
    """How much better another statement fits the question than the one with a bare answer."""
    question, best, sources = alignment.question, alignment.best, alignment.sources
    if not (alignment.is_bare and best and question.terms) or question is alignment.claim:
        return 0
    fitting = sources.closest(dict.fromkeys(question.terms, 1), question)
    if not fitting or alignment.claim.term_set <= fitting[0].term_set:
        return 0
    own, other = (len(question.term_set & s.term_set) for s in (best, fitting[0]))
    return max(other - own, 0) / len(question.term_set)
