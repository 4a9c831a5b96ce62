"""Settings: a flag beats a `GROUNDWATCH_*` variable, which beats the YAML file.

The names are flat, so `--llm-model`, `GROUNDWATCH_LLM_MODEL` and `llm_model:` are one setting.
"""

import difflib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict, SettingsError

from groundwatch._core.errors import UserError, describe
from groundwatch._core.settings.drift import DriftSettings
from groundwatch._core.settings.evaluation import EvaluationSettings
from groundwatch._core.settings.extraction import ExtractionSettings
from groundwatch._core.settings.judging import JudgingSettings
from groundwatch._core.settings.kafka import KafkaSettings
from groundwatch._core.settings.llm import LlmSettings
from groundwatch._core.settings.notifications import NotificationSettings
from groundwatch._core.settings.page import PageSettings
from groundwatch._core.settings.rules import RuleSettings
from groundwatch._core.settings.service import ServiceSettings
from groundwatch._core.settings.topics import TopicSettings


class Settings(
    ServiceSettings,
    KafkaSettings,
    ExtractionSettings,
    JudgingSettings,
    RuleSettings,
    LlmSettings,
    DriftSettings,
    NotificationSettings,
    PageSettings,
    TopicSettings,
    EvaluationSettings,
):
    """Every setting. Constructing one reads no file and no variable: `load_settings` does."""


class _Environment(Settings, BaseSettings):
    model_config = SettingsConfigDict(env_prefix="GROUNDWATCH_", env_ignore_empty=True)


def load_settings(config: Path | None = None, **flags: object) -> Settings:
    """Merges the three sources. A flag that is None or an empty list was not given."""
    given = {name: value for name, value in flags.items() if value is not None and value != []}
    from_file = _read_yaml(config) if config else {}
    try:
        from_environment = EnvSettingsSource(_Environment)()
    except SettingsError as error:
        raise UserError(f"bad GROUNDWATCH_* variable, expected JSON: {error}") from None
    return validate_settings({**from_file, **from_environment, **given})


def validate_settings(values: Mapping[str, object]) -> Settings:
    _refuse_unknown(values)
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise UserError(f"bad setting {describe(error)}") from None


def _read_yaml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = yaml.safe_load(file)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        # The full message quotes the line, which may hold a secret.
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(f"{path}{line}: not valid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise UserError(f"{path} is not UTF-8 text: save it as UTF-8") from None
    if content is None:
        return {}
    if not isinstance(content, dict):
        raise UserError(f"{path} must hold `name: value` settings")
    return {str(name).replace("-", "_"): value for name, value in content.items()}


def _refuse_unknown(values: Mapping[str, object]) -> None:
    for name in values:
        if name not in Settings.model_fields:
            close = difflib.get_close_matches(name, Settings.model_fields, n=1)
            hint = f"; did you mean {close[0]!r}?" if close else ""
            raise UserError(f"unknown setting {name!r}{hint}")
