import uuid

import pytest

from groundwatch._core.errors import UserError
from groundwatch._core.rows.labels import read_labels
from tests.support import run

ID = "0af7651916cd43dd8448eb211c80319c"


def labels_of(site):
    return {item["id"]: item["label"] for item in site.items("reviewed")}


def test_import_takes_origins_row_by_row_and_names_what_it_lacks(site, tmp_path):
    drawn, picked, blank = (site.add() for _ in range(3))
    site.put(picked, "label", faithful=False, correction="At 9.")
    file = tmp_path / "labels.csv"
    file.write_text(
        f"Trace ID;Hallucinated;random\n{uuid.UUID(drawn)};yes;\n{picked.upper()};no;no\n"
        f"{blank};;\n{ID};no;\n",
        encoding="utf-8-sig",
    )
    done = run("labels", "import", file, "--random", "--data", site.settings.data)
    assert done.stdout == "imported 2 labels: 1 random, 1 picked out\n"
    assert ID in done.stderr
    found = {
        key: (x["faithful"], x["origin"], x["correction"]) for key, x in labels_of(site).items()
    }
    assert found == {drawn: (False, "random", None), picked: (True, "picked", "At 9.")}
    assert site.get("accuracy")["random_labels"] == 1


def test_an_exported_spreadsheet_comes_back(site, tmp_path):
    trace_id = site.add()
    site.put(trace_id, "label", faithful=False, random=True)
    (tmp_path / "answers.csv").write_bytes(site.web.get("/api/export?format=csv").content)
    assert read_labels(tmp_path / "answers.csv", "utf-8") == (
        [(trace_id, False, True, None, None)],
        0,
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"id,hallucinated\n{ID},perhaps", "row 2: hallucinated must be true or false"),
        ("id,faithful\n1.2E+31,yes", "row 2: trace_id must be 32 hex digits"),
        (
            f"id,faithful\n{ID},yes\n{ID},no",
            "row 3: the same trace has the opposite label in row 2",
        ),
        (f"id,faithful,hallucinated\n{ID},yes,yes", "contradict"),
        (f"id,verdict\n{ID},yes", "holds no labels"),
        ("a,b\n1,2", "expected columns such as trace_id"),
    ],
)
def test_a_bad_file_names_the_cause(tmp_path, content, cause):
    (tmp_path / "labels.csv").write_text(content)
    with pytest.raises(UserError, match=cause):
        read_labels(tmp_path / "labels.csv", "utf-8")


def test_the_api_takes_labels_in_bulk_and_they_are_picked_unless_said(site):
    drawn, picked = site.add(), site.add()
    labels = [
        {"trace_id": drawn, "faithful": True, "random": True},
        *({"trace_id": each, "faithful": False} for each in (picked, ID)),
    ]
    reply = site.web.post("/api/labels", json={"labels": labels})
    assert reply.json() == {"imported": 2, "unknown": [ID]}
    assert {k: x["origin"] for k, x in labels_of(site).items()} == {
        drawn: "random",
        picked: "picked",
    }
    bad = {"labels": [{"trace_id": "7", "faithful": True}]}
    assert site.web.post("/api/labels", json=bad).status_code == 422
