"""What every route works with."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from groundwatch._core.settings import Settings
from groundwatch._core.text_policy import TextPolicy
from groundwatch._storage import Filters, Results, SessionReader, Store
from groundwatch.exporters._drift.monitor import DriftMonitor
from groundwatch.exporters._rollouts.gauges import RolloutVerdicts
from groundwatch.records import Metric

F = TypeVar("F", bound=Filters)


@dataclass(frozen=True)
class Site:
    store: Store
    settings: Settings
    metrics: Mapping[str, Metric]
    drift: DriftMonitor
    rollouts: RolloutVerdicts
    caveats: Mapping[str, str]
    """By judge, what it says against its own scores."""
    session_of: SessionReader | None = None

    @property
    def results(self) -> Results:
        return self.store.results

    @property
    def text_policy(self) -> TextPolicy:
        settings = self.settings
        return self.results.pseudonyms.policy(settings.store_text, settings.redact_patterns)

    def as_stored(self, filters: F) -> F:
        return self.results.pseudonyms.as_stored(filters, self.settings.redact_patterns)

    def typed_text(self, text: str | None) -> str | None:
        """What `store_text` lets the store keep of something that a person typed."""
        return self.text_policy.text((text or "").strip()) or None


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]
