"""Lists today's public surface, in the form of 6f991dd/surface.json."""

import dataclasses
import inspect
import os
import pkgutil
import typing
from unittest import mock

import typer.main
import yaml
from prometheus_client.parser import text_string_to_metric_families
from pydantic_core import to_jsonable_python

import groundwatch
from groundwatch import records
from tests.release import folder, internals
from tests.running import PASSAGE, QUESTION, rag_trace
from tests.support import ROOT, eventually, free_port, json_lines, run

LISTING = folder.FROZEN / "surface.json"
_DEMO_APPS = ("groundwatch._demo.app:answer", "groundwatch._demo.app:answer_after_bad_deploy")
_NOT_IN_SCHEMA = (
    *("/", "/answers", "/traces/{id}", "/review", "/accuracy", "/golden", "/feedback"),
    *("/metrics", "/healthz", "/readyz", "/api/openapi.json"),
)
_PAGE_PARAMETERS = {
    "/": ("range",),
    "/answers": ("since", "until", "label", "diagnosis", "metric", "order", "limit", "cursor"),
    "/golden": ("answers", "cursor"),
    "/feedback": ("sentiment", "cursor"),
}


def describe(scratch):
    with folder.serving(folder.unpack(scratch), **_every_series()) as service:
        # The window's gauges need a recent score.
        service.send(rag_trace(labels={"version": "now"}))
        eventually(lambda: service.samples("groundwatch_score_mean", version="now"))
        served = {"routes": _routes(service), "series": _series(service)}
    return {
        "python": _python(),
        "commands": _commands(),
        "settings": _settings(),
        "metrics": _metrics(),
        "rules": _rules(),
        **served,
    }


def _every_series():
    """The service takes its own events, and the LLM judge is there only to show its budget."""
    address = f"127.0.0.1:{free_port()}"
    return {
        "otlp_http": address,
        "events_endpoint": f"http://{address}",
        "judge": [*folder.JUDGES, "llm:0.000000001"],
        "llm_model": "unused",
        "llm_base_url": f"http://{address}/v1",
        "llm_daily_tokens": 1_000_000,
    }


def _parameters(function):
    """A name or position that is left out is one that callers cannot use."""
    described, required = {}, []
    for position, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            described["*" if each.kind is each.VAR_POSITIONAL else "**"] = {}
            continue
        described[each.name] = facts = {}
        if each.kind is not each.KEYWORD_ONLY:
            facts["position"] = position
        if each.kind is not each.POSITIONAL_ONLY:
            facts["keyword"] = True
        if each.default is each.empty:
            required.append(each.name)
        else:
            facts["default"] = repr(each.default)
    return {"parameters": described, "required": required}


def _members(thing, *special):
    names = [name for name in dir(thing) if not name.startswith("_")]
    members = {name: getattr(thing, name) for name in (*names, *special) if hasattr(thing, name)}
    return {
        name: _parameters(member) if inspect.isroutine(member) and name in names else {}
        for name, member in members.items()
        if not inspect.ismethoddescriptor(member)
    }


def _public_name(thing):
    if dataclasses.is_dataclass(thing):
        return {**_parameters(thing), "members": sorted(_members(thing))}
    if thing is records.Judge:
        return {"members": sorted(_members(thing))}
    if typing.get_origin(thing) is typing.Literal:
        return {"values": list(typing.get_args(thing))}
    return _parameters(thing) if callable(thing) else {}


def _python():
    names = {
        f"{module.__name__}.{name}": _public_name(getattr(module, name))
        for module in (groundwatch, records)
        for name in module.__all__
    }
    for name in ("request", "retrieval", "generation"):
        protocols = ("__enter__", "__exit__", "__aenter__", "__aexit__", "__call__")
        names[f"groundwatch.{name}()"] = _members(getattr(groundwatch, name)(), *protocols)
    rows = [{"user_input": QUESTION, "retrieved_contexts": [PASSAGE], "response": PASSAGE}]
    names["groundwatch.evaluate()"] = _members(groundwatch.evaluate(rows), "__getitem__")
    names["groundwatch.records.JudgeError()"] = sorted(vars(records.JudgeError("reason")))
    return names | {path: sorted(pkgutil.resolve_name(path)(QUESTION)) for path in _DEMO_APPS}


