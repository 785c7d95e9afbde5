"""The items that the player holds, counted by name."""

import re
from collections.abc import Mapping
from typing import Any


class Inventory:
    """A view of `game.state["items"]`. Names match in any letter case."""

    def __init__(self, state: dict[str, Any]) -> None:
        self._state = state

    def __str__(self) -> str:
        """Such as `red key, coin x3`."""
        return describe({name: count for name, count in self._counts.items() if count})

    def count(self, name: str) -> int:
        return self._counts.get(self._stored_name(name), 0)

    def add(self, name: str, count: int = 1) -> None:
        total = self.count(name) + _checked(count)
        if not isinstance(counts := self._state.setdefault("items", {}), dict):
            raise TypeError(f'state["items"] is {counts!r}; the inventory needs it to be a dict')
        counts[self._stored_name(name)] = total

    def remove(self, name: str, count: int = 1) -> bool:
        """If there are too few, this takes none and returns False."""
        left, name = self.count(name) - _checked(count), self._stored_name(name)
        if left > 0:
            self._counts[name] = left
        elif left == 0:
            self._counts.pop(name, None)
        return left >= 0

    def missing(self, wanted: Mapping[str, int]) -> dict[str, int]:
        """How many more of each are needed. People write `3 coins` for three of `coin`."""
        lacking = {}
        for name, count in wanted.items():
            singular = name.removesuffix("s") if count > 1 else name
            if (held := self.count(name) or self.count(singular)) < count:
                lacking[name] = count - held
        return lacking

    @property
    def _counts(self) -> dict[str, int]:
        counts = self._state.get("items")
        return counts if isinstance(counts, dict) else {}  # a game may keep something else there

    def _stored_name(self, name: str) -> str:
        name = str(name).strip()
        same = (known for known in self._counts if str(known).casefold() == name.casefold())
        return next(same, name)


def describe(items: Mapping[str, int]) -> str:
    return ", ".join(
        f"{name} x{count}" if count != 1 else f"{name}" for name, count in items.items()
    )


def parse(text: str) -> dict[str, int]:
    """Read a list such as `crown, 3 coin`. It also reads what `describe` writes."""
    items: dict[str, int] = {}
    for entry in filter(None, map(str.strip, text.split(","))):
        match = re.fullmatch(r"(?P<count>\d{1,9}) +(?P<name>.+)", entry)
        match = match or re.fullmatch(r"(?P<name>.*\S) [x\xd7](?P<count>\d{1,9})", entry)
        name, count = (match["name"], int(match["count"])) if match else (entry, 1)
        items[name] = items.get(name, 0) + count
    return items


def _checked(count: int) -> int:
    if not isinstance(count, int) or count < 0:
        raise ValueError(f"count must be a whole number, 0 or more, not {count!r}")
    return count
