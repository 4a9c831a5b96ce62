"""Every reason for which live traffic goes without a score, in plain words and with advice.

The advice is logged too, so it holds no users' text.
"""

from typing import NamedTuple


class Reason(NamedTuple):
    title: str
    advice: str


_PARTITION = "behind Kafka, set partition_traces_by_id: true in the Collector's exporter"
_OTHER_MODEL = "if it is frequent, set llm_model to a stronger model"

UNREAD = {
    "no_generation": Reason(
        "No model call was found",
        "that is normal for a health check; otherwise instrument the model's client, or name the "
        f"attribute that holds the answer in mapping.answer; {_PARTITION}",
    ),
    "retrieval_failed": Reason(
        "The retriever failed",
        "the search ended in an error, and no answer followed: see that span's exception, and "
        "check the index or vector store",
    ),
    "request_failed": Reason(
        "The request failed",
        "it ended in an error before any model answered: see the exception in its trace",
    ),
    "generation_failed": Reason(
        "The model call failed",
        "the model call ended in an error, so there is no answer to judge: see that span's "
        "exception",
    ),
    "no_answer": Reason(
        "The model gave no answer",
        "the last model call gave no answer: it asked for a tool, or returned only reasoning or "
        "data",
    ),
    "answer_mismatch": Reason(
        "The answer was changed after the model wrote it",
        "the request returned another text than the model wrote: to judge that text, name the "
        "attribute that holds it in mapping.answer",
    ),
    "image_passages": Reason(
        "The passages are images",
        "the model answered from images or files, which the judge does not see: record their text "
        "as each document's `content`, and put it in the prompt",
    ),
    "not_rag": Reason(
        "Not a RAG request",
        "nothing was retrieved, no tool gave a result, and the prompt holds no passages: if this "
        f"is a RAG request, instrument the retriever, or set mapping.context_start; {_PARTITION}",
    ),
    "retrieval_not_recorded": Reason(
        "The passages were not recorded",
        "something was retrieved, but its text is on no span and in no prompt: record each "
        "document's text as `content`, or set mapping.passages; with OpenAI's file_search, pass "
        'include=["file_search_call.results"]',
    ),
    "content_hidden": Reason(
        "The text was not recorded",
        "the trace holds no text, so the capture of message content must be turned on",
    ),
    "content_truncated": Reason(
        "The text was cut short",
        "text was cut or dropped: unset OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT and "
        "OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT, and raise OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT",
    ),
    "content_garbled": Reason(
        "The text is garbled", "much of the text is not valid UTF-8: decode it before recording it"
    ),
    "unreadable_documents": Reason(
        "The documents could not be read",
        "the documents keep their text under an unknown key: name it in mapping.text_keys",
    ),
    "incomplete_trace": Reason(
        "Part of the trace is missing",
        "spans of this trace are missing: send them all here; if the request was still running, "
        f"raise trace_max_age (its longest silence) or trace_max_duration; {_PARTITION}",
    ),
    "judge_call": Reason(
        "A judge's own call", "this is a call by groundwatch's own judge, which is never judged"
    ),
    "trace_too_large": Reason(
        "The trace is too large",
        "it holds more than groundwatch reads: raise max_trace_size, or record less in each span",
    ),
    "unreadable_trace": Reason(
        "The trace could not be read",
        "groundwatch failed on this trace: please report the library that wrote it",
    ),
}
"""No question, passages and answer could be read from the trace."""

_NOT_REACHED = {
    "not_sampled": Reason("Not in the sample", "raise sample to score more"),
    "no_judge_drawn": Reason(
        "No judge drew it", "each judge takes only its own fraction: raise that to score more"
    ),
    "other_replica": Reason("Another replica took it", "look for it on the other replicas"),
    "shed": Reason(
        "Dropped to catch up",
        "scoring was further behind than max_backlog, or the judge's queue was at max_queue_size: "
        "lower sample or the judge's fraction, or raise workers or llm_concurrency",
    ),
    "too_many_spans": Reason(
        "The trace has too many spans",
        "raise max_trace_spans, or filter spans out in the Collector",
    ),
    "crashed_worker": Reason(
        "The trace crashed its scoring process",
        "it did so each time, and was set aside: see the log, and please report it",
    ),
    "busy": Reason("Too many checks at once", "try again, or add replicas"),
    "judge_removed": Reason(
        "Its judge was removed",
        "it waited for a judge that is no longer in the settings, and nothing needs doing",
    ),
}

