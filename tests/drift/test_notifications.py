import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import apprise
import pytest

from groundwatch._core.settings import Settings, load_settings
from groundwatch.exporters._drift.alarm import Alarm
from groundwatch.exporters._notifications.notifier import Notifier
from tests.drift.streams import DAY, START
from tests.page.stored import new_store
from tests.servers.webhook import Webhook
from tests.support import exchange, run

SINCE = datetime(2026, 3, 4, 9, 30, tzinfo=UTC)
ODD = "<!channel> @everyone [x](https://a.test) 倉庫&a=b"


def alarm(value=None, label="version", metric="faithfulness", **more):
    whose = {"label": label, "label_value": value, "against": "rest"} if value else {}
    usual = {"id": "a", "service": "bot", "judge": "builtin", "raised": SINCE, "since": SINCE}
    return Alarm(**{**usual, **whose, **more}, metric=metric, baseline_mean=0.9, current_mean=0.6)


class Desk:
    """A notifier over a real store, with alarms and a clock that the test sets."""

    def __init__(self, store, hook):
        self.store, self.hook, self.alarms, self.now = store, hook, [], START
        self.restart().wait()

    def restart(self, **settings):
        given = Settings(
            **{"notify": self.hook.address, "public_url": "https://gw.test", **settings}
        )
        worst = [exchange("My question", [], "Its answer")]
        self.notifier = Notifier(self.store, given, lambda: self.alarms[::-1], lambda _: worst)
        return self

    def ring(self, *alarms):
        self.alarms += alarms
        return self.wait(1)

    def clear(self):
        self.alarms = [replace(each, cleared=SINCE + timedelta(hours=1)) for each in self.alarms]
        return self.wait(1)

    def wait(self, seconds=1000):
        self.now += seconds
        while self.notifier.step(self.now):
            pass
        return self


@pytest.fixture
def desk(tmp_path, monkeypatch, each_database):
    monkeypatch.setattr(apprise.URLBase, "throttle", lambda *_, **__: None)
    with new_store(tmp_path) as store, Webhook() as hook:
        yield Desk(store.results.state, hook)


def test_a_bad_deploy_is_one_message_and_its_end_another(desk):
    desk.ring(alarm("v2")).ring(alarm("v2", metric="answer_relevancy")).wait()
    desk.ring(alarm("gpt", "model"), alarm(), alarm(judge="llm")).wait().restart().wait()
    (message,) = desk.hook.received
    assert (message["title"], message["type"]) == ("Alarm: bot, version v2 got worse", "failure")
    assert message["message"].splitlines() == [
        "faithfulness in version v2 is 0.60, against 0.90 in the rest (judge builtin).",
        "answer_relevancy in version v2 is 0.60, against 0.90 in the rest (judge builtin).",
        "Since 2026-03-04 09:30:00 UTC.",
        "The worst answers:",
        "https://gw.test/answers?service=bot&judge=builtin&metric=faithfulness&since=1772616600"
        "&label=version%3Av2",
    ]
    desk.alarms[0] = replace(desk.alarms[0], cleared=SINCE)
    assert len(desk.wait().hook.received) == 1
    assert desk.clear().wait().hook.titles[1:] == ["Cleared: bot, version v2"]


def test_another_tenant_is_another_incident_but_a_storm_is_a_few_messages(desk):
    desk.ring(alarm("a", "tenant")).wait().ring(alarm("b", "tenant")).wait()
    assert desk.hook.titles == [f"Alarm: bot, tenant {name} got worse" for name in "ab"]
    for number in range(100):
        desk.ring(alarm(str(number), "tenant")).wait(4)
    assert len(desk.wait().hook.received) <= 6
    assert all(len(each["message"]) < 1000 for each in desk.hook.received)


def test_faults_that_began_apart_clear_apart_though_they_rang_together(desk):
    desk.ring(alarm("v2"), alarm("acme", "tenant", since=SINCE - timedelta(hours=2))).wait()
    desk.alarms[0] = replace(desk.alarms[0], cleared=SINCE)
    assert desk.wait().hook.titles[1:] == [
        "Alarm: bot, tenant acme got worse",
        "Cleared: bot, version v2",
    ]


def test_messages_outlast_an_outage_and_a_restart_and_keep_their_order(desk, caplog):
    with Webhook() as other:
        both = [desk.hook.address, other.address]
        desk.hook.status = 503
        desk.restart(notify=both).ring(alarm()).wait().clear().wait()
        assert (desk.hook.titles, len(other.titles)) == ([], 2)
        desk.hook.status = 200
        assert desk.restart(notify=both).wait().wait().hook.titles == other.titles
    assert "error=503" in caplog.text
    assert "secret" not in caplog.text + json.dumps(desk.store.load_state("notifications"))


def test_a_message_is_given_up_after_a_day(desk):
    desk.hook.status = 500
    desk.ring(alarm()).wait().wait(DAY + 1)
    assert desk.store.load_state("notifications")["outbox"] == []


def test_an_alarm_that_came_and_went_in_a_backlog_is_told(desk):
    assert desk.ring(alarm(cleared=SINCE)).hook.titles == ["Alarm: bot got worse", "Cleared: bot"]


def test_the_better_judges_word_follows_and_does_not_hold_the_alarm_back(desk):
    desk.ring(alarm(confirmation="pending", confirming_judge="llm")).wait(5)
    assert "Pending: judge llm" in desk.hook.received[0]["message"]
    desk.alarms[0] = replace(desk.alarms[0], confirmation="not_confirmed")
    assert desk.wait().wait().hook.titles[1:] == ["Not confirmed: the alarm on bot"]


@pytest.mark.parametrize("asked", [False, True])
def test_users_text_is_sent_only_when_asked(desk, asked):
    (message,) = desk.restart(notify_text=asked).ring(alarm()).wait().hook.received
    assert ("Q: My question\nA: Its answer" in message["message"]) == asked


def test_a_label_value_stays_text(desk):
    with Webhook() as chat:
        desk.restart(notify=[desk.hook.address, f"mmost://{chat.host}/token"])
        (plain,) = desk.ring(alarm(f"{ODD}\nSince")).wait().hook.received
    assert f"version {ODD} Since is" in plain["message"]
    link = urlsplit(plain["message"].splitlines()[-1])
    assert parse_qs(link.query)["label"] == [f"version:{ODD}\nSince"]
    text = chat.received[0]["text"]
    assert not any(live in text for live in ("<!channel", "@everyone", "](", "https://a.test"))
    assert ODD in text.replace("\u200b", "")


def test_addresses_are_parted_only_at_commas_between_them(monkeypatch):
    monkeypatch.setenv("GROUNDWATCH_NOTIFY", "json://127.0.0.1/?to=a,b, xml://127.0.0.1/")
    addresses = [each.get_secret_value() for each in load_settings().notify]
    assert addresses == ["json://127.0.0.1/?to=a,b", "xml://127.0.0.1/"]


def test_an_unknown_address_is_refused_without_being_quoted():
    done = run("notify", "--notify", "nowhere://secret")
    assert (done.returncode, "secret" in done.stderr) == (2, False)
    assert "address 1 is not one that Apprise knows" in done.stderr


def test_the_command_sends_a_test_message_and_says_where_it_failed():
    with Webhook() as good, Webhook(403) as bad:
        done = run("notify", "--notify", good.address, "--notify", bad.address)
    assert (done.returncode, good.titles) == (1, ["Test message from groundwatch"])
    assert done.stdout.startswith("address 1 (JSON): sent\naddress 2 (JSON): failed: ")
