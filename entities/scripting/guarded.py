"""Attributes that the engine relies on.

A script that assigns a wrong value to one fails on that line, instead of the engine failing later.
"""

from typing import Any


class SetOnce:
    """It has no `__get__`, so reading the attribute costs no more than any other."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, entity: object, value: Any) -> None:
        if vars(entity).setdefault(self._name, value) is not value:
            raise AttributeError(f"{self._name} belongs to the engine; give yours another name")


class Text:
    """Likewise, for an attribute that may change but must be a string."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, entity: object, value: Any) -> None:
        if not isinstance(value, str):
            raise TypeError(f"{self._name} must be text, not {value!r}")
        vars(entity)[self._name] = value


def set_once() -> Any:
    """Declare an attribute that the engine sets, and that can't be replaced afterwards."""
    return SetOnce()


def text_only() -> Any:
    return Text()
