"""The words of each message."""

from collections.abc import Sequence
from urllib.parse import urlencode

from groundwatch.exporters._drift.alarm import Alarm, printable
from groundwatch.exporters._notifications.channels import Kind, Message
from groundwatch.exporters._notifications.incidents import Incident
from groundwatch.records import Exchange

_MOST_LINES = 6
_LONGEST_NAME = 80
_LONGEST_TEXT = 120
_TIME = "%Y-%m-%d %H:%M:%S UTC"


def leading(incident: Incident) -> Alarm:
    """The alarm that the link follows: the first that names its label value for certain."""
    return min(incident.alarms, key=lambda alarm: not alarm.is_of_one_value)


def raised(incident: Incident, page_url: str, worst: Sequence[Exchange] = ()) -> Message:
    first = leading(incident)
    lines = _changes(incident.alarms)
    if first.since:
        lines.append(f"Since {first.since:{_TIME}}.")
    if diagnosis := next((each.diagnosis for each in incident.alarms if each.diagnosis), None):
        lines.append(f"The diagnosis that grew is {diagnosis}.")
    explained = (each.about_questions for each in (first, *incident.alarms))
    if questions := next(filter(None, explained), None):
        lines.append(questions)
    if first.caveat:
        lines.append(first.caveat)
    for each in worst:
        lines += (
            f"Q: {_cut(each.user_input, _LONGEST_TEXT)}",
            f"A: {_cut(each.response, _LONGEST_TEXT)}",
        )
    return _message("failure", f"Alarm: {_whose(incident)} got worse", lines, first, page_url)


def confirmed(incident: Incident, alarm: Alarm, page_url: str) -> Message:
    word = "Confirmed" if alarm.confirmation == "confirmed" else "Not confirmed"
    lines = [*_changes([alarm]), alarm.caveat or ""]
    return _message("info", f"{word}: the alarm on {_whose(incident)}", lines, alarm, page_url)


def cleared(incident: Incident, page_url: str) -> Message:
    first = leading(incident)
    metrics = ", ".join(dict.fromkeys(each.metric for each in incident.alarms))
    lines = [f"The alarm for {_cut(metrics, 300)} has cleared."]
    ends = [each.cleared for each in incident.alarms if each.cleared]
    if first.since and ends:
        lines.append(f"It lasted from {first.since:{_TIME}} to {max(ends):{_TIME}}.")
    return _message("success", f"Cleared: {_whose(incident)}", lines, first, page_url)


def trial(page_url: str) -> Message:
    body = "This is a test. groundwatch will send its alarms here."
    return Message("info", "Test message from groundwatch", body, page_url or None)


def _message(kind: Kind, title: str, lines: list[str], alarm: Alarm, page_url: str) -> Message:
    query = {
        "service": alarm.service,
        "judge": alarm.judge,
        "metric": alarm.metric,
        "since": alarm.since and int(alarm.since.timestamp()),
        "until": kind == "success" and alarm.cleared and int(alarm.cleared.timestamp()) + 1,
        "label": alarm.facet,
    }
    link = f"{page_url}/answers?{urlencode({k: v for k, v in query.items() if v})}"
    if page_url:
        lines.append("The worst answers:")
    return Message(kind, title, "\n".join(lines), link if page_url else None)


def _whose(incident: Incident) -> str:
    first, service = leading(incident), _cut(incident.service)
    if not first.label:
        return service
    values = {each.label_value for each in incident.alarms if each.label == first.label}
    more = f" and {len(values) - 1} more" if len(values) > 1 else ""
    return f"{service}, {_value(first)}{more}"


def _changes(alarms: Sequence[Alarm]) -> list[str]:
    # One line for each label value comes before a second metric of any.
    firsts = {(each.label, each.label_value): each for each in reversed(alarms)}.values()
    ordered = sorted(alarms, key=lambda each: each not in firsts)
    lines = [_change(alarm) for alarm in ordered[:_MOST_LINES]]
    return lines + [f"And {len(alarms) - len(lines)} more."] * (len(alarms) > len(lines))


def _change(alarm: Alarm) -> str:
    if alarm.is_of_one_value:
        words = f"{alarm.metric} in {_value(alarm)} {alarm.change}"
    else:
        most = f", most in {_value(alarm)}" if alarm.label else ""
        words = f"{alarm.metric} {alarm.change}{most}"
    return f"{words} (judge {alarm.judge})."


def _value(alarm: Alarm) -> str:
    return f"{alarm.label} {_cut(alarm.label_value or '')}"


def _cut(text: str, longest: int = _LONGEST_NAME) -> str:
    return printable(text if len(text) <= longest else f"{text[:longest]}…")
