"""What the page says of diagnoses, and of traces that have no result."""

from typing import NamedTuple

from groundwatch._core.reasons import Reason, explain
from groundwatch._storage import DELETED, QUEUED


class Advice(NamedTuple):
    title: str
    meaning: str
    steps: tuple[str, ...] = ()


DIAGNOSES = {
    "ok": Advice(
        "OK",
        "The passages back the answer. Whether they are true and up to date is not checked.",
    ),
    "generation": Advice(
        "Generation",
        "The material was there, and the answer departs from it.",
        (
            "Compare the prompt and the model with those of the last good version.",
            "Check that the passages reach the model whole, and not cut to fit its context.",
            "Tell the model to copy figures and names, and to say when the passages are silent.",
        ),
    ),
    "retrieval": Advice(
        "Retrieval",
        "Nothing useful came back for this question.",
        (
            "Check that a document which answers it exists, and is in the index.",
            "Look at query rewriting, filters, and recent changes to embeddings or chunking.",
            "Have the model decline when the passages do not bear on the question.",
        ),
    ),
    "ranking": Advice(
        "Ranking",
        "The useful passages sit under noise.",
        ("Add a reranker, or tune the one you have.", "Remove near-duplicates from the index."),
    ),
    "off_topic": Advice(
        "Off topic",
        "The answer is backed by the passages, but is beside the question.",
        (
            "Check that the model sees the user's own question, and not only a rewritten query.",
            "Ask for the direct answer first, and for background after it.",
        ),
    ),
    "false_abstention": Advice(
        "False abstention",
        "The model declined, although the passages answer the question.",
        (
            "Soften the instruction to decline.",
            "Check that the passages reach the prompt, in a form and language the model can use.",
        ),
    ),
}

_ABSENT = {
    None: Reason("Not known here", "it has not arrived, has expired, or went to another replica"),
    QUEUED: Reason("Waiting for a judge", "its verdict usually comes within seconds"),
    DELETED: Reason("Deleted", "it was deleted on request"),
    "expired": Reason("Expired", "it was scored, and retention has since removed it"),
}


def why_no_answer(outcome: str | None) -> Reason:
    return _ABSENT.get(outcome) or explain(str(outcome))
