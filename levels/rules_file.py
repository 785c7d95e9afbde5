"""Reads `tilewalk.toml`, in which a game states its own conventions."""

import json
import math
import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from .errors import LevelError, quoted, within
from .limits import MAX_PATTERN_LENGTH, MAX_PLACEHOLDERS, MAX_RULES, MAX_RULES_BYTES, MAX_RULES_LINE
from .vocabulary import (
    SIDE_LISTS,
    SWITCHES,
    VOID_VALUES,
    flag_named,
    read_cost,
    read_diagonal,
    read_sides,
    truth,
)
from .wildcards import Wildcard

RULES_NAME = "tilewalk.toml"
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
"""In a value that a rule sets: the name of a property, or the number of a `*` in its `value`."""

_TOP_KEYS = ("rules", "void", "diagonal", "project")
_RULE_KEYS = ("when", "set", "rename")
_CONDITIONS = ("layer", "tileset", "tile", "name", "class", "property", "value")


@dataclass(frozen=True)
class Rule:
    label: str
    """Such as `rule 2 of tilewalk.toml`."""
    when: dict[str, Wildcard]
    class_name: str | None
    properties: dict[str, Any]
    renames: dict[str, str]
    """By the old name, in lower case."""

    @property
    def is_about_layers(self) -> bool:
        return self.when.keys() == {"layer"}


@dataclass(frozen=True)
class RulesFile:
    path: Path | None = None
    text: str = ""
    rules: tuple[Rule, ...] = ()
    map_defaults: dict[str, Any] = field(default_factory=dict)
    """Properties for every map that doesn't set them itself."""
    uses_project: bool = True


def parse_rules(path: Path, data: bytes) -> RulesFile:
    if len(data) > MAX_RULES_BYTES:
        raise LevelError(f"the file is larger than {MAX_RULES_BYTES >> 10} KB, which is the limit")
    try:
        text = data.decode(json.detect_encoding(data))  # PowerShell's `>` writes UTF-16
        document = tomllib.loads(_with_short_lines(text))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise LevelError(f"line {line} isn't UTF-8; save the file in that encoding") from None
    except (ValueError, RecursionError) as error:
        raise LevelError(f"it isn't valid TOML: {error}") from None
    _check_keys(document, _TOP_KEYS, "it")
    entries = document.get("rules", [])
    if not (isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries)):
        raise LevelError("rules must be a list of tables; start each rule with [[rules]]")
    if len(entries) > MAX_RULES:
        raise LevelError(f"it has {len(entries)} rules, and the limit is {MAX_RULES}")
    rules = []
    for number, entry in enumerate(entries, 1):
        with within(f"rule {number}"):
            rules.append(_rule(entry, f"rule {number} of {path.name}"))
    defaults: dict[str, Any] = {
        key: document[key] for key in ("void", "diagonal") if key in document
    }
    for key, value in defaults.items():
        _check_value(key, value)
    if not isinstance(uses_project := document.get("project", True), bool):
        raise _wrong("project", uses_project, "true or false")
    return RulesFile(path, text, tuple(rules), defaults, uses_project)


def as_text(value: Any) -> str:
    """A value as `when` compares it and a placeholder gives it: 2.0 is 2, and True is true."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _with_short_lines(text: str) -> str:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_RULES_LINE:
            raise LevelError(f"line {number} is over the limit of {MAX_RULES_LINE:,} characters")
    return text


def _rule(entry: dict[str, Any], label: str) -> Rule:
    for key in entry.keys() & _TOP_KEYS:
        raise LevelError(f"{key} is about the whole game; move it above the first [[rules]]")
    _check_keys(entry, _RULE_KEYS, "it")
    when, changes, renames = (_table(entry, key) for key in _RULE_KEYS)
    _check_keys(when, _CONDITIONS, "when")
    if not when:
        raise LevelError(f"it needs a when, with one or more of {', '.join(_CONDITIONS)}")
    if entry.keys() == {"when"}:
        raise LevelError("it needs a set or a rename; to say that it does nothing, add set = {}")
    for key, value in when.items():
        kinds = {"value": (str, bool, int, float), "tile": (str, int)}.get(key, (str,))
        if type(value) not in kinds:
            raise _wrong(f"when.{key}", value, "text, in quotes")
        if len(as_text(value)) > MAX_PATTERN_LENGTH:
            raise _wrong(f"when.{key}", value, f"{MAX_PATTERN_LENGTH} characters at most")
    for name, value in changes.items():
        _check_value(name, value)
    for old, new in renames.items():
        if not (isinstance(new, str) and new.strip()):
            raise _wrong(f"rename.{old}", new, "the property's new name, in quotes")
    conditions = {key: Wildcard(as_text(value)) for key, value in when.items()}
    new_names = {old.strip().lower(): new for old, new in renames.items()}
    changes = {"class" if key.strip().lower() == "class" else key: v for key, v in changes.items()}
    return Rule(label, conditions, changes.pop("class", None), changes, new_names)


def _table(entry: dict[str, Any], key: str) -> dict[str, Any]:
    table = entry.get(key, {})
    if not isinstance(table, dict):
        raise _wrong(key, table, "a table, in { braces }")
    return table


def _check_keys(table: dict[str, Any], known: Collection[str], owner: str) -> None:
    for key in table:
        if key not in known:
            # Tiled called a class its type until 1.9, and its files still do.
            close = get_close_matches("class" if key == "type" else key.lower()[:50], known, 1)
            fix = f"did you mean {close[0]}?" if close else f"its keys are {', '.join(known)}"
            raise LevelError(f"{owner} has an unknown key {quoted(key)}; {fix}")


def _check_value(name: str, value: Any) -> None:
    key, is_text = name.strip().lower(), isinstance(value, str)
    if not (math.isfinite(value) if isinstance(value, float) else isinstance(value, str | int)):
        raise _wrong(name, value, "text, a number, true or false")
    if is_text and key not in _TOP_KEYS and (placeholders := PLACEHOLDER.findall(value)):
        if len(placeholders) > MAX_PLACEHOLDERS:
            raise _wrong(name, value, f"text with {MAX_PLACEHOLDERS} {{braces}} at most")
        return  # it is known only once it is filled in
    if flag_named(key) or key in (*SWITCHES, "overhead", "y_sort"):
        if truth(value) is None:
            raise _wrong(name, value, "true or false")
    elif key in ("class", "terrain") and not is_text:
        raise _wrong(name, value, "text, in quotes")
    elif key in SIDE_LISTS and not (is_text and read_sides(value) is not None):
        raise _wrong(name, value, 'a list of up, down, left and right, such as "up,left"')
    elif key == "void" and str(value).strip().lower() not in VOID_VALUES:
        raise _wrong(name, value, '"blocked" or "open"')
    elif key == "move_cost":
        read_cost(str(value))
    elif key == "diagonal":
        read_diagonal(str(value))


def _wrong(name: str, value: Any, wanted: str) -> LevelError:
    nested: dict[type, str] = {dict: "a table", list: "a list"}
    shown = nested.get(type(value)) or quoted(as_text(value))
    return LevelError(f"{name} is {shown}; it must be {wanted}")
