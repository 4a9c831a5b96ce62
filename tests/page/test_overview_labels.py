"""Label values on the overview: their order, their alarms, and the filter."""

import re

import pytest

from tests.page.stored import answer, judged, stored

ODD = "<b>倉庫</b>"


@pytest.fixture(scope="module", params=["version,model", "version,tenant"])
def tenants(request, tmp_path_factory, each_database):
    """Thirty tenants, of which the last to come is broken, and so past the cap on label values."""
    labels = {"metric_labels": request.param, "compare_labels": "tenant"}
    with stored(tmp_path_factory.mktemp("tenants"), **labels) as site:
        names = [*(f"t{number}" for number in range(29)), ODD]
        asked = [answer(labels={"tenant": names[n % 30], "version": "v1"}) for n in range(900)]
        site.add_all([(e, judged(e, 0.9 if e.labels["tenant"] == ODD else 0.1)) for e in asked])
        while site.drift.step():
            pass
        yield site


def test_the_broken_tenant_comes_first_and_only_it_gets_series(tenants):
    found = tenants.get("overview")
    first = found["figures"]["versions"]["tenant"][0]
    assert (first["value"], first["ringing"]) == (ODD, True)
    assert first["scores"]["faithfulness"]["value"] == 0
    assert {(alarm["label"], alarm["label_value"]) for alarm in found["alarms"]} == {
        ("tenant", ODD)
    }
    samples = (sample for family in tenants.drift.collect() for sample in family.samples)
    assert {sample.labels.get("label_value") for sample in samples} == {None, ODD}
    page = tenants.web.get("/").text
    assert (ODD in page, page.count('class="alarm"')) == (False, 1)
    assert "Alarm on depot, tenant <bdi>&lt;b&gt;倉庫" in page


@pytest.mark.parametrize(
    ("label", "answers", "bad"),
    [(f"tenant:{ODD}", 30, 30), ("tenant=t3", 30, 0), ("version:v1", 900, 30), ("", 900, 30)],
)
def test_the_figures_can_be_of_one_label_value(tenants, label, answers, bad):
    found = tenants.get("overview", label=label)["figures"]
    assert (found["answers"], found["diagnoses"].get("generation", 0)) == (answers, bad)
    assert sum(point["count"] for point in found["metrics"][0]["points"]) == answers
    assert bool(found["documents"]) == bool(bad)
    assert tenants.web.get("/", params={"label": label}).status_code == 200


def test_a_value_that_nothing_has_is_an_empty_page_and_a_bare_name_is_refused(tenants):
    assert "No scores in this range" in tenants.web.get("/?label=tenant:nobody").text
    assert "NAME:VALUE" in tenants.web.get("/api/overview?label=tenant").json()["detail"]


def test_the_worst_and_the_newest_come_before_the_busiest(site):
    busy = [(f"v{number}", 30, 0.1, 3000) for number in range(8)]
    for version, count, risk, age in *busy, ("bad", 10, 0.9, 3000), ("new", 2, 0.1, 5):
        asked = [answer(age=age, labels={"version": version}) for _ in range(count)]
        site.add_all([(each, judged(each, risk)) for each in asked])
    found = site.get("overview")["figures"]
    assert [each["value"] for each in found["versions"]["version"]][:2] == ["bad", "new"]
    assert found["versions"]["version"][1]["comparison"]["verdict"] == "too_early"
    assert found["label_values"] == {"version": 10}


def test_a_bad_deploy_after_more_versions_than_the_cap_is_shown_first_by_its_number(site):
    names = [*(f"1.{minor}.0" for minor in range(24)), "2.0.0"]
    for at, name in enumerate(names):
        asked = [answer(age=3000 - 100 * at, labels={"version": name}) for _ in range(8)]
        site.add_all([(each, judged(each, 0.9 if name == "2.0.0" else 0.1)) for each in asked])
    while site.drift.step():
        pass

    def columns(address):
        return re.findall(r'<th scope="col"><a [^>]*>(.*?)<', site.web.get(address).text)

    assert (columns("/")[0], len(columns("/"))) == ("2.0.0", 6)
    assert "The worst and the newest of 26" in site.web.get("/").text
    assert columns("/?expand=version") == [*reversed(names), "other"]
