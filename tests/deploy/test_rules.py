import re

import pytest

from deploy.generate.__main__ import files
from tests.deploy.stack import DEPLOY, VERSIONS, load, of_prometheus, output_of, rules_in
from tests.support import ROOT

RULE_TESTS = sorted((DEPLOY / "prometheus/tests").glob("*.yml"))
ALERTS = {rule["alert"]: rule for rule in rules_in(load("prometheus/alerts.yml"))}


@pytest.mark.parametrize("version", VERSIONS)
def test_the_rules_pass_promtools_tests(version):
    promtool = of_prometheus("promtool", version)
    output_of(promtool, "check", "config", DEPLOY / "prometheus/prometheus.yml")
    assert output_of(promtool, "test", "rules", *RULE_TESTS).count("SUCCESS") == len(RULE_TESTS)


@pytest.mark.parametrize("name", ["compose.yml", "kubernetes.yml"])
def test_the_other_scrape_configurations_are_valid(name):
    """Debian's Prometheus 2 is built without Kubernetes discovery."""
    check = [of_prometheus("promtool", 3), "check", "config", "--syntax-only"]
    assert "SUCCESS" in output_of(*check, DEPLOY / "prometheus" / name)


def test_every_alert_is_tested_for_firing_and_for_silence():
    cases = {
        (case["alertname"], "exp_alerts" in case)
        for path in RULE_TESTS
        for test in load(path)["tests"]
        for case in test.get("alert_rule_test", [])
    }
    assert cases == {(name, fires) for name in ALERTS for fires in (True, False)}


def test_every_alert_points_to_a_runbook_entry_with_a_check_and_a_remedy():
    runbook = (ROOT / "docs/runbook.md").read_text(encoding="utf-8")
    entries = dict(re.findall(r"^### (\w+)\n(.*?)(?=^#|\Z)", runbook, re.MULTILINE | re.DOTALL))
    assert entries.keys() == ALERTS.keys()
    for name, entry in entries.items():
        assert ALERTS[name]["annotations"]["runbook"] == f"docs/runbook.md#{name.lower()}"
        assert "**Check first.**" in entry
        assert "**Likely remedy.**" in entry


def test_alertmanager_mutes_only_alerts_that_exist():
    named = re.findall(r"Groundwatch\w+", str(load("alertmanager/alertmanager.yml")))
    assert named
    assert set(named) <= ALERTS.keys()


def test_the_generated_files_are_current():
    for path, text in files().items():
        assert path.read_text(encoding="utf-8") == text, "run `python -m deploy.generate`"
