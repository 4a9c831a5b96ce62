import pytest

from tests.page.stored import answer, judged, stored


def test_the_draw_is_blind_to_risk_and_to_age(site):
    exchanges = [answer(age=1000 - number) for number in range(600)]
    site.add_all((e, judged(e, 0.9 if n % 2 else 0.1)) for n, e in enumerate(exchanges))
    places, drawn = {exchange.id: n for n, exchange in enumerate(exchanges)}, []
    for _ in range(150):
        draw = site.get("review")
        drawn.append(places[draw["id"]])
        site.web.post(f"/api/traces/{draw['id']}/skip").raise_for_status()
    assert len(set(drawn)) == 150
    # Six standard deviations, since SQLite's random numbers take no seed.
    assert 43 < sum(place % 2 for place in drawn) < 107
    assert 43 < sum(place < 300 for place in drawn) < 107
    assert site.ids("reviewed") == []


def test_the_queue_shows_no_verdict_and_keeps_to_its_service(site):
    site.add(risk=0.9)
    wanted = site.add(service="shop", risk=0.9)
    site.add_all([(answer(service="shop"),) for _ in range(30)])
    draw = site.get("review", service="shop")
    assert (draw["id"], set(draw)) == (wanted, {"id", "ticket", "exchange"})
    assert "upported" not in site.web.get("/review").text


def test_only_the_draws_own_ticket_makes_a_label_random(site):
    ids = {site.add(), site.add()}
    draw = site.get("review")
    (other,) = ids - {draw["id"]}
    body = {"faithful": True, "ticket": draw["ticket"]}
    assert site.web.put(f"/api/traces/{other}/label", json=body).status_code == 422
    assert site.put(draw["id"], "label", **body)["label"]["origin"] == "random"
    changed = site.put(draw["id"], "label", faithful=False)["label"]
    assert (changed["origin"], changed["faithful"]) == ("random", False)


def test_a_picked_answer_can_still_be_drawn_and_a_removed_label_returns_it_to_the_queue(site):
    trace_id = site.add()
    site.put(trace_id, "label", faithful=True)
    site.put(trace_id, "label", faithful=True, ticket=site.get("review")["ticket"])
    assert site.ids("reviewed", answers="random") == [trace_id]
    assert site.web.get("/api/review").status_code == 404
    site.web.delete(f"/api/traces/{trace_id}/label").raise_for_status()
    assert (site.get("review")["id"], site.ids("reviewed")) == (trace_id, [])


def test_the_label_and_the_golden_row_come_and_go_apart(site):
    ids = [site.add() for _ in range(5)]
    for trace_id in ids:
        site.put(trace_id, "label", faithful=False)
        site.put(trace_id, "golden", category="hours")
    site.web.delete(f"/api/traces/{ids[0]}/label").raise_for_status()
    site.web.delete(f"/api/traces/{ids[4]}/golden").raise_for_status()
    assert site.ids("reviewed", answers="labelled", limit=2) == ids[:0:-1]
    assert site.ids("reviewed", answers="golden", limit=2) == ids[3::-1]


@pytest.mark.parametrize(
    ("keep", "expected"), [("full", True), ("redacted", False), ("none", False)]
)
@pytest.mark.sqlite_only
def test_typed_text_obeys_store_text(tmp_path, keep, expected):
    typed = "Write to ada@example.com"
    with stored(tmp_path, store_text=keep) as site:
        trace_id = site.add(risk=0.9)
        site.put(trace_id, "label", faithful=False, correction=typed)
        site.web.put(f"/api/traces/{trace_id}/golden", json={"category": typed})
        site.web.post(f"/api/traces/{trace_id}/feedback", json={"score": 0, "comment": typed})
        found = site.get(f"traces/{trace_id}")
        for text in (found["label"]["correction"], found["feedback"][0]["comment"]):
            assert (text or "").startswith("Write to") == (keep != "none")
    assert any(b"ada@example" in file.read_bytes() for file in tmp_path.iterdir()) == expected


def test_pages_explain_that_no_text_is_stored(tmp_path, each_database):
    with stored(tmp_path, store_text="none") as site:
        trace_id = site.add(risk=0.9)
        assert "1 of 1 claims unsupported" in site.web.get("/answers").text
        for address in (f"/traces/{trace_id}", "/review", "/answers?q=depot"):
            assert "<code>store_text</code>" in site.web.get(address).text
        assert site.web.put(f"/api/traces/{trace_id}/golden").status_code == 409


@pytest.mark.parametrize(
    ("what", "body", "named"),
    [
        ("label", b"{}", "faithful"),
        ("label", b'{"faithful": "perhaps"}', "faithful"),
        ("label", b'{"faithful": true, "corection": "x"}', "corection"),
        ("label", b'{"faithful": true, "correction": "\\ud800"}', "correction"),
        ("label", b'{"faithful": true, "ticket": "\xe6\x97\xa5"}', "ticket"),
        ("label", b'{"faithful": true, "\\ud800": 1}', ""),
        ("label", b"[]", "JSON object"),
        ("label", b"{", "JSON object"),
        ("feedback", b'{"score": NaN}', "score"),
        ("feedback", b'{"score": 5}', "score"),
        ("feedback", b'{"score": "good"}', "score"),
    ],
)
def test_a_bad_body_is_refused_with_its_cause(site, what, body, named):
    trace_id = site.add()
    refused = site.web.request(
        "PUT" if what == "label" else "POST",
        f"/api/traces/{trace_id}/{what}",
        content=body,
        headers={"Content-Type": "application/json"},
    )
    assert refused.status_code == 422
    assert named in refused.json()["detail"]
    found = site.get(f"traces/{trace_id}")
    assert (found["label"], found["feedback"]) == (None, [])
