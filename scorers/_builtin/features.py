"""The numbers from which the model tells how likely a claim is to be unsupported."""

from collections.abc import Sequence
from math import log1p, sqrt

from groundwatch.scorers._builtin.alignment import Alignment
from groundwatch.scorers._builtin.checks import Report

Features = dict[str, float]

# Every feature that is not named here can only raise the risk.
REASSURING = ("copy", "advice")
EITHER_WAY = ("bias", "length", "claims", "opens", "closes", "structured", "unspaced_long")


def describe(alignments: Sequence[Alignment], reports: Sequence[Report]) -> list[Features]:
    """For each claim of one answer."""
    new_terms = list(map(_new_terms, alignments))
    new = sum(sum(terms.values()) for terms in new_terms)
    of_answer = {
        "bias": 1,
        "claims": log1p(len(alignments)),
        "answer_new_share": sqrt(new / (1 + sum(alignment.mass for alignment in alignments))),
    }
    described = []
    for alignment, report, terms in zip(alignments, reports, new_terms, strict=True):
        figures = min(report.confirmed_numbers + len(report.derived), 2)
        features = of_answer | _wording(alignment, terms, figures)
        features["opens"] = len(alignments) > 2 and alignment is alignments[0]
        features["closes"] = len(alignments) > 2 and alignment is alignments[-1]
        for finding in report.findings:
            features[finding.kind] = 1
        described.append(features)
    return described


def _new_terms(alignment: Alignment) -> dict[str, float]:
    """Repeating the question's words is less of an invention."""
    asked = alignment.told.term_set
    return {
        term: weight * (0.35 if term in asked else 1) for term, weight in alignment.novel.items()
    }


def _wording(alignment: Alignment, new_terms: dict[str, float], figures: int) -> Features:
    """A figure that checks out counts as a word that was found."""
    claim, sources, mass = alignment.claim, alignment.sources, alignment.mass + figures
    new = sum(new_terms.values())
    new_share = new / (mass + 0.25)
    return {
        "copy": alignment.is_copy,
        "length": log1p(mass),
        "new_share": new_share,
        "new_share_alone": new_share / alignment.claims,
        "new_run": log1p(_longest_run(alignment, new_terms)),
        "new_pair_share": len(claim.pairs - sources.pairs) / (len(claim.pairs) + 1),
        "unspaced_long": not (claim.vocabulary.language.spaced or alignment.is_short),
        "beyond_best": (1 - alignment.coverage) * alignment.mass / (mass or 1),
        "structured": sources.is_structured,
        "advice": not claim.vocabulary.advice.isdisjoint(claim.term_set),
    }


def _longest_run(alignment: Alignment, new_terms: dict[str, float]) -> float:
    longest = run = 0.0
    for term in alignment.wording if new_terms else ():
        run = run + new_terms[term] if term in new_terms else 0
        if run > longest:
            longest = run
    return longest
