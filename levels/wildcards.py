"""Patterns in which `*` stands for any text."""

import re


class Wildcard:
    """It ignores letter case and outer spaces, and never backtracks, so no pattern can hang it."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern.strip()
        self._parts = [
            (re.compile(re.escape(part), re.IGNORECASE), len(part))
            for part in self.pattern.split("*")
        ]
        self._known: dict[str, tuple[str, ...] | None] = {}

    def match(self, text: str) -> tuple[str, ...] | None:
        """What each `*` stands for, the earlier ones as short as can be. None if it doesn't fit."""
        if text not in self._known:
            self._known[text] = self._match(text.strip())
        return self._known[text]

    def matches(self, text: str) -> bool:
        return self.match(text) is not None

    def _match(self, text: str) -> tuple[str, ...] | None:
        (first, start), *rest = self._parts
        if not rest:
            return () if first.fullmatch(text) else None
        last, last_length = rest.pop()
        end = len(text) - last_length
        if end < start or not (first.match(text) and last.match(text, end)):
            return None
        found = []
        for part, _ in rest:
            if not (match := part.search(text, start, end)):
                return None
            found.append(text[start : match.start()])
            start = match.end()
        return *found, text[start:end]
