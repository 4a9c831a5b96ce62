"""What a judge is shown, so that every judge reads tool results and none is asked about images."""

from dataclasses import replace

from groundwatch._core.images import is_image
from groundwatch._core.quotes import evidence_span
from groundwatch.records import Claim, Exchange, Judge, Unscored, Verdicts

IMAGES = Unscored("image_passages")


def as_shown_to(judge: Judge, exchange: Exchange) -> Exchange:
    """With all the evidence as its passages, or with none where the judge cannot read some."""
    if _has_unseen_images(judge, exchange):
        return replace(exchange, passages=None, tool_calls=(), earlier_tool_calls=())
    if not exchange.tool_results:
        return exchange
    calls = tuple(replace(call, in_passages=True) for call in exchange.tool_calls)
    return replace(exchange, passages=exchange.evidence, tool_calls=calls, earlier_tool_calls=())


def of_exchange(judge: Judge, exchange: Exchange, verdicts: Verdicts) -> Verdicts:
    """From verdicts on what was shown. Those about the retriever leave tool results out."""
    if _has_unseen_images(judge, exchange):
        return replace(
            verdicts,
            claims=IMAGES,
            passages=IMAGES,
            hallucination_risk=IMAGES,
            context_relevance=IMAGES,
        )
    if not exchange.tool_results:
        return verdicts
    if isinstance(verdicts.passages, Unscored):
        return replace(verdicts, context_relevance=verdicts.passages)
    retrieved = verdicts.passages[: len(exchange.passages or ())]
    relevance = verdicts.context_relevance
    best = max((passage.relevance for passage in retrieved), default=0.0)
    # The rating of all the evidence follows its best part, so it stands if that was retrieved.
    if not isinstance(relevance, Unscored) and any(p.relevance > best for p in verdicts.passages):
        relevance = best
    return replace(verdicts, passages=retrieved, context_relevance=relevance)


def with_offsets(exchange: Exchange, claims: tuple[Claim, ...]) -> tuple[Claim, ...]:
    """For a judge that quotes its evidence and does not say where it stands."""
    if all(claim.evidence_start is not None or not claim.evidence for claim in claims):
        return claims
    texts = dict(enumerate(passage.text for passage in exchange.evidence or ()))

    def located(claim: Claim) -> Claim:
        if claim.evidence_start is not None or not claim.evidence or claim.context not in texts:
            return claim
        span = evidence_span(claim, texts[claim.context])
        return replace(claim, evidence_start=span[0], evidence_end=span[1]) if span else claim

    return tuple(map(located, claims))


def _has_unseen_images(judge: Judge, exchange: Exchange) -> bool:
    has_images = any(is_image(passage.text) for passage in exchange.passages or ())
    return has_images and not getattr(judge, "sees_images", False)
