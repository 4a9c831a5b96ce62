from ._fitting.examples import Example, LabelledAnswer, to_example
from ._fitting.validation import Fit, Trial, fit
from ._judges.llm.client import LlmClient
from ._metrics.golden.case import Case, Need, RowMetric, RunContext, outcome_of
from ._metrics.golden.catalog import own_name, row_metrics
from ._metrics.golden.diagnosis import diagnose_unanswerable, diagnose_with_reference
from ._metrics.live import live_metrics
from ._metrics.reference_free import REFERENCE_FREE
from ._metrics.rubrics import rubric_metrics
from ._metrics.rules import rule_metrics
from ._registry import SPECS, JudgeSpec, Resources, load_judge
from ._scoring import Computed, ask_all, metered, score
from ._text.splitting import sentence_spans
from ._topics.embeddings import load_embeddings
from ._topics.finder import TopicFinder
from ._topics.shift import shift

__all__ = [
    "REFERENCE_FREE",
    "SPECS",
    "Case",
    "Computed",
    "Example",
    "Fit",
    "JudgeSpec",
    "LabelledAnswer",
    "LlmClient",
    "Need",
    "Resources",
    "RowMetric",
    "RunContext",
    "TopicFinder",
    "Trial",
    "ask_all",
    "diagnose_unanswerable",
    "diagnose_with_reference",
    "fit",
    "live_metrics",
    "load_embeddings",
    "load_judge",
    "metered",
    "outcome_of",
    "own_name",
    "row_metrics",
    "rubric_metrics",
    "rule_metrics",
    "score",
    "sentence_spans",
    "shift",
    "to_example",
]
