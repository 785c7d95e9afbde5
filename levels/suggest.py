"""Writes a `tilewalk.toml` to start from, out of what `check` hasn't understood."""

import json
import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from .advice import has_no_walls
from .check import reachable_void, reached_cells
from .clues.clue import Guess, Pairs
from .clues.survey import find_unread
from .errors import LevelError, counted, quoted
from .layers import ImageLayer
from .level import Level
from .portals import linked_grid
from .rules_file import RULES_NAME, RulesFile, parse_rules

_WIDTH = 98
_MOST_LAYERS = 8
"""How many layers are offered as walls, for maps that have none."""


class _Findings:
    """What some maps have in common. It keeps none of them, since a game may have hundreds."""

    def __init__(self) -> None:
        self.maps = 0
        self.rules_files: dict[object, RulesFile] = {}
        self.void: list[int] = []
        self.cells: dict[Guess, list[int]] = {}
        self.remarks: dict[Guess, str] = {}
        self.layers: Counter[str] = Counter()

    def add(self, level: Level) -> None:
        self.maps += 1
        rules_file = level.terrain.rules.conventions.rules_file
        self.rules_files[rules_file.path] = rules_file
        reached = reached_cells(level, linked_grid(level).regions())
        if void := reachable_void(level, reached):
            self.void.append(void)
        for unread in find_unread(level.stored_map, level.terrain, reached):
            for guess in unread.guesses:
                self.cells.setdefault(guess, []).append(unread.cells)
                self.remarks.setdefault(guess, unread.remark)
        if has_no_walls(level.terrain):
            layers = (layer for layer in level.map.layers if not isinstance(layer, ImageLayer))
            self.layers.update(list(dict.fromkeys(layer.name for layer in layers)))


def suggest_rules(levels: Iterable[Level]) -> str:
    """The text of a rules file for some maps. If they share one already, it is that with more."""
    found = _Findings()
    for level in levels:
        found.add(level)
    present = next(iter(found.rules_files.values())) if len(found.rules_files) == 1 else RulesFile()
    heading = (
        f"Suggested for {counted(found.maps, 'map')}. Save it as tilewalk.toml in their folder or "
        "above it. Every rule is a guess, and the doubtful ones are commented out. To say that "
        "something is no rule, give its rule set = {}."
    )
    parts = [_comment(heading)]
    if found.void and "void" not in present.map_defaults:
        reach = f"Units can reach cells that have no tile: {_amount(found.void)}."
        parts.append(f'{_comment(reach)}\n# void = "blocked"')
    rules = [rule for rule in _rules(found) if _loads(rule)]
    parts += [present.text.replace("\r\n", "\n").strip(), *rules]
    if not rules:
        parts.append(_comment("Nothing else in them looks like a rule."))
    return "\n\n".join(filter(None, parts)) + "\n"


def _rules(found: _Findings) -> Iterator[str]:
    by_cells = sorted(found.cells, key=lambda guess: -sum(found.cells[guess]))
    # A pattern fits the longer values too, so those must come later in order to beat it.
    for guess in sorted(by_cells, key=lambda guess: str(guess.when).count("*")):
        remark = f"{found.remarks[guess]}: {_amount(found.cells[guess])}"
        yield f"{_comment(remark)}\n{_rule(guess)}"
    for name, maps in found.layers.most_common(_MOST_LAYERS):
        remark = f"Is layer {quoted(name)} the walls? It is in {counted(maps, 'map')} with none."
        yield f"{_comment(remark)}\n{_rule(Guess((('layer', name),), (('collides', True),)))}"


def _loads(rule: str) -> bool:
    """A map's name or value may be too long for a rule."""
    try:
        parse_rules(Path(RULES_NAME), rule.encode())
    except LevelError:
        return False
    return True


def _rule(guess: Guess) -> str:
    tables = {"when": guess.when, "set": guess.set, "rename": guess.rename}
    lines = ["[[rules]]", *(f"{key} = {_table(pairs)}" for key, pairs in tables.items() if pairs)]
    return "\n".join(line if guess.is_likely else f"# {line}" for line in lines)


def _table(pairs: Pairs) -> str:
    keys = (key if re.fullmatch(r"[\w-]+", key, re.ASCII) else _value(key) for key, _ in pairs)
    entries = (f"{key} = {_value(value)}" for key, (_, value) in zip(keys, pairs, strict=True))
    return f"{{ {', '.join(entries)} }}"


def _value(value: Any) -> str:
    """A map's text must stay text, whatever is in it, and print in any console's encoding."""
    if not isinstance(value, str):
        return json.dumps(value) if isinstance(value, bool) else str(value)
    escaped = (c if " " <= c <= "~" and c not in '"\\' else _escape(c) for c in value)
    return f'"{"".join(escaped)}"'


def _escape(character: str) -> str:
    code = ord(character)
    if character in '"\\':
        return f"\\{character}"
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _comment(text: str) -> str:
    plain = "".join(c if c.isprintable() else " " for c in text)
    lines = textwrap.wrap(plain.encode("ascii", "backslashreplace").decode(), _WIDTH)
    return "\n".join(f"# {line}" for line in lines)


def _amount(cells: list[int]) -> str:
    return f"{counted(sum(cells), 'cell')} in {counted(len(cells), 'map')}"
