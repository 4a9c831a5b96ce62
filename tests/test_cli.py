import subprocess

import pytest

from tests.support import COMMAND, run

COMMANDS = ["demo", "serve", "score", "gate", "metrics", "agreement"]
COMMANDS += [
    "extract",
    "export",
    "delete",
    "drift",
    "baseline",
    "doctor",
    "topics",
    "fit",
    "rescore",
    "labels",
]


def test_help_lists_every_command():
    listed = run("--help").stdout
    assert [command for command in COMMANDS if f" {command} " not in listed] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["export", "--data", "nowhere"], "holds no groundwatch data"),
        (["export", "--config", "nothing.yaml"], "cannot read nothing.yaml"),
        (["delete"], "--trace, --session or --label"),
        (["delete", "--trace", "abc"], "32 hex digits"),
        (["demo", "--seconds", "0"], "above 0"),
        (["demo", "--llm-model", "m"], "OPENAI_API_KEY"),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(tmp_path, arguments, cause):
    done = run(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_the_demo_runs_until_it_is_told_to_stop():
    with subprocess.Popen(
        [*COMMAND, "demo", "--web", "0"], stdout=subprocess.PIPE, encoding="utf-8"
    ) as demo:
        next(line for line in demo.stdout if "faithfulness 1.00" in line)
        demo.terminate()
        assert "v1: faithfulness" in demo.stdout.read()
    assert demo.returncode == 0
