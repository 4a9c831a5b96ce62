"""A real server takes the request and holds the model to its schema. Run by llama_cpp.sh.

The model is far too small to judge, so nothing here looks at whether its verdicts are right.
"""

import os
import subprocess
import urllib.request

import pytest

from groundwatch._settings import Settings
from groundwatch.records import JudgeError
from groundwatch.scorers._llm.judge import LlmJudge
from groundwatch.scorers._llm.prompt import audit_form, instructions
from tests.support import eventually, exchange, free_port, program

GGUF = os.environ.get("GROUNDWATCH_TEST_GGUF")
pytestmark = pytest.mark.skipif(not GGUF, reason="opt-in: run tests/llm/llama_cpp.sh")

RUBRICS = [
    {"name": "polite", "criterion": "is polite"},
    {"name": "clear", "criterion": "is clear", "grades": 3},
]


@pytest.fixture(scope="module")
def settings():
    port = free_port()
    command = [program("llama-server", "see llama_cpp.sh"), "-m", GGUF, "--port", str(port)]
    options = ["--host", "127.0.0.1", "--ctx-size", "2048", "--threads", "1", "--parallel", "1"]
    with subprocess.Popen([*command, *options], stderr=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: urllib.request.urlopen(f"http://127.0.0.1:{port}/health").read())
            yield Settings(
                llm_model="smollm2",
                llm_base_url=f"http://127.0.0.1:{port}/v1",
                llm_max_output_tokens=600,
                llm_timeout=500,
                # Left to itself, this model repeats one word until the limit.
                llm_extra_body={"repeat_penalty": 1.3},
                rubrics=RUBRICS,
            )
        finally:
            server.terminate()


def test_the_server_enforces_the_schema_on_the_first_form_of_request(settings):
    client = LlmJudge(settings).client
    data = {
        "question": "When is the depot open?",
        "passage 1": "The depot opens at nine on weekdays.",
        "answer": {"1": "The depot opens at nine.", "2": "Parking is free."},
    }
    with client.meter() as meter:
        audit = client.ask(instructions(settings.rubrics), data, audit_form(2, 1, settings.rubrics))
    print(audit.model_dump_json(by_alias=True), meter.usage)
    assert len(audit.sentences.entries()) == 2
    assert len(audit.rubrics.entries()) == 2
    assert client._dialect.format == "json_schema"
    assert meter.usage.input_tokens > 200


def test_the_judge_gives_verdicts_on_the_answer_or_says_why_not(settings):
    answer = "The depot opens at nine."
    row = exchange("When is the depot open?", ["The depot opens at nine on weekdays."], answer)
    try:
        verdicts = LlmJudge(settings).judge(row)
    except JudgeError as error:
        verdicts = error
    print(repr(verdicts))
    if isinstance(verdicts, JudgeError):
        assert verdicts.reason in ("claim_not_in_answer", "out_of_range", "incomplete_reply")
    else:
        assert all(claim.text == answer[claim.start : claim.end] for claim in verdicts.claims)


def test_a_prompt_past_the_context_is_recognised(settings):
    form = audit_form(1, 1, ())
    with pytest.raises(JudgeError) as failure:
        LlmJudge(settings).client.ask("Audit.", {"passage 1": "Shelf 7 holds boxes. " * 900}, form)
    assert failure.value.reason == "context_too_long"
