"""Which results are a gap in a judge's coverage, although the judge gave verdicts."""

from groundwatch.records import Result


def gap_in(result: Result) -> str | None:
    """Why an answer that makes claims has no faithfulness. A refusal needs none."""
    reason = result.unscored.get("faithfulness")
    return None if reason == "no_claims" or result.scores.get("abstained") == 1 else reason
