"""The tables of the current format, for every kind of database.

To add a table, a column or an index to a format that is not released, add it here and nowhere else:
a file gets what it lacks as it is migrated. A new column is nullable or has a `server_default`.
Only what moves or drops data needs a script in `schema/`.

Times are seconds since 1970, trace ids are lower-case hex, and `series` and `labels` are JSON with
sorted keys.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

metadata = MetaData()


class LongText(Text):
    """For text in a key or an index that may be longer than 500 bytes. PostgreSQL indexes its
    digest, so the index serves only `==`."""


def _key(name: str, kind: Any = Text, *more: ForeignKey) -> Column[Any]:
    return Column(name, kind, *more, primary_key=True)


def _seq() -> Column[Any]:
    """A generated number, which in SQLite only the type INTEGER gives."""
    return _key("seq", BigInteger().with_variant(Integer, "sqlite"))


def _required(name: str, kind: Any = Text, *more: ForeignKey) -> Column[Any]:
    return Column(name, kind, *more, nullable=False)


def _sums() -> list[Column[Any]]:
    return [_required("count", BigInteger), *(_required(n, Double) for n in ("total", "squares"))]


def _partial_index(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where))


exchanges = Table(
    "exchanges",
    metadata,
    _seq(),
    _required("trace_id"),
    _required("service"),
    Column("session_id", LongText),
    _required("time", Double),  # of the request
    _required("stored", Double),
    Column("capped_service", Text),  # as on /metrics
    Column("lot", BigInteger),  # its place in the review queue's draw, while it is in the draw
    _required("body", LargeBinary),  # an `Exchange`, which only `bodies` reads and writes
    UniqueConstraint("trace_id"),
    _partial_index("exchanges_by_lot", "capped_service", "lot", where="lot IS NOT NULL"),
    _partial_index("exchanges_by_session", "session_id", "seq", where="session_id IS NOT NULL"),
)

# The texts that exchanges name by their digest. `uses` counts each time that one is named.
passages = Table(
    "passages",
    metadata,
    _key("digest"),
    _required("uses", BigInteger),
    _required("body", LargeBinary),
)

# `seq` is never reused, so that a follower misses nothing after a deletion.
results = Table(
    "results",
    metadata,
    _seq(),
    _required("trace_id", Text, ForeignKey("exchanges.trace_id", ondelete="CASCADE")),
    _required("judge"),
    _required("stored", Double),
    _required("series"),  # service name and labels as /metrics has them
    _required("body", LargeBinary),  # a `Result`, which only `bodies` reads and writes
    # Kept, so that deleting the result takes from the rollups what storing it added.
    Column("is_reference", Boolean, nullable=False, server_default=false()),
    # It came from `rescore`, so it is no news to those who follow the results.
    Column("is_rescored", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("trace_id", "judge"),
    _partial_index("results_of_references", "seq", where="is_reference"),
)

# Results whose place another version of the same judge has taken.
superseded = Table(
    "superseded",
    metadata,
    _key("trace_id", Text, ForeignKey("exchanges.trace_id", ondelete="CASCADE")),
    _key("judge"),
    _key("judge_version"),
    _required("body", LargeBinary),
)

outcomes = Table(
    "outcomes",
    metadata,
    _seq(),
    _required("trace_id"),
    _required("judge"),  # of a job, or empty for the trace itself
    _required("outcome"),
    _required("closed", Double),
    Column("session_hash", BigInteger),  # once it is known, and no stored answer tells it
    Column("is_gap", Boolean),  # a trace without an answer, which its judges have counted
    Column("replica", Text),  # that queued the job
    UniqueConstraint("trace_id", "judge"),
    _partial_index("outcomes_deleted", "seq", where="outcome = 'deleted'"),
)

# No foreign key: feedback may come before its answer is scored.
feedback = Table(
    "feedback",
    metadata,
    _seq(),
    _required("trace_id"),
    _required("id", LongText),
    _required("stored", Double),
    _required("score", Double),
    _required("counted", Boolean),  # false until its service is known
    Column("comment", Text),
    Column("session_hash", BigInteger),  # as in `outcomes`, or as its sender said
    UniqueConstraint("trace_id", "id"),
    _partial_index("feedback_negative", "seq", where="score < 0.5"),
)

deleted_sessions = Table(
    "deleted_sessions", metadata, _key("session_hash", BigInteger), _required("deleted", Double)
)

hints = Table("hints", metadata, _key("service"), _key("reason"), _required("hint"))

state = Table("state", metadata, _key("key"), _required("value"))

# A counter has one row, whose `total` is its value. A histogram has one for each bucket in use.
totals = Table(
    "totals",
    metadata,
    _key("name"),
    _key("labels", LongText),
    _key("bucket", BigInteger),
    # Who counted it, and so exports it. Empty in SQLite, and for what a command has counted.
    Column("replica", Text, primary_key=True, server_default=""),
    *_sums(),
    Column("exemplar", Text),
    Column("exemplar_value", Double),
    _required("updated", Double),
    _partial_index("totals_unowned", "replica", where="replica = ''"),
)

# Those that serve from a shared database, or did so lately.
replicas = Table(
    "replicas",
    metadata,
    _key("id"),
    _required("run"),  # new at each start
    _required("alive_until", Double),
    _required("judges"),  # each one's version, in JSON
    _required("has_work", Boolean),  # false once it has left with an empty spool
)

# Jobs that one replica at a time does.
leases = Table("leases", metadata, _key("name"), _required("run"))

# The sliding window, in short slots that are named by their end.
slots = Table(
    "slots", metadata, _key("slot", Double), _key("name"), _key("labels", LongText), *_sums()
)

# The service names, label values and label combinations that hold one of the capped places.
label_values = Table(
    "label_values",
    metadata,
    _key("service"),
    _key("label"),
    _key("value", LongText),
    _required("seen", Double),
)

drift_states = Table(
    "drift_states",
    metadata,
    _key("service"),
    _required("seq", BigInteger),  # the last result that the state takes in
    _required("stored", Double),  # when the service last had a result
    _required("state", LargeBinary),
)

# One row, which starts as zeros.
drift_position = Table(
    "drift_position", metadata, _required("seq", BigInteger), _required("edits", BigInteger)
)

# How many results have each score, so that a list need not search the scores that none has.
levels = Table(
    "levels",
    metadata,
    _key("metric"),  # or empty, under which every result counts once
    _key("service"),
    _key("judge"),
    _key("diagnosis"),
    _key("level", BigInteger),  # in hundredths, or -1 for unscored
    _required("count", BigInteger),
)

rollups = Table(
    "rollups",
    metadata,
    _key("grain", BigInteger),  # the period's length in seconds
    _key("service"),
    _key("judge"),
    _key("start", BigInteger),
    _key("labels", LongText),
    _key("name"),
    *_sums(),
)

# The scores of `rollups` at one grain, apart for each version of the judge.
scores_by_version = Table(
    "scores_by_version",
    metadata,
    _key("service"),
    _key("judge"),
    _key("start", BigInteger),
    _key("labels", LongText),
    _key("judge_version"),
    _key("metric"),
    *_sums(),
)

# Retention leaves alone the answers that have a label or are in the golden set.
reviews = Table(
    "reviews",
    metadata,
    _seq(),
    _required("trace_id"),
    _required("service"),  # capped as on /metrics
    Column("session_id", LongText),
    _required("length", BigInteger),  # of the answer
    _required("risks"),  # each judge's hallucination risk, in JSON
    Column("faithful", Boolean),  # what its opinions come to, for estimates
    Column("origin", Text),
    Column("golden", Double),
    Column("category", Text),
    Column("disputed", Boolean, nullable=False, server_default=false()),
    Column("emptied", Double),  # since when it has neither a label nor a golden row
    UniqueConstraint("trace_id"),
    _partial_index("reviews_emptied", "emptied", where="emptied IS NOT NULL"),
    _partial_index("reviews_drawn", "service", "seq", where="origin = 'random'"),
    _partial_index("reviews_by_session", "session_id", where="session_id IS NOT NULL"),
)

# Each reviewer's label and correction.
opinions = Table(
    "opinions",
    metadata,
    _seq(),
    _required("trace_id", Text, ForeignKey("reviews.trace_id", ondelete="CASCADE")),
    _required("reviewer"),
    Column("faithful", Boolean),
    Column("labelled", Double),
    Column("correction", Text),
    Column("corrected", Double),
    _required("corrects_error", Boolean),
    _required("drawn", Boolean),
    UniqueConstraint("trace_id", "reviewer"),
)

# The answers that the review queue has lately shown to someone.
served = Table(
    "served",
    metadata,
    _key("trace_id", Text, ForeignKey("exchanges.trace_id", ondelete="CASCADE")),
    _required("time", Double),
)

# A review's copy of its answer.
kept = Table(
    "kept",
    metadata,
    _key("trace_id", Text, ForeignKey("reviews.trace_id", ondelete="CASCADE")),
    _required("time", Double),
    _required("series"),
    _required("exchange"),
    _required("results"),  # JSON Lines
)

# One row of 32 random bytes, which sign the review queue's draws.
draw_key = Table("draw_key", metadata, _required("key", LargeBinary))

# What the last grouping found. No text: words are places in the results that a `seq` names.
topics = Table(
    "topics",
    metadata,
    _key("service"),
    _key("place", BigInteger),  # 0 for the most harmful
    _required("body"),
    _required("members", LargeBinary),  # each `seq` in 8 bytes
)

# The documents in most bad answers of the `seconds` before the last grouping, likewise.
document_counts = Table(
    "document_counts",
    metadata,
    _key("service"),
    _key("judge"),
    _key("label"),  # NAME:VALUE, or empty
    _key("seconds", BigInteger),
    _required("body"),
)
