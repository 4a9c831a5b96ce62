"""The services and judges that a page offers, and the one that it shows unasked."""

from collections import defaultdict

from groundwatch._core import series
from groundwatch._storage import ServiceJudge
from groundwatch.exporters._web.site import Site


def chosen_stream(
    site: Site, service: str | None, judge: str | None = None
) -> tuple[ServiceJudge | None, dict[str, list[str]]]:
    """The service and judge to show, and those there are to choose from."""
    streams = site.results.rollups.judges()
    ringing = {(a.service, a.judge) for a in site.drift.alarms() if a.cleared is None}
    chosen = min(
        (stream for stream in streams if not service or stream.service == service),
        key=lambda stream: (stream.judge != judge, stream not in ringing),
        default=None,
    )
    return chosen, _judges_by_service(streams)


def _judges_by_service(streams: list[ServiceJudge]) -> dict[str, list[str]]:
    services = defaultdict[str, list[str]](list)
    for service, judge in sorted(streams):
        services[service].append(judge)
    return dict(services)


def known_services(site: Site) -> dict[str, list[str]]:
    """With their judges. Those of which no trace was scored have none."""
    totals = site.results.totals.read(series.TRACES)[series.TRACES]
    seen = {each.labels["service_name"]: list[str]() for each in totals}
    return dict(sorted((seen | _judges_by_service(site.results.rollups.judges())).items()))
