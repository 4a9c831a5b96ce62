"""Several people's labels on one answer, and what becomes of labels over time."""

import sqlite3
import time
from contextlib import closing

import pytest

from groundwatch._offline.teaching import from_store
from groundwatch._storage import QUEUED, ClosedJob, Filters, Job, JudgeOutcome, Store
from tests.page.stored import answer, judged, scored, stored
from tests.release import folder
from tests.running import PASSAGE
from tests.support import json_lines, run


def said(site, trace_id):
    labels = site.get(f"traces/{trace_id}")["labels"]
    return {each["reviewer"]: (each["faithful"], each["correction"]) for each in labels}


def golden_row(site):
    (row,) = json_lines(site.web.get("/api/export?format=golden").text)
    return row["hallucinated"], row["reference"]


def remove(site, trace_id, what="label", **query):
    return site.web.delete(f"/api/traces/{trace_id}/{what}", params=query).status_code


def test_a_tie_keeps_the_first_label_for_estimates_and_teaches_nothing_until_a_third_decides(site):
    trace_id, plain = site.add(), site.add()
    site.put(plain, "label", faithful=True)
    site.put(trace_id, "golden")
    site.put(trace_id, "label", faithful=False, correction="At 10.", reviewer="A", random=True)
    label = site.put(trace_id, "label", faithful=True, reviewer="乙 ", correction=None)["label"]

    def standing():
        (agreement,) = site.get("accuracy")["agreement"]
        taught = {a.exchange.id for a in from_store(site.store.results, Filters(), None).answers}
        return agreement["labels"], agreement["hallucinated"], trace_id in taught, golden_row(site)

    assert said(site, trace_id) == {"A": (False, "At 10."), "乙": (True, None)}
    assert (label["disputed"], site.ids("reviewed", answers="disputed")) == (True, [trace_id])
    assert standing() == (1, 1, False, (None, "At 10."))
    site.put(trace_id, "label", faithful=True)
    assert standing() == (1, 0, True, (False, PASSAGE))
    site.put(trace_id, "label", faithful=True, reviewer="A")
    assert site.ids("reviewed", answers="disputed") == []


def test_at_a_tie_a_label_given_blind_goes_before_one_given_beside_the_verdict(site):
    trace_id = site.add()
    site.put(trace_id, "label", faithful=True, reviewer="A")
    drawn = {"faithful": False, "reviewer": "B", "ticket": site.get("review")["ticket"]}
    assert site.put(trace_id, "label", **drawn)["label"]["faithful"] is False


def test_removal_takes_one_reviewers_label_and_never_guesses_whose(site):
    trace_id = site.add()
    for name in ("A", "B", None):
        site.put(trace_id, "label", faithful=True, reviewer=name)
    assert (remove(site, trace_id), list(said(site, trace_id))) == (204, ["A", "B"])
    assert remove(site, trace_id) == 409
    assert (remove(site, trace_id, reviewer="A"), list(said(site, trace_id))) == (204, ["B"])
    assert (remove(site, trace_id), said(site, trace_id)) == (204, {})


def test_a_correction_outlasts_its_label_and_is_no_reference_once_the_error_is_taken_back(site):
    trace_id = site.add()
    site.put(trace_id, "correction", correction="At 10.")
    site.put(trace_id, "golden")
    assert golden_row(site) == (None, "At 10.")
    site.put(trace_id, "label", faithful=False)
    remove(site, trace_id)
    assert said(site, trace_id) == {"": (None, "At 10.")}
    site.put(trace_id, "label", faithful=True, correction="At 10.")
    assert (golden_row(site), said(site, trace_id)) == ((False, PASSAGE), {"": (True, "At 10.")})
    site.put(trace_id, "label", faithful=False)
    assert golden_row(site) == (True, "At 10.")
    # A faithful answer may still be a poor one.
    site.put(trace_id, "label", faithful=True, correction="At 9, and at 10 on Sundays.")
    assert golden_row(site) == (False, "At 9, and at 10 on Sundays.")


