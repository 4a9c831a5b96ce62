"""How far each judge agrees with the team and with a reference judge, and the true rate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from groundwatch._core.agreement import measure_agreement
from groundwatch._storage import FLAGGED_FROM, Results
from groundwatch.exporters._web.ppi import Figure, share
from groundwatch.exporters._web.true_rates import BY_PEOPLE, TrueRate, true_rates

_RESAMPLES = 400
_LATEST_LABELS, _LATEST_VERDICTS = 2000, 500

_Labelled = tuple[bool, dict[str, float]]
"""Whether an answer is hallucinated, and each judge's risk."""


@dataclass(frozen=True)
class JudgeAgreement:
    """A figure is null where the labels do not define it."""

    judge: str
    against: str
    labels: int
    hallucinated: int
    mean_risk: float
    agreed: Figure
    auroc: Figure | None
    precision: Figure | None
    recall: Figure | None
    false_alarm_rate: Figure | None
    kappa: Figure | None


@dataclass(frozen=True)
class Accuracy:
    service: str
    random_labels: int
    picked_labels: int
    true_rates: list[TrueRate]
    agreement: list[JudgeAgreement]
    """With the random labels."""
    reference_agreement: list[JudgeAgreement]
    """With a reference judge's latest verdicts."""
    disputed_labels: int
    """The answers on which reviewers disagree. Each is one of the labels above."""


def accuracy(results: Results, service: str) -> Accuracy:
    with results.snapshot():
        labels = results.reviews.random_labels(service)
        streams = [stream for stream in results.rollups.judges() if stream.service == service]
        drawn = results.reviews.count("random", service)
        picked = results.reviews.count("labelled", service) - drawn
        disputed = results.reviews.count("disputed", service)
        rates = [rate for stream in streams for rate in true_rates(results, stream, labels)]
        references = sorted({rate.against for rate in rates} - {BY_PEOPLE})
        risks = results.answers.risks_beside_references(
            service, _LATEST_VERDICTS * bool(references)
        )
    by_people = [(label.hallucinated, label.risks) for label in labels[:_LATEST_LABELS]]
    by_references = [
        found
        for name in references
        for found in _agreements(name, [(r[name] >= FLAGGED_FROM, r) for r in risks if name in r])
    ]
    agreement = list(_agreements(BY_PEOPLE, by_people))
    return Accuracy(service, drawn, picked, rates, agreement, by_references, disputed)


def _agreements(against: str, labelled: Sequence[_Labelled]) -> Iterator[JudgeAgreement]:
    for judge in sorted({judge for _, risks in labelled for judge in risks} - {against}):
        pairs = tuple((label, risks[judge]) for label, risks in labelled if judge in risks)
        yield _agreement(judge, against, pairs)


@lru_cache(maxsize=32)
def _agreement(judge: str, against: str, pairs: tuple[tuple[bool, float], ...]) -> JudgeAgreement:
    labels, risks = zip(*pairs, strict=True)
    flagged = [risk >= FLAGGED_FROM for risk in risks]
    # The page shows no lean with length.
    found = measure_agreement(labels, risks, flagged, [0] * len(labels), resamples=_RESAMPLES)
    agreed = sum(label == flag for label, flag in zip(labels, flagged, strict=True))
    figures = (found.auroc, found.precision, found.recall, found.false_alarm_rate, found.kappa)
    return JudgeAgreement(
        judge,
        against,
        found.rows,
        found.positives,
        sum(risks) / len(risks),
        share(agreed, found.rows),
        *(Figure(*figure) if figure else None for figure in figures),
    )
