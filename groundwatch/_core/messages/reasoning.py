"""Takes a model's reasoning out of the text that it came in."""

import ast
import re
import warnings

from groundwatch._core.messages.values import as_text, python_literal

_TAGS = (
    r"(?:\w+:)?think(?:ing)?|thoughts?|reasoning(?:_content)?|scratchpad|analysis|reflection|inner_monologue"
    r"|search_quality_reflection|思考"
)
_OPENS = (
    rf"<(?:{_TAGS})>|<details type=\"reasoning\"|\[THINK\]|◁think▷|<\|channel>thought"
    r"|<\|(?:begin_of_thought|START_THINKING|think)\|>|\AThinking\.\.\.$(?=(?s:.*)done thinking)"
)
_CLOSES = (
    rf"</(?:{_TAGS})>|\[/THINK\]|◁/think▷|<channel\|>"
    r"|<\|(?:end_of_thought|END_THINKING|/think)\|>|^\.\.\.done thinking\.$"
)
_CLOSING = re.compile(_CLOSES, re.MULTILINE | re.IGNORECASE)
_FOLD_END = re.compile("</details>")
# Code is matched so that a tag in it, which the answer only speaks of, is passed over.
_MARK = re.compile(
    rf"(?P<opens>{_OPENS})|(?P<closes>{_CLOSES})"
    r"|^```(?!think)\w*\n(?:(?!```|</think>).*\n){0,200}```|`[^`\n]{1,200}`",
    re.MULTILINE | re.IGNORECASE,
)
_SENTENCE_GOES_ON = re.compile(r" [a-z]|[.,]|\Z")
_MAY_HOLD_MARK = re.compile(r"[<◁]|\[/?THINK\]|done thinking")
_ANSWER_TAG = re.compile(
    r"<(answer|final_answer|final|response)>(.*?)(?:</\1>|\Z)"
    r"|<\|(begin_of_solution|START_RESPONSE)\|>(.*?)(?:<\|(?:end_of_solution|END_RESPONSE)\|>|\Z)",
    re.DOTALL,
)

# gpt-oss. A server that drops the special tokens leaves `analysis…assistantfinal…`.
_FINAL_CHANNEL = re.compile(
    r"<\|channel\|>final[^<]{0,40}(?:<\|constrain\|>\w+)?<\|message\|>|assistantfinal"
    r"|\Afinal(?=[A-Z\u3040-\u9fff])"
)
_OTHER_CHANNEL = re.compile(
    r"<\|channel\|>(?:analysis|commentary)|\Aanalysis(?=[A-Z\u3040-\u9fff])|assistantcommentary"
)
_CHANNEL_END = re.compile(r"<\|(?:return|end|call)\|>")

_THOUGHT = re.compile(r"\**(?:Thoughts?|思考|Reasoning)\** ?[:：]")
_FINAL_LABEL = re.compile(
    r"(?:^|(?<=[.!。] ))\**(?:Final Answer|最終回答|最终答案|最终回答)\**[:：]\**"
    r"|/\*FINAL_ANSWER\*/|\[\[ ## (?:answer|response) ## \]\]",
    re.MULTILINE,
)
_ANSWER_LABEL = re.compile(r"^\**(?:(?i:final )?Answer|回答|答え|答案)\**[:：]\**", re.MULTILINE)
_AGENT_TALK = re.compile(
    r"Thought|Observation|Reasoning|\bI (?:now|can|have|know)\b|思考|/\*[A-Z]|\[\[ ##"
)
_NEXT_FIELD = re.compile(r"\[\[ ## \w+ ## \]\]")
_ACTION = re.compile(r"^Action(?: Input)?:|<code>|^```(?:py|tool_code)", re.MULTILINE)
_TOOL_CALL = re.compile(r"^(?:<tool_call>|<function_calls>|\[TOOL_CALLS\]|/\*ACTION\*/)", re.M)
_CODE = re.compile(r"(?:<code>|```(?:py|python)?\n)(.*?)(?:</code>|```|\Z)", re.DOTALL)
_LONGEST_CODE = 100_000


def without_reasoning(text: str) -> str:
    """Empty where the text is reasoning alone, or an agent's step that gives no answer yet."""
    said = _final_channel(text) if "final" in text or "analysis" in text or "<|" in text else text
    if _MAY_HOLD_MARK.search(said):
        rest = _outside_tags(said)
        tagged = list(_ANSWER_TAG.finditer(rest))
        if tagged and (rest != said or tagged[-1].end() == len(rest.rstrip())):
            rest = tagged[-1][2] or tagged[-1][4] or ""
        said = rest
    said = _after_thought(said)
    return text if said == text else said.lstrip("\ufeff").strip()


def _final_channel(text: str) -> str:
    if len(channels := _FINAL_CHANNEL.split(text)) > 1:
        return _CHANNEL_END.split(channels[-1])[0]
    return "" if _OTHER_CHANNEL.search(text) else text


def _outside_tags(text: str) -> str:
    kept: list[str] = []
    start = at = 0
    while mark := _MARK.search(text, at):
        at, before = mark.end(), text[max(mark.start() - 2, 0) : mark.start()]
        is_mentioned = (
            before[:1].isalpha() and before[1:] == " " and _SENTENCE_GOES_ON.match(text, at)
        )
        if mark["opens"] and not is_mentioned:
            kept.append(text[start : mark.start()])
            closing = (_FOLD_END if mark[0].startswith("<details") else _CLOSING).search(text, at)
            start = at = closing.end() if closing else len(text)
        elif mark["closes"] and not is_mentioned:
            # The chat template wrote the opening tag, so all up to here was reasoning.
            kept, start = [], at
    return "".join(kept) + text[start:]


def _after_thought(text: str) -> str:
    """ReAct and code agents write a thought, and then an action or the answer."""
    is_thought = _THOUGHT.match(text.lstrip()) is not None
    if "final_answer(" in text:
        answer, end = _handed_in(text), text.rstrip()
        is_code_step = is_thought or end.endswith(("</code>", "<end_code>"))
        if is_code_step or (" " in answer and end.endswith("```")):
            return answer
    labelled = _FINAL_LABEL.split(text) if _may_hold_label(text) else [text]
    # With no sign of an agent before it, the label only heads the conclusion of a longer answer.
    if len(labelled) > 1 and labelled[0].strip() and not _AGENT_TALK.search(labelled[0]):
        return text
    if len(labelled) == 1 and is_thought:
        labelled = _ANSWER_LABEL.split(text)
    if len(labelled) > 1:
        return _NEXT_FIELD.split(labelled[-1])[0]
    acts = (is_thought and _ACTION.search(text)) or _TOOL_CALL.search(text)
    return "" if acts or "\nAction Input:" in text else text


def _may_hold_label(text: str) -> bool:
    """Far quicker than the pattern, which has no first character to look for."""
    return any(
        map(text.__contains__, ("Final Answer", "最終回答", "最终", "FINAL_ANSWER", "[[ ##"))
    )


def _handed_in(text: str) -> str:
    """The text that a code agent gives to `final_answer`. Empty where the code works it out."""
    code = "\n".join(block.strip("\n") for block in _CODE.findall(text[-_LONGEST_CODE:]))
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(code.strip())))
    except (MemoryError, RecursionError, SyntaxError, ValueError):
        return ""
    calls = [
        [*node.args, *(keyword.value for keyword in node.keywords)]
        for node in nodes
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "final_answer"
    ]
    if [len(arguments) for arguments in calls] != [1]:
        return ""
    return as_text(python_literal(ast.unparse(calls[0][0])))
