from .checks import check_files, check_sqlite
from .copying import copy_folder
from .errors import LeaseLostError, StoreDamagedError, StoreError, StoreUnavailableError
from .folder import DataFolder
from .records import (
    DELETED,
    HELD,
    LONGEST_COMMENT,
    QUEUED,
    Feedback,
    Fragment,
    Job,
    OpenTrace,
    RefusedTrace,
    Root,
    SessionTurn,
)
from .replies import ReplyCache
from .results.answers import StoredResult
from .results.budget import OTHER
from .results.drift import DriftPosition, DriftState, LatestResult, ResultScores
from .results.entries import FLAGGED_FROM, NOT_OK, RISK, Entry, document_id, documents
from .results.feedback import StoredFeedback
from .results.filters import Filters, Label, Moment
from .results.opinions import UNNAMED, Opinion
from .results.outcomes import EarlierOutcome
from .results.postgres import examine_postgres
from .results.recording import ClosedJob, ClosedTrace, JudgeOutcome
from .results.replicas import Claim, Run
from .results.results import Results
from .results.reviews import ImportedLabel, Origin, RandomLabel, Review, Selection
from .results.rollups import (
    GRAINS,
    VERSIONED_GRAIN,
    WHOLE,
    Measure,
    ServiceJudge,
    VersionedSums,
    measures,
)
from .results.search import SearchCursor, SearchOrder, SearchTotal
from .results.terms import HAN, HANGUL, HIRAGANA, KATAKANA, fold
from .results.topics import (
    COUNTED_LIVE,
    DOCUMENTS_COUNTED,
    DocumentCount,
    DocumentCounts,
    Survey,
    TopicRow,
    TopicsState,
)
from .results.totals import Sums, Total
from .spool.arrivals import Arrivals
from .spool.spool import Spool
from .store import SessionReader, Store

__all__ = [
    "COUNTED_LIVE",
    "DELETED",
    "DOCUMENTS_COUNTED",
    "FLAGGED_FROM",
    "GRAINS",
    "HAN",
    "HANGUL",
    "HELD",
    "HIRAGANA",
    "KATAKANA",
    "LONGEST_COMMENT",
    "NOT_OK",
    "OTHER",
    "QUEUED",
    "RISK",
    "UNNAMED",
    "VERSIONED_GRAIN",
    "WHOLE",
    "Arrivals",
    "Claim",
    "ClosedJob",
    "ClosedTrace",
    "DataFolder",
    "DocumentCount",
    "DocumentCounts",
    "DriftPosition",
    "DriftState",
    "EarlierOutcome",
    "Entry",
    "Feedback",
    "Filters",
    "Fragment",
    "ImportedLabel",
    "Job",
    "JudgeOutcome",
    "Label",
    "LatestResult",
    "LeaseLostError",
    "Measure",
    "Moment",
    "OpenTrace",
    "Opinion",
    "Origin",
    "RandomLabel",
    "RefusedTrace",
    "ReplyCache",
    "ResultScores",
    "Results",
    "Review",
    "Root",
    "Run",
    "SearchCursor",
    "SearchOrder",
    "SearchTotal",
    "Selection",
    "ServiceJudge",
    "SessionReader",
    "SessionTurn",
    "Spool",
    "Store",
    "StoreDamagedError",
    "StoreError",
    "StoreUnavailableError",
    "StoredFeedback",
    "StoredResult",
    "Sums",
    "Survey",
    "TopicRow",
    "TopicsState",
    "Total",
    "VersionedSums",
    "check_files",
    "check_sqlite",
    "copy_folder",
    "document_id",
    "documents",
    "examine_postgres",
    "fold",
    "measures",
]