def _commands():
    root = typer.main.get_command(internals.app)
    return {name: _flags(each) for name, each in {"groundwatch": root, **root.commands}.items()}


def _flags(command):
    described, required, position = {}, [], 0
    for each in command.params:
        names = [*each.opts, *each.secondary_opts]
        if each.param_type_name == "argument":
            names, position = [f"argument {position}"], position + 1
        facts = {
            "choices": to_jsonable_python(each.type_descriptor.choices),
            "default": to_jsonable_python(each.default),
            "switch": getattr(each, "is_flag", False),
            "repeats": each.multiple or each.nargs == -1,
            "variable": each.envvar,
        }
        described |= {name: {k: v for k, v in facts.items() if v} for name in names}
        required += names[:1] if each.required else []
    return {"parameters": described, "required": required}


def _settings():
    defaults = internals.Settings()
    return {
        key: {"default": to_jsonable_python(getattr(defaults, key)), "variable": _variable(key)}
        for key in internals.Settings.model_fields
    }


def _variable(key):
    """The variable's name, if an odd value in it is either taken or refused."""
    name = f"GROUNDWATCH_{key.upper()}"
    with mock.patch.dict(os.environ, {name: "odd"}):
        try:
            noticed = getattr(internals.load_settings(), key) != getattr(internals.Settings(), key)
        except Exception as error:
            noticed = key in str(error)
    return name if noticed else None


def _metrics():
    return {
        metric["name"]: {key: metric[key] for key in ("direction", "judges")}
        for metric in json_lines(run("metrics", "--format", "jsonl").stdout)
    }


def _rules():
    rules = [
        rule
        for path in sorted((ROOT / "deploy/prometheus").glob("*.yml"))
        for group in yaml.safe_load(path.read_bytes()).get("groups", ())
        for rule in group["rules"]
    ]
    return {kind: sorted({r[kind] for r in rules if kind in r}) for kind in ("record", "alert")}


def _routes(service):
    schema = folder.get(service, "openapi.json")
    routes = {
        f"{method.upper()} {path}": _operation(operation, schema)
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
    }
    for path in _NOT_IN_SCHEMA:
        if service.web.get(path.format(id=folder.PENDING_JOB)).is_success:
            # A page shows that it reads a parameter by refusing nonsense in it.
            asked = _PAGE_PARAMETERS.get(path, ())
            read = [n for n in asked if service.web.get(path, params={n: "?"}).status_code == 422]
            routes[f"GET {path}"] = {"query": read}
    for path in ("/v1/traces", "/v1/logs"):
        if service.post(b"", path).is_success:
            routes[f"POST {path}"] = {}
    return routes


def _operation(operation, schema):
    query = [each for each in operation.get("parameters", ()) if each["in"] == "query"]
    body = {}
    content = operation.get("requestBody", {}).get("content", {})
    given = content.get("application/json", {}).get("schema", {})
    if name := given.get("anyOf", [given])[0].get("$ref", "").rpartition("/")[2]:
        body = schema["components"]["schemas"][name]
    return {
        "query": sorted(each["name"] for each in query),
        "body": sorted(body.get("properties", ())),
        "required": [each["name"] for each in query if each["required"]] + body.get("required", []),
    }


def _series(service):
    served = text_string_to_metric_families(service.web.get("/metrics").text)
    series = {}
    for family in (*served, *internals.kafka_families()):
        for sample in family.samples:
            if sample.name.startswith("groundwatch_") and not sample.name.endswith("_created"):
                facts = series.setdefault(sample.name, {"type": family.type, "labels": []})
                facts["labels"] = sorted({*facts["labels"], *sample.labels})
    return series
