"""Writes the recording rules and the dashboards: `python -m deploy.generate`."""

import json
from pathlib import Path

import yaml
from grafana_foundation_sdk.builders.dashboard import Dashboard
from grafana_foundation_sdk.cog.encoder import JSONEncoder

from deploy.generate import operations, quality, recording

DEPLOY = Path(__file__).parent.parent
_HEADER = (
    "# Written by `python -m deploy.generate`. deploy/generate/recording.py explains the rules.\n"
)


class _BlockDumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _rules_file() -> str:
    groups = [
        {"name": name, "rules": [rule._asdict() for rule in rules]}
        for name, rules in recording.groups().items()
    ]
    return _HEADER + yaml.dump({"groups": groups}, Dumper=_BlockDumper, sort_keys=False, width=200)


def _dashboard_file(dashboard: Dashboard) -> str:
    return json.dumps(dashboard.build(), cls=JSONEncoder, indent=2, sort_keys=True) + "\n"


def files() -> dict[Path, str]:
    return {
        DEPLOY / "prometheus/recording.yml": _rules_file(),
        DEPLOY / "grafana/dashboards/quality.json": _dashboard_file(quality.dashboard()),
        DEPLOY / "grafana/dashboards/operations.json": _dashboard_file(operations.dashboard()),
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
