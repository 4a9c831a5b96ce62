"""What an endpoint's errors mean. Providers disagree on statuses, so their words count too."""

import json
import re
from typing import Any

import httpx2

from groundwatch._core.reasons import REASONS
from groundwatch.records import JudgeError

_BY_STATUS = {
    401: "unauthorized",
    402: "no_credit",
    404: "not_found",
    408: "timeout",
    413: "context_too_long",
    429: "rate_limited",
}
_BY_WORDS = {
    "content_filter": "content_filter|content_policy|data_?inspection_?failed|invalid_prompt"
    "|requires moderation|flagged_input|input was flagged|content exists risk",
    "context_too_long": "context[ _](?:length|size|window)|maximum model length|too many tokens"
    "|(?:prompt|input) is too long|range of input length|input token count.{0,30}exceeds",
    # Gemini and xAI send these as 400.
    "unauthorized": "(?:incorrect|invalid|valid)[ _-]api[ _-]?key"
    "|api[ _-]?key[ _](?:not valid|invalid|expired)",
    "no_credit": "arrearage|credit balance is too low|insufficient[ _](?:balance|credit|quota)",
    "not_found": "model_not_found|not a valid model|invalid[ _]model|model (?:does )?not exist",
}
# A server that validates with pydantic quotes the request, and so users' text, in its complaint.
_QUOTED_PROMPT = re.compile(r"(?:<|\\u003c)([0-9a-f]{8}) .*\1 end", re.DOTALL)
_FAILED_MIDWAY = ("error", "insufficient_system_resource")


class EndpointError(JudgeError):
    def __init__(self, host: str, status: int, complaint: str) -> None:
        self.status = status
        self.complaint = _QUOTED_PROMPT.sub("", complaint.lower())
        """The server's own words, which may quote users' text and so are never logged."""
        reason = _reason(status, self.complaint)
        title, advice = REASONS[reason]
        super().__init__(reason, f"{host} answered {status}. {title}: {advice}")

    @property
    def may_be_about_form(self) -> bool:
        return self.reason == "request_refused" and self.status in (400, 422)


def _reason(status: int, complaint: str) -> str:
    # DashScope uses OpenAI's code for an empty account when it means tokens a minute.
    if status == 429 and "#token-limit" not in complaint:
        return "no_credit" if re.search(_BY_WORDS["no_credit"], complaint) else "rate_limited"
    if reason := _BY_STATUS.get(status) or _by_words(complaint):
        return reason
    if status == 403:
        return "unauthorized"
    return "server_error" if status >= 500 else "request_refused"


def _by_words(complaint: str) -> str | None:
    return next((name for name, words in _BY_WORDS.items() if re.search(words, complaint)), None)


def with_true_status(response: httpx2.Response) -> httpx2.Response:
    """A gateway sends its 200 before the model has begun, and a failure after it in the body."""
    if not response.is_success or not (error := _error_in(response.content)):
        return response
    complaint = json.dumps(error, ensure_ascii=False)
    code = str(error.get("code")) if isinstance(error, dict) else ""
    if re.fullmatch("[45][0-9][0-9]", code):
        status = int(code)
    else:
        status = 400 if _by_words(complaint.lower()) else 502
    headers = {name: value for name, value in response.headers.items() if "retry" in name}
    return httpx2.Response(status, headers=headers, content=complaint.encode(errors="replace"))


def _error_in(body: bytes) -> Any:
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        return None
    match reply:
        case {"error": error} if error:
            return error
        case {"choices": [{"error": error}, *_]} if error:
            return error
        case {"choices": [{"finish_reason": ending}, *_]} if ending in _FAILED_MIDWAY:
            return ending
    return None
