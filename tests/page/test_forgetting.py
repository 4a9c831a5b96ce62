import zlib

import pytest

from groundwatch._storage.results import sqlite
from tests.on_disk import readable
from tests.page.stored import answer, judged
from tests.support import json_lines

SECRET = "vermouth"
"""Its checksum sorts late, so that a merge comes to it last."""
TOKEN = f"{zlib.crc32(SECRET.encode()):08x}"


def rows(site, table):
    with site.store.results._database.read() as db:
        return db.driver.execute(f"SELECT * FROM {table}").fetchall()


def reviewed_answer(site, session="s/1"):
    trace_id = site.add(f"Is {SECRET} open?", f"{SECRET} opens at 9.", session_id=session)
    site.put(trace_id, "label", faithful=False, correction=f"{SECRET} is shut.")
    site.put(trace_id, "golden")
    site.web.post(f"/api/traces/{trace_id}/feedback", json={"score": 0, "comment": SECRET})
    return trace_id


def traces_on_disk(site):
    """The word itself, or its checksum in the index, less a start that it may share."""
    signs = SECRET.encode(), TOKEN[2:].encode()
    files = readable(site.store.directory)
    return [sign in files for sign in signs]


def test_retention_empties_the_index_and_the_sums_but_leaves_labels_and_golden_rows(site):
    both = answer()
    site.add_all([(both, judged(both), judged(both, 0.9, "llm"))])
    trace_id = reviewed_answer(site)
    site.keep_house()
    site.keep_house(later=site.settings.retention + 1)
    tables = ("results", "rollups", "scores_by_version", "levels", "feedback")
    assert [rows(site, table) for table in tables] == [[]] * 5
    database = site.store.results._database
    with database.read() as db:
        assert list(database.terms.places(db, TOKEN, 0, 2**63 - 1)) == []
    kept = site.get(f"traces/{trace_id}")
    assert (kept["expired"], kept["label"]["faithful"], len(kept["results"])) == (True, False, 1)
    assert "Retention has removed" in site.web.get(f"/traces/{trace_id}").text
    site.put(trace_id, "label", faithful=False, correction="At ten.")
    (row,) = json_lines(site.web.get("/api/export?format=golden").text)
    assert (row["id"], row["reference"]) == (trace_id, "At ten.")


def test_after_retention_no_page_says_that_nothing_came_or_was_scored(site):
    reviewed_answer(site)
    site.keep_house(later=site.settings.retention + 1)
    assert "taken by retention" in site.web.get("/").text
    for path in ("/answers", "/review"):
        assert "No answers of “depot” are stored" in site.web.get(f"{path}?service=depot").text


@pytest.mark.parametrize("expired", [False, True])
@pytest.mark.parametrize("by", ["trace", "session"])
@pytest.mark.sqlite_only
def test_deletion_leaves_nothing_in_the_files(site, by, expired):
    trace_id = reviewed_answer(site)
    site.keep_house()
    assert traces_on_disk(site) == [True, True]
    site.keep_house(later=expired * (site.settings.retention + 1))
    other = site.add(session_id="s/2")
    path = f"/api/traces/{trace_id}" if by == "trace" else "/api/sessions/s%2F1"
    assert site.web.delete(path).json() == {"deleted": 1}
    site.web.post(f"/api/traces/{trace_id}/feedback", json={"score": 0, "comment": SECRET})
    assert traces_on_disk(site) == [False, False]
    gone = site.web.get(f"/api/traces/{trace_id}")
    assert (gone.status_code, gone.json()["outcome"]) == (404, "deleted")
    assert (site.ids(), site.get("overview")["figures"]["answers"]) == ([other], 1)


@pytest.mark.sqlite_only
def test_a_large_index_is_purged_a_little_at_a_time(site, monkeypatch):
    monkeypatch.setattr(sqlite, "_MERGE_PAGES", 1)
    fillers = [answer("q", " ".join(f"{n}w{i}" for i in range(40))) for n in range(300)]
    site.add_all((each, judged(each)) for each in fillers)
    trace_id = reviewed_answer(site)
    site.keep_house()
    site.web.delete(f"/api/traces/{trace_id}").raise_for_status()
    assert traces_on_disk(site) == [False, True]
    site.keep_house()
    site.store.scrub()
    assert traces_on_disk(site) == [False, False]
    assert site.ids(q="299w39") == [fillers[-1].id]


def test_deleting_what_has_just_come_leaves_the_sums_of_the_rest(site):
    kept = site.add()
    site.keep_house()
    site.web.delete(f"/api/traces/{site.add()}").raise_for_status()
    assert (site.ids(), site.get("overview")["figures"]["answers"]) == ([kept], 1)
