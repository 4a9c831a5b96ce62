"""The one piece of logic that picks question, passages and answer from a trace's steps."""

from collections.abc import Sequence
from datetime import UTC, datetime

from groundwatch._core.conventions import EVALUATOR, JUDGE_MARKER
from groundwatch._core.images import is_image
from groundwatch._core.messages.answers import Answer, spoken
from groundwatch._core.messages.model import Gap
from groundwatch._core.settings.extraction import TraceMapping
from groundwatch.collector._extraction import answering, details, phrases, questions
from groundwatch.collector._extraction.calls import Call, find_calls
from groundwatch.collector._extraction.dialects import read_steps, shim
from groundwatch.collector._extraction.dialects.model import Span, TracedStep
from groundwatch.collector._extraction.doubt import as_returned
from groundwatch.collector._extraction.hiding import is_hidden
from groundwatch.collector._extraction.images import attached_images, images_as_evidence
from groundwatch.collector._extraction.outcome import Extraction, UnscorableError, hint_for
from groundwatch.collector._extraction.passages import PassageFinder, Shown, is_after
from groundwatch.collector._extraction.tools import (
    ToolUse,
    as_records,
    earlier_records,
    find_tool_uses,
)
from groundwatch.collector._extraction.tree import Tree
from groundwatch.records import Exchange, Passage

# What a part of a trace looks like, when the rest went elsewhere.
_SIGNS_OF_A_PART = {
    *("no_generation", "retrieval_failed", "request_failed"),
    *("no_answer", "not_rag", "retrieval_not_recorded"),
}
_AGENT_KEYS = ("gen_ai.agent.name", "gen_ai.tool.definitions")
_LONGEST_PLAN = 1000
_NO_TEXT_RETRIEVED = {"retrieval_not_recorded", Gap.UNREADABLE.value}