@pytest.mark.parametrize("expired", [False, True])
def test_a_drawn_answer_stays_random_when_its_label_is_removed_and_given_again(site, expired):
    trace_id = site.add()
    site.put(trace_id, "label", faithful=True, ticket=site.get("review")["ticket"])
    site.keep_house(later=expired * (site.settings.retention + 1))
    remove(site, trace_id)
    site.keep_house()
    assert site.ids("reviewed", answers="random") == []
    assert site.put(trace_id, "label", faithful=False)["label"]["origin"] == "random"
    assert site.web.get("/api/review?service=depot").status_code == 404


def test_an_answer_whose_label_was_removed_is_not_kept_past_retention(site):
    trace_id = site.add()
    site.put(trace_id, "label", faithful=False, correction="At 10.")
    remove(site, trace_id)
    site.keep_house(later=site.settings.retention + 1)
    assert site.web.get(f"/api/traces/{trace_id}").status_code == 404


def test_a_label_counts_for_a_judge_whose_verdict_comes_after_it(site):
    exchange, record = answer(), site.store.results.record
    trace = scored(exchange, judged(exchange))
    waiting = trace._replace(judges=[*trace.judges, JudgeOutcome("llm", QUEUED)])
    site.record(waiting)
    site.put(exchange.id, "label", faithful=False, random=True)
    late = JudgeOutcome("llm", "scored", judged(exchange, 0.9, "llm"))
    job = Job(exchange.id, "llm", "depot", 0, 1, False)
    record.jobs([ClosedJob(job, late, exchange)], site.settings, time.time())
    for later in (0, site.settings.retention + 1):
        site.keep_house(later)
        found = site.get("accuracy", service="depot")["agreement"]
        assert {each["judge"]: each["mean_risk"] for each in found} == {"builtin": 0.1, "llm": 0.9}
    page = site.web.get("/accuracy").text
    assert ("Agreement with your labels" in page, "No answers yet" in page) == (True, False)


def test_reviewers_on_two_replicas_are_served_different_answers_while_there_are_any(
    tmp_path, each_database
):
    with stored(tmp_path) as one, stored(tmp_path) as other:
        ids = {one.add() for _ in range(6)}
        served = [site.get("review")["id"] for site in (one, other) * 4]
    assert (set(served[:6]), served[6:]) == (ids, served[:2])


def test_a_skip_is_undone_only_with_the_draws_ticket(site):
    trace_id = site.add()
    ticket = site.get("review")["ticket"]
    site.web.post(f"/api/traces/{trace_id}/skip").raise_for_status()
    assert remove(site, trace_id, "skip", ticket="0" * 32) == 422
    assert remove(site, trace_id, "skip", ticket=ticket) == 204
    assert site.get("review")["id"] == trace_id


def test_an_imported_file_names_its_reviewers(site, tmp_path):
    trace_id = site.add()
    rows = f"trace_id,faithful,Reviewer,correction\n{trace_id},no,A,At 10.\n{trace_id},yes,,\n"
    (file := tmp_path / "labels.csv").write_text(rows)
    done = run("labels", "import", file, "--reviewer", "B", "--data", site.settings.data)
    assert done.returncode == 0, done.stderr
    given = {"trace_id": trace_id, "faithful": True, "reviewer": "C"}
    site.web.post("/api/labels", json={"labels": [given]}).raise_for_status()
    assert said(site, trace_id) == {"A": (False, "At 10."), "B": (True, None), "C": (True, None)}


def test_format_1_labels_migrate_unnamed_and_meet_the_verdicts_that_they_had_missed(tmp_path):
    data = folder.unpack(tmp_path)
    with closing(sqlite3.connect(data / "groundwatch.db")) as db, db:
        query = "SELECT trace_id, faithful, correction FROM reviews WHERE faithful IS NOT NULL"
        released = {trace_id: [("", *said)] for trace_id, *said in db.execute(query)}
        db.execute("UPDATE reviews SET risks = '{}'")
    with Store(data) as store:
        reviews = store.results.reviews
        assert released == {
            trace_id: [(each.reviewer, each.faithful, each.correction) for each in review.opinions]
            for trace_id, review in reviews.of(released).items()
        }
        judges = {tuple(label.risks) for label in reviews.random_labels("depot") if label.stored}
        assert judges == {("builtin", "verbatim")}