_NO_VERDICT = {
    "empty_response": Reason(
        "The answer is empty",
        "your model returned no text: check its token limit, its content filter, and that "
        "streamed replies are recorded",
    ),
    "text_too_long": Reason(
        "Too much text to judge",
        "record fewer or shorter passages; for the LLM judge, raise llm_max_input_characters",
    ),
    "language_mismatch": Reason(
        "The languages differ",
        "the answers are in another language than their passages, which this judge cannot "
        "compare: add one that can, such as local or llm",
    ),
    "judge_crashed": Reason("The judge crashed", "the log names the exception"),
    "budget_spent": Reason(
        "The judge's daily budget is spent", "raise llm_daily_tokens, or lower the judge's fraction"
    ),
    "unauthorized": Reason(
        "The judge's provider refused the key",
        "the key is wrong, or may not use this model: check llm_api_key (or OPENAI_API_KEY), and "
        "that it belongs to llm_base_url",
    ),
    "no_credit": Reason(
        "The judge's account is out of credit", "add credit, or raise the key's spending limit"
    ),
    "not_found": Reason(
        "The judge's model was not found",
        "check the model's name and the base URL, which usually ends in /v1",
    ),
    "unreachable": Reason(
        "The judge's server cannot be reached", "check llm_base_url, and that the server is up"
    ),
    "timeout": Reason(
        "The judge's model did not reply in time", "raise llm_timeout, or lower llm_concurrency"
    ),
    "rate_limited": Reason(
        "The judge hit its provider's rate limit",
        "check your quota, or lower llm_concurrency or llm_requests_per_minute",
    ),
    "server_error": Reason(
        "The judge's server failed", "see its log, or the provider's status page"
    ),
    "request_refused": Reason(
        "The judge's server refused the request", "check llm_base_url and llm_extra_body"
    ),
    "content_filter": Reason(
        "A content filter blocked the judge",
        "if it is frequent, ask the provider to relax its filter, or judge with another",
    ),
    "context_too_long": Reason(
        "Too much text for the judge's model",
        "give it a larger context, or lower llm_max_input_characters",
    ),
    "reply_truncated": Reason("The judge's reply was cut short", "raise llm_max_output_tokens"),
    "judge_refused": Reason("The judge's model declined to judge", _OTHER_MODEL),
    "empty_reply": Reason("The judge's reply was empty", _OTHER_MODEL),
    "invalid_reply": Reason(
        "The judge's reply could not be read",
        f"check that llm_base_url leads to an OpenAI-compatible API; {_OTHER_MODEL}",
    ),
    "incomplete_reply": Reason("The judge's reply left out verdicts", _OTHER_MODEL),
    "claim_not_in_answer": Reason("The judge quoted words that the answer lacks", _OTHER_MODEL),
    "parts_disagree": Reason(
        "The judge's verdicts on parts of the text differ",
        "raise llm_max_input_characters, so that it sees the whole at once",
    ),
    "image_not_inline": Reason(
        "An image could not be sent to the judge", "record images as data: URLs"
    ),
    "empty_text": Reason("There is no text to embed", "check that the text is recorded"),
}

_NO_NUMBER = {
    "no_claims": Reason("No claims to check", "that is normal for a refusal or a greeting"),
    "no_question": Reason("No question was recorded", "name its attribute in mapping.question"),
    "empty_retrieval": Reason("Nothing was retrieved", "check the index, and the search's filters"),
    "passages_not_separable": Reason(
        "The passages could not be told from the prompt",
        "instrument the retriever, or set mapping.context_start",
    ),
    "no_citations": Reason("No citations", "that is normal unless the prompt asks for them"),
    "no_document_metadata": Reason(
        "The documents have no dates or versions", "record them in each document's metadata"
    ),
    "no_topics": Reason("No topic came up", "that is normal for a greeting"),
    "needs_llm_judge": Reason("Only the LLM judge rates this", "add it with --judge llm"),
    "metric_crashed": Reason("The metric crashed", "the log names the exception"),
    "out_of_range": Reason(
        "A rating was off its scale", "a judge or metric must give a number from 0 to 1"
    ),
}

REASONS = UNREAD | _NOT_REACHED | _NO_VERDICT | _NO_NUMBER


def explain(reason: str) -> Reason:
    """A team's own judge or metric may give any reason."""
    own = Reason(reason.replace("_", " ").capitalize(), "see the notes of that judge or metric")
    return REASONS.get(reason, own)
