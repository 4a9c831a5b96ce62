from ._drift.alarm import BaselineStatus, printable
from ._drift.confirming import Confirmer
from ._drift.editing import (
    BaselineSelection,
    pin_baselines,
    reset_baselines,
    restore_pin,
    show_baselines,
)
from ._drift.monitor import DriftMonitor
from ._drift.pins import LostPin, save_pin_notes
from ._drift.questions import QuestionComparer
from ._drift.replay import read_results, replay
from ._fleet_series import FleetSeries
from ._notifications.channels import open_channels
from ._notifications.notifier import Notifier, send_test_message
from ._otlp_events import EventExporter
from ._prometheus import ReplicaSeries, StoredSeries
from ._rollouts.comparison import EXIT_CODES, Comparison, Question, compare
from ._web.app import add_page
from ._web.export import Export, exported, newest_first, reviewed
from ._web.server import web_app

__all__ = [
    "EXIT_CODES",
    "BaselineSelection",
    "BaselineStatus",
    "Comparison",
    "Confirmer",
    "DriftMonitor",
    "EventExporter",
    "Export",
    "FleetSeries",
    "LostPin",
    "Notifier",
    "Question",
    "QuestionComparer",
    "ReplicaSeries",
    "StoredSeries",
    "add_page",
    "compare",
    "exported",
    "newest_first",
    "open_channels",
    "pin_baselines",
    "printable",
    "read_results",
    "replay",
    "reset_baselines",
    "restore_pin",
    "reviewed",
    "save_pin_notes",
    "send_test_message",
    "show_baselines",
    "web_app",
]
