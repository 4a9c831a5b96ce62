import pytest

from tests.extraction.captures import NAMES, expected_of, files_of, trace_id_of
from tests.support import json_lines, run


@pytest.fixture(scope="module")
def extracted():
    done = run("extract", *(path for name in NAMES for path in files_of(name)))
    assert (done.returncode, done.stderr) == (0, "")
    return {line["id"]: line for line in json_lines(done.stdout)}


@pytest.mark.parametrize("name", NAMES)
def test_a_capture_gives_what_the_application_did(name, extracted):
    expected, line = expected_of(name), extracted[trace_id_of(name)]
    assert (line["scorable"], line["reason"]) == (expected["scorable"], expected.get("reason"))
    if not expected["scorable"]:
        assert line["hint"]
        assert line["keys"]
        assert (line["user_input"], line["retrieved_contexts"]) == (None, [])
        return
    for key in ("user_input", "retrieved_contexts", "response", "contexts_from"):
        assert line[key] == expected[key]
    assert line["model"] in (expected["model"], expected.get("response_model"))
    assert line["session_id"] == expected.get("session_id", line["session_id"])
