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

    def match(self, text: str) -> tuple[str, ...] | None:
        """What each `*` stands for, the earlier ones as short as can be. None if it doesn't fit."""
        text, (first, start) = text.strip(), self._parts[0]
        if len(self._parts) == 1:
            return () if first.fullmatch(text) else None
        last, last_length = self._parts[-1]
        end = len(text) - last_length
        if end < start or not (first.match(text) and last.match(text, end)):
            return None
        found = []
        for part, _ in self._parts[1:-1]:
            if not (match := part.search(text, start, end)):
                return None
            found.append(text[start : match.start()])
            start = match.end()
        return *found, text[start:end]

    def matches(self, text: str) -> bool:
        return self.match(text) is not None
