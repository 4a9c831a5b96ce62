from tests.running import MADE_UP, PASSAGE, Service, rag_trace
from tests.support import eventually, json_lines, run


def deploy(version, bad_in_ten):
    return [
        rag_trace(answer=MADE_UP if n % 10 < bad_in_ten else PASSAGE, labels={"version": version})
        for n in range(500)
    ]


def test_a_bad_deploy_rings_by_default_survives_a_kill_replays_and_is_accepted(tmp_path):
    with Service(tmp_path) as service:

        def faithfulness(name):
            return service.samples(f"groundwatch_drift_{name}", metric="faithfulness")

        service.send(*deploy("v1", 1))
        service.wait_for_traces(500)
        assert eventually(lambda: faithfulness("alarm"))[0].value == 0
        service.send(*deploy("v2", 3))
        service.wait_for_traces(1000)
        (info,) = eventually(lambda: faithfulness("alarm_info"))
        assert (info.labels["value"], info.labels["diagnosis"]) == ("v2", "generation")
        (since,) = faithfulness("since_timestamp_seconds")

        service.kill()
        service.start()
        assert eventually(lambda: faithfulness("since_timestamp_seconds")) == [since]

        exported = run("export", "--data", service.data).stdout
        replayed = json_lines(run("drift", "-", input=exported).stdout)
        (alarm,) = (each for each in replayed if each["metric"] == "faithfulness")
        assert alarm["summary"] in service.log

        only = ("--data", service.data, "--metric", "faithfulness", "--format", "jsonl")
        (pinned,) = json_lines(run("baseline", "pin", "--from", "1h", *only).stdout)
        assert (pinned["count"], round(pinned["mean"], 2), pinned["pinned"]) == (1000, 0.8, True)
        eventually(lambda: faithfulness("alarm")[0].value == 0)
