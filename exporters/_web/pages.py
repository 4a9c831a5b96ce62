"""The overview's page."""

from functools import partial

from fastapi import APIRouter, Request, Response

from groundwatch._storage import ServiceJudge
from groundwatch.exporters._drift.alarm import Alarm
from groundwatch.exporters._drift.pins import pin_notes
from groundwatch.exporters._web.charts import chart, rate_chart
from groundwatch.exporters._web.forms import read_form
from groundwatch.exporters._web.overview import RANGES, Scope, overview
from groundwatch.exporters._web.rendering import render
from groundwatch.exporters._web.services import known_services
from groundwatch.exporters._web.site import TheSite
from groundwatch.exporters._web.topics import stored_topics
from groundwatch.exporters._web.true_rates import true_rates
from groundwatch.exporters._web.versions import by_version_number

router = APIRouter(include_in_schema=False)

_PAST_ALARMS = 5
_TO_FIX = 3
_MOST_UNSAMPLED = 0.1
"""Past this share, the tile prefers a reference that has seen all of the range."""


@router.get("/")
def overview_page(request: Request, site: TheSite) -> Response:
    asked, scope, mistakes = read_form(request, Scope)
    found = overview(site, scope)
    ringing = [alarm for alarm in found.alarms if alarm.cleared is None]
    draw = partial(
        render,
        status=422 if mistakes else 200,
        overview=found,
        scope=scope,
        asked=asked,
        mistakes=mistakes,
        services=known_services(site),
        ringing=_by_fault(ringing),
    )
    if (figures := found.figures) is None:
        waiting = site.store.spool.traces.size().items + site.store.spool.jobs.size().items
        return draw(request, "welcome.html", waiting=waiting)
    stream = ServiceJudge(figures.service, figures.judge)
    rates = [each.whole for each in figures.true_rates]
    if not (rates or figures.label):
        with site.results.snapshot():
            labels = site.results.reviews.random_labels(stream.service)
            rates = true_rates(site.results, stream, labels)
    past = [a for a in found.alarms if a.cleared is not None and (a.service, a.judge) == stream]
    return draw(
        request,
        "overview.html",
        figures=figures,
        ranges=RANGES,
        by_number=by_version_number,
        alarmed={
            a.metric for a in ringing if (a.service, a.judge) == stream and a.is_about(scope.label)
        },
        past=[a for a in past if not scope.label or a.is_about(scope.label)][:_PAST_ALARMS],
        charts={metric.name: chart(metric, figures, found.alarms) for metric in figures.metrics},
        traffic=next((each for each in found.traffic if each.service == stream.service), None),
        true_rate=min(rates, key=lambda rate: rate.unsampled > _MOST_UNSAMPLED, default=None),
        rate_charts=[(each, rate_chart(each, figures)) for each in figures.true_rates],
        pin_notes=pin_notes(site.results.state, stream.service),
        to_fix=[t for t in stored_topics(site, stream.service, _TO_FIX).topics if t.stands_out],
    )


def _by_fault(alarms: list[Alarm]) -> list[list[Alarm]]:
    """One fault often rings for several metrics, and for a label value and the whole service. It
    is shown once, under the first to ring, and the largest faults come first."""
    values = {(a.service, a.judge, a.facet) for a in alarms if a.is_of_one_value}
    groups: dict[tuple[str, str, str | None], list[Alarm]] = {}
    oldest_first = alarms[::-1]
    for alarm in sorted(oldest_first, key=lambda each: not each.is_of_one_value):
        key = (alarm.service, alarm.judge, alarm.facet)
        groups.setdefault(key if key in values else (*key[:2], None), []).append(alarm)
    return sorted(groups.values(), key=lambda group: -max(alarm.size for alarm in group))