class Reading:
    """One trace, read once."""

    def __init__(self, spans: Sequence[Span], mapping: TraceMapping, keeps_images: bool) -> None:
        self._mapping = mapping
        self._keeps_images = keeps_images
        self._tree = _one_request(spans, mapping)
        self._declared = [step for step in self._tree.of_kind("chain") if step.declared]
        self._span_ids: dict[str, list[str]] = {}
        steps = self._declared or self._tree.of_kind("chain", "generation")
        self._request = steps[0].span if steps else self._tree.tops[0]

    def extraction(self, trace_id: str) -> Extraction:
        try:
            return self._extraction(trace_id)
        except UnscorableError as error:
            is_part = error.reason in _SIGNS_OF_A_PART and not self._has_entry()
            reason = "incomplete_trace" if is_part else error.reason
            return Extraction(
                service=details.service_of(self._request),
                reason=reason,
                session_id=details.session_of(self._tree.spans, self._mapping),
                hint=hint_for(reason, error.step),
                span_ids=self._span_ids,
            )

    def _extraction(self, trace_id: str) -> Extraction:
        tree, mapping = self._tree, self._mapping
        self._refuse_judge_calls()
        if shim.lacks_steps(self._request, tree.spans):
            raise UnscorableError("incomplete_trace")
        self._respect_hiding()
        calls = find_calls(tree, mapping)
        call = answering.choose_answering_call(tree, calls)
        answer, answer_step = self._answer(call, calls)
        question = questions.declared_question(self._declared)
        if question is None and call:
            question = questions.find_question(tree, call, calls, mapping)
        if question:
            self._span_ids["question"] = [question.step.span.id]
        uses = find_tool_uses(tree, call, calls)
        shown = self._shown(call, calls, question.text if question else "", uses)
        self._span_ids["passages"] = [step.span.id for step in shown.steps]
        if question is None and call and call.gap and not (self._declared or call.step.declared):
            raise UnscorableError(call.gap, call.step)
        self._refuse_parts(call, calls)
        if call and answer_step is call.step and not call.step.declared:
            answer = as_returned(tree, call, calls, answer)
        if _is_garbled(answer.text) or _is_garbled("".join(each.text for each in shown.passages)):
            raise UnscorableError("content_garbled")

        request = self._request_around(answer_step)
        spent = call.step if call else answer_step
        exchange = Exchange(
            id=trace_id,
            user_input=question.text if question else "",
            response=answer.text,
            citations=answer.citations,
            passages=None if shown.source == "tool_results" else tuple(shown.passages),
            passages_are_prompt=shown.source == "whole_prompt",
            history=questions.history(question, call, mapping) if question else (),
            tool_calls=as_records(uses, mapping),
            earlier_tool_calls=earlier_records(call, shown.passages),
            service=details.service_of(request),
            time=datetime.fromtimestamp(request.start / 1e9, UTC) if request.start else None,
            labels=details.labels_of(request, tree.spans),
            model=details.first_name(tree.spans, mapping.model) or spent.model,
            session_id=details.session_of(tree.spans, mapping),
            latency_seconds=_seconds(request),
            input_tokens=spent.input_tokens,
            output_tokens=spent.output_tokens,
            span_id=spent.span.id,
        )
        damage = shown.damaged and shown.damaged.documents and shown.damaged.documents.gap
        if call and call.gap is Gap.TRUNCATED:
            damage = call.gap
        return Extraction(
            service=details.service_of(request),
            exchange=exchange,
            recovered_from=damage.value if damage else None,
            hint=hint_for(damage.value, shown.damaged) if damage else None,
            finished=self._is_finished(answer_step),
            passages_from="none" if exchange.passages == () else shown.source,
            span_ids=self._span_ids,
        )

    def _shown(
        self, call: Call | None, calls: Sequence[Call], question: str, uses: Sequence[ToolUse]
    ) -> Shown:
        """Refuses where the model had evidence that a judge would lack."""
        finder = PassageFinder(self._tree, calls, self._mapping)
        try:
            shown = finder.find(call, question, uses)
        except UnscorableError as error:
            if not (error.reason in _NO_TEXT_RETRIEVED and call and attached_images(call, uses)):
                raise
            shown = Shown([], "prompt", [call.step])
        if images := images_as_evidence(call, uses, shown.passages):
            if not (self._keeps_images and all(map(is_image, images))):
                raise UnscorableError("image_passages")
            return Shown([*shown.passages, *map(Passage, images)], "prompt", shown.steps)
        if not self._keeps_images and any(is_image(passage.text) for passage in shown.passages):
            raise UnscorableError("image_passages")
        finder.refuse_unrecorded(call, uses, shown)
        return shown

    def _refuse_judge_calls(self) -> None:
        firsts = (m for step in self._tree.of_kind("generation") for m in step.prompt[:1])
        if any(message.text.startswith(JUDGE_MARKER) for message in firsts) or any(
            span.resource.get(EVALUATOR) in (True, "true") for span in self._tree.spans
        ):
            raise UnscorableError("judge_call")

    def _respect_hiding(self) -> None:
        """Text that was recorded for groundwatch is meant for it, whatever other libraries hide."""
        hidden = [step for step in self._tree.steps if is_hidden(step)]
        for step in hidden:
            if step.declared or not self._declared:
                raise UnscorableError(Gap.HIDDEN, step)
        if hidden:
            self._tree.leave_out(hidden)

    def _answer(self, call: Call | None, calls: Sequence[Call]) -> tuple[Answer, TracedStep]:
        final = next((step for step in self._declared if step.reply), None)
        if step := (call.step if call else final):
            self._span_ids["answer"] = [step.span.id]
        if call and call.span.failed:
            raise UnscorableError("generation_failed", call.step)
        if final and final.reply:
            if final.reply.gap:
                raise UnscorableError(final.reply.gap, final)
            answer = spoken(final.reply.text, declared=True)
            if final.reply.text and not answer.text:
                raise UnscorableError("no_answer", final)
            return answer, final
        if call is None or self._is_only_preparation(call):
            raise UnscorableError(self._why_no_call())
        if call.answer is not None:
            return call.answer, call.step
        reply = call.step.reply
        if reply and reply.text and [request.name for request in reply.requests] == [""]:
            # The library kept only the fact that a tool was used, as it does of a provider's own.
            raise UnscorableError("retrieval_not_recorded", call.step)
        if reply and not reply.gap:
            raise UnscorableError("no_answer", call.step)
        # Only the last call's reply can be what the step around it returned.
        returned = answering.returned_answer(self._tree, [call]) if call is calls[-1] else None
        if returned and returned.text:
            return returned, call.step
        raise UnscorableError(reply.gap if reply and reply.gap else Gap.HIDDEN, call.step)

    def _why_no_call(self) -> str:
        searches = self._tree.of_kind("retrieval", "rerank", "embedding")
        if any(step.span.failed for step in searches):
            return "retrieval_failed"
        if self._request.failed:
            return "request_failed"
        is_bare_request = len(self._tree.spans) == 1 and shim.is_request(self._request)
        return "incomplete_trace" if is_bare_request else "no_generation"

    def _is_only_preparation(self, call: Call) -> bool:
        """The call rewrote the question or ranked documents, and no answer followed."""
        retrievers = self._tree.of_kind("retrieval", "rerank")
        if not call.gap and answering.has_side_task(call) and answering.is_verdict(call):
            return True
        if not retrievers or (not call.gap and call.passages):
            return False
        is_before = all(
            call.span.end < step.span.start and step.span.resource == call.span.resource
            for step in retrievers
        )
        around = self._tree.around(call.step, "retrieval", "rerank")
        return is_before or any(map(answering.is_helper, around))

    def _has_entry(self) -> bool:
        """Whether each span with no parent here is one where a request can start."""
        return all(not top.parent or top.entry or shim.is_request(top) for top in self._tree.tops)

    def _refuse_parts(self, call: Call | None, calls: Sequence[Call]) -> None:
        """Where spans are missing, what is left must speak for itself."""
        if call and call.refines and not any(call.quotes(c) and not c.gap for c in calls):
            raise UnscorableError("incomplete_trace")
        if self._has_entry():
            return
        tree = self._tree
        around = tree.around(call.step, "chain") if call else self._declared
        if call is None or call.gap:
            is_whole = len(tree.tops) == 1 and bool(around)
        else:
            has_root = any(not top.parent or top.entry for top in tree.tops)
            one_gap = has_root or len({top.parent for top in tree.tops}) == 1
            is_aside = answering.has_side_task(call) or answering.is_verdict(call)
            is_whole = one_gap and not is_aside
        if not is_whole or (call and self._is_midway(call, is_bare=not around)):
            raise UnscorableError("incomplete_trace")

    def _is_finished(self, step: TracedStep) -> bool:
        """A downstream service's root says nothing of the request that the step is in."""
        tops = (top for top in self._tree.tops if self._tree.encloses(top, step.span))
        return any(not top.parent or top.entry or shim.is_request(top) for top in tops)

    def _is_midway(self, call: Call, *, is_bare: bool) -> bool:
        """Whether a call whose request has not ended may be one of an agent's steps."""
        tree = self._tree
        if self._is_finished(call.step):
            return False
        is_agent = tree.of_kind("tool") or call.span.first(*_AGENT_KEYS)
        return bool(
            (is_bare and is_agent)
            or any(is_after(step, call) for step in tree.of_kind("tool", "retrieval"))
            or phrases.ANNOUNCES_WORK.search((call.said or "")[:_LONGEST_PLAN])
        )

    def _request_around(self, step: TracedStep) -> Span:
        """The span whose service, start and length are the request's."""
        if shim.is_request(self._request):
            return self._request
        tree = self._tree
        outermost = (*tree.around(step, "chain", "generation"), step)[0].span
        service = details.service_of(outermost)
        around = (span for span in tree.spans if tree.encloses(span, outermost))
        return next(span for span in around if details.service_of(span) == service)


def _one_request(spans: Sequence[Span], mapping: TraceMapping) -> Tree:
    """A trace gives one exchange: of several shim requests side by side, the last."""
    tree = Tree(spans, (step for span in spans for step in read_steps(span, mapping)))
    requests = tree.outermost(step for step in tree.steps if shim.is_request(step.span))
    if len(requests) < 2:
        return tree
    last = max(requests, key=lambda step: (step.span.start, step.span.id)).span
    return Tree(
        [span for span in spans if tree.encloses(last, span)],
        [step for step in tree.steps if tree.encloses(last, step.span)],
    )


def _is_garbled(text: str) -> bool:
    """A cut costs a character, and a PDF a few. Text in another encoding loses most of them."""
    return text.count("\ufffd") > max(3, len(text) / 5)


def _seconds(span: Span) -> float | None:
    return (span.end - span.start) / 1e9 if 0 < span.start <= span.end else None
