import time

import pytest
from typer.testing import CliRunner

from groundwatch._cli import app
from groundwatch._service import repinning
from groundwatch._service.judges import live_judges
from groundwatch._storage import QUEUED, ClosedTrace, JudgeOutcome
from groundwatch.exporters import BaselineSelection, pin_baselines, reset_baselines
from groundwatch.exporters._drift import monitor
from groundwatch.exporters._drift.stored import dump_state, load_state
from tests.llm.scripted import ScriptedServer, audit
from tests.page.stored import answer, judged, stored
from tests.running import MADE_UP, PASSAGE
from tests.support import DATABASES

TEAM, REMOTE = "tests.fitting.judges:Versioned", "tests.fitting.judges:Remote"


def rescore(site, *flags):
    flags = [*map(str, flags), "--data", str(site.settings.data)]
    env = DATABASES.environment(flags)
    return CliRunner().invoke(app, ["rescore", *flags], env=env, catch_exceptions=False)


def catch_up(site):
    while site.drift.step():
        pass


def series(site):
    kept = (
        "groundwatch_score",
        "groundwatch_traces",
        "groundwatch_judgements",
        "groundwatch_drift",
    )
    return [s for f in site.registry.collect() for s in f.samples if s.name.startswith(kept)]


def test_another_judges_results_stand_beside_the_old_and_count_in_no_series(site, model):
    old, *recent = site.add(age=9 * 86400), site.add(), site.add("q", MADE_UP)
    catch_up(site)
    before = series(site), site.drift.baselines()
    done = rescore(site, "--judge", "fitted", "--fitted-model", model, "--since", "7d")
    assert (done.exit_code, done.stdout) == (0, "rescored 2 of 2 answers\n")
    catch_up(site)
    assert (series(site), site.drift.baselines()) == before
    assert site.ids(judge="fitted") == recent[::-1]
    assert site.get("overview", judge="fitted")["figures"]["answers"] == 2
    assert "Judged by fitted" in site.web.get(f"/traces/{recent[0]}").text
    assert len(site.get(f"traces/{old}")["results"]) == 1


def test_a_new_version_takes_the_old_ones_place_and_keeps_it_in_view(site):
    trace_id = site.add("q", MADE_UP, risk=0.1)
    site.put(trace_id, "label", faithful=False, random=True)
    rescore(site)
    found = site.get(f"traces/{trace_id}")
    (new,), (old,) = found["results"], found["superseded"]
    assert (old["judge_version"], new["diagnosis"]) == ("1", "generation")
    assert "superseded" in site.web.get(f"/traces/{trace_id}").text
    assert (site.ids(diagnosis="ok"), site.ids(diagnosis="generation")) == ([], [trace_id])
    assert site.get("overview")["figures"]["diagnoses"] == {"generation": 1}
    assert site.get("accuracy")["agreement"][0]["recall"]["value"] == 1
    site.store.delete([trace_id])
    assert site.store.results.rescoring.superseded(trace_id) == []
    assert site.store.results.rollups.judges() == []


@pytest.mark.parametrize("judge", [TEAM, REMOTE])
def test_a_second_run_does_only_what_the_first_left(site, monkeypatch, judge):
    for question in ("easy", "easy", "hard"):
        site.add(question)
    monkeypatch.setenv("TEAM_FAILS_ON", "hard")
    first = rescore(site, "--judge", judge)
    assert (first.exit_code, "failed: 1 timeout" in first.stderr) == (1, True)
    monkeypatch.delenv("TEAM_FAILS_ON")
    assert "1 answers to judge, 2 done already" in rescore(site, "--judge", judge).stderr
    assert len(site.ids(judge="team")) == 3


def test_it_leaves_an_answer_that_the_service_is_about_to_judge(site):
    made = answer()
    judges = [JudgeOutcome("builtin", "scored", judged(made)), JudgeOutcome("team", QUEUED)]
    trace = ClosedTrace(made.id, "depot", "scored", judges, made)
    site.store.results.record.traces([trace], site.settings, time.time())
    assert "0 answers to judge" in rescore(site, "--judge", REMOTE).stderr


def test_a_dry_run_estimates_the_cost_and_calls_nobody(site, monkeypatch):
    for _ in range(10):
        site.add()
    monkeypatch.setenv("GROUNDWATCH_LLM_INPUT_PRICE", "100")
    llm = ("--judge", "llm", "--llm-model", "m", "--llm-base-url", "http://127.0.0.1:1/v1")
    said = rescore(site, *llm, "--dry-run").stderr
    tokens = int(said.split("about ")[1].split()[0].replace(",", ""))
    assert 2000 < tokens < 20_000
    assert f"({tokens / 1e4:.2f} at your prices)" in said
    assert site.ids(judge="llm") == []


