"""Fields that a designer sets from Tiled."""

import sys
from collections.abc import Mapping, Sequence
from inspect import get_annotations
from types import GenericAlias, NoneType, SimpleNamespace, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")


class Export:
    """It has no `__get__`, so reading the field costs no more than any other attribute."""

    def __init__(self, default: Any) -> None:
        self.default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __set__(self, entity: Any, value: Any) -> None:
        fields = vars(entity)
        before, fields[self.name] = fields.get(self.name), value
        try:
            entity._export_changed(self.name)
        except Exception:
            fields[self.name] = before  # or the game would trip over it in a later frame
            raise


def export(default: T) -> T:
    """Declare a field that the custom property of the same name sets. Each entity gets a copy."""
    return cast(T, Export(default))


def exports_of(script: type) -> dict[str, Export]:
    members = {name: value for base in script.__mro__[::-1] for name, value in vars(base).items()}
    return {name: value for name, value in members.items() if isinstance(value, Export)}


def type_of(script: type, name: str, classes: Mapping[str, type]) -> Any:
    """An export's annotation in its plainest spelling, or else the type of its default."""
    for base in script.__mro__:
        if name in (annotations := get_annotations(base)):
            # One at a time, as other annotations may name what only a type checker imports.
            one = SimpleNamespace(__annotations__={name: annotations[name]})
            module = getattr(sys.modules.get(base.__module__), "__dict__", {})
            return _plainest(get_type_hints(one, {**classes, **module}, {})[name])
    default = exports_of(script)[name].default
    return Any if default is None else type(default)


def _plainest(hint: Any) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        others = set(arguments) - {NoneType}
        if others == {int, float}:
            return float
        return _plainest(others.pop()) if len(others) == 1 else hint
    if origin in (list, Sequence, tuple) and arguments:  # `typing.List[X]` isn't `list[X]`
        kind = tuple if origin is tuple else list
        return GenericAlias(kind, tuple(map(_plainest, arguments)))
    return hint
