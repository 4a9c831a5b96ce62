"""From real traffic, through Prometheus and Alertmanager, to a webhook."""

import re
import subprocess
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import httpx

from tests.deploy.stack import Alertmanager, Webhook, alerting
from tests.deploy.traffic import ODD_NAME, traffic
from tests.running import MADE_UP, Service
from tests.support import COMMAND, ROOT, eventually, free_port


@contextmanager
def demo(address):
    command = [*COMMAND, "demo", "--web", address]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: _is_ready(address))
            yield
        finally:
            process.terminate()


def _is_ready(address):
    try:
        return httpx.get(f"http://{address}/readyz").is_success
    except httpx.TransportError:
        return False


def listed_answers(link):
    """The answers that the page behind the link lists, in its order."""
    page = httpx.get(link, timeout=60).raise_for_status().text
    ids = dict.fromkeys(re.findall(r"traces/([0-9a-f]{32})", page))
    site = link.partition("/answers")[0]
    return [httpx.get(f"{site}/api/traces/{each}", timeout=60).json() for each in list(ids)[:3]]


def test_the_demos_bad_deploy_reaches_the_webhook_with_a_link_to_the_worst_answers(tmp_path):
    address = f"127.0.0.1:{free_port()}"
    with demo(address), alerting(tmp_path, 3, {"groundwatch": [address]}) as (_, webhook):
        wanted = {"alertname": "GroundwatchDrift", "metric": "faithfulness"}
        alert = eventually(lambda: webhook.alerts(**wanted), 120)[0]
        worst = listed_answers(alert["annotations"]["worst_answers"])

    assert (alert["status"], alert["labels"]["service_name"]) == ("firing", "hr-bot")
    assert 'version "v2"' in alert["annotations"]["description"]
    assert "generation" in alert["annotations"]["description"]
    assert len(worst) == 3
    for answer in worst:
        (result,) = answer["results"]
        assert result["labels"]["version"] == "v2"
        assert result["scores"]["faithfulness"] < 1


def test_a_drop_and_no_data_alert_but_health_and_a_quiet_hour_do_not(tmp_path):
    with (
        Service(tmp_path, baseline=500, false_alarms=50_000) as busy,
        Service(tmp_path) as idle,
    ):
        fleets = {"groundwatch": [busy.settings["web"]], "groundwatch-idle": [idle.settings["web"]]}
        with alerting(tmp_path, 2, fleets) as (prometheus, webhook):
            eventually(lambda: prometheus.value("count(groundwatch_info)") == 2)
            busy.send(*traffic(ODD_NAME, 500, 0.1), *traffic("healthy", 500, 0.1))
            busy.send(*traffic("quiet", 3, 1.0))
            busy.wait_for_traces(1003)
            busy.send(*traffic(ODD_NAME, 500, 0.3, "v2"), *traffic("healthy", 500, 0.1, "v2"))
            busy.wait_for_traces(2003)

            wanted = {"alertname": "GroundwatchDrift", "metric": "faithfulness"}
            link = eventually(lambda: webhook.alerts(**wanted))[0]["annotations"]["worst_answers"]
            eventually(lambda: webhook.alerts(alertname="GroundwatchNoData"))
            # The rules have seen every score, and have nothing pending that might fire later.
            seen = (
                'sum(service:groundwatch_score_count:increase1h{metric="faithfulness"} offset 4s)'
            )
            eventually(lambda: prometheus.value(seen) == 2003)
            others = 'ALERTS{job="groundwatch", alertname!~"GroundwatchDrift|GroundwatchDown"}'
            assert prometheus.query(others) == []
            worst = listed_answers(link)

    sent = [alert["labels"] for alert in webhook.alerts()]
    assert {(each["alertname"], each["job"], each.get("service_name")) for each in sent} == {
        ("GroundwatchDrift", "groundwatch", ODD_NAME),
        ("GroundwatchNoData", "groundwatch-idle", None),
    }
    assert parse_qs(urlsplit(link).query)["service"] == [ODD_NAME]
    assert [answer["exchange"]["response"] for answer in worst] == [MADE_UP] * 3


def test_a_services_name_stays_text_in_slack(tmp_path):
    alert = {
        "labels": {"alertname": "GroundwatchDrift", "service_name": "<!channel>"},
        "annotations": {
            "summary": 'faithfulness of "<!channel>" got worse',
            "description": "R&D",
            "worst_answers": "http://a:9464/answers?service=x&judge=y",
        },
    }
    with Webhook() as slack, Alertmanager(tmp_path, slack.url, "slack") as alertmanager:
        httpx.post(f"http://{alertmanager.address}/api/v2/alerts", json=[alert]).raise_for_status()
        (message,) = eventually(lambda: slack.messages)
    assert "<!channel>" not in str(message)
    assert message["attachments"][0]["text"] == (
        'faithfulness of "&lt;!channel&gt;" got worse. R&amp;D '
        "<http://a:9464/answers?service=x&amp;judge=y|Worst answers>\n"
    )