def test_an_llm_on_a_fraction_gives_a_true_rate_and_is_paid_once(site):
    site.add_all((made, judged(made)) for made in (answer() for _ in range(60)))
    with ScriptedServer(audit) as server:
        llm = ("--judge", "llm:0.5", "--llm-model", "m", "--llm-base-url", server.url)
        assert "tokens in" in rescore(site, *llm).stdout
        assert "0 answers to judge" in rescore(site, *llm).stderr
    (rate,) = site.get("accuracy")["true_rates"]
    assert (rate["against"], rate["labels"]) == ("llm", len(site.ids(judge="llm")))
    assert 10 <= rate["labels"] < 50
    assert site.get("overview", judge="llm")["figures"]["sample"] == 0.5


@pytest.fixture
def upgraded(tmp_path, monkeypatch, request, each_database):
    """A baseline of good answers was pinned. Then the judge changed, and the answers got worse."""
    monkeypatch.setattr(monitor, "_SAVE_SECONDS", 0)
    monkeypatch.setattr(monitor, "_BYTES_A_SECOND", 1e12)
    monkeypatch.setattr(repinning, "_PAUSE_SECONDS", 0)
    monkeypatch.setattr(repinning, "_IDLE_TO_BUSY", 0)
    with stored(tmp_path, **request.param) as site:
        results = site.store.results

        def add(count, response, age):
            (live,) = live_judges(site.settings, results.state)
            made = [answer("When does it open?", response, age=age - n) for n in range(count)]
            site.add_all((each, live.score([each], [1])[0].result) for each in made)
            catch_up(site)
            return live

        add(40, PASSAGE, 100)
        pin_baselines(
            results, site.settings, BaselineSelection(), time.time() - 200, time.time() - 50
        )
        catch_up(site)
        monkeypatch.setenv("TEAM_VERSION", "2")
        repinner = repinning.Repinner(
            results, site.settings, {"team": add(5, MADE_UP, 10)}, site.drift
        )

        def settle():
            for _ in range(2):
                while repinner.step():
                    pass
                catch_up(site)
            return next((b for b in site.drift.baselines() if b.metric == "faithfulness"), None)

        yield site, settle


@pytest.mark.parametrize("upgraded", [{"judge": TEAM}], indirect=True)
def test_a_pinned_baseline_is_rebuilt_for_the_new_version(upgraded):
    site, settle = upgraded
    baseline = settle()
    assert (baseline.pinned, baseline.mean, baseline.count) == (True, 1, 40)
    assert "pinned baseline" not in site.web.get("/").text


@pytest.mark.parametrize("upgraded", [{"judge": REMOTE}], indirect=True)
def test_for_a_judge_that_may_cost_the_page_and_the_log_give_the_command(upgraded, caplog):
    site, settle = upgraded
    assert not settle().pinned
    command = site.web.get("/").text.split("groundwatch rescore ")[1].split("<")[0]
    assert caplog.text.count(command) == 1
    assert rescore(site, *command.split()).stdout == "rescored 40 of 40 answers\n"
    assert settle().pinned
    assert "pinned baseline" not in site.web.get("/").text


@pytest.mark.parametrize("upgraded", [{"judge": TEAM, "store_text": "none"}], indirect=True)
def test_without_text_the_page_and_the_log_say_why_until_it_is_reset(upgraded, caplog):
    site, settle = upgraded
    assert not settle().pinned
    assert all("stored without text" in said for said in (caplog.text, site.web.get("/").text))
    reset_baselines(site.store.results, BaselineSelection())
    settle()
    assert "pinned baseline" not in site.web.get("/").text


@pytest.mark.parametrize("upgraded", [{"judge": TEAM}], indirect=True)
def test_a_pin_of_format_1_has_no_period_and_the_page_says_so(upgraded):
    site, settle = upgraded

    def without_periods(saved):
        state = load_state(saved["depot"])
        watch = state.watches["team"]
        watch.lost_pins = dict.fromkeys(watch.lost_pins)
        return {"depot": dump_state(state)}

    site.store.results.drift.edit(without_periods)
    catch_up(site)
    assert not settle().pinned
    assert "kept no period" in site.web.get("/").text
