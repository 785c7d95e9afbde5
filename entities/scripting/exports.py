"""Fields that a designer sets from Tiled."""

import sys
from collections.abc import Callable, Mapping, Sequence
from inspect import get_annotations, getattr_static
from types import GenericAlias, NoneType, SimpleNamespace, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from levels import LevelError

T = TypeVar("T")
Setter = Callable[[Any, Any], Any]


class Export:
    """It has no `__get__`, so reading the field costs no more than any other attribute."""

    def __init__(self, default: Any, setter: Setter | None) -> None:
        self.default, self.setter = default, setter
        self.name = ""  # until `collect_exports` finds it

    def __set__(self, entity: object, value: Any) -> None:
        try:
            self.assign(entity, value)
        except LevelError as error:  # this value is from a script, not from the map
            raise ValueError(f"{self.name} {error}") from None

    def assign(self, entity: object, value: Any) -> None:
        vars(entity)[self.name] = self.setter(entity, value) if self.setter else value


def export(default: T, *, setter: Setter | None = None) -> T:
    """Declare a field that the custom property of the same name sets. Each entity gets a copy.

    `setter(entity, value)` returns what to store. To refuse the value it raises a LevelError,
    whose text is put after the field's name: "is -3; it must not be negative".
    """
    return cast(T, Export(default, setter))


def collect_exports(script: type) -> dict[str, Export]:
    """A new class's exports. An inherited one that is given a new default keeps its setter."""
    setters: dict[str, Setter | None] = {}
    taken = {"pymunk"}  # Arcade sets this one without declaring it
    for base in reversed(script.__mro__):
        for name, value in vars(base).items():
            if not isinstance(value, Export):
                continue
            if name in taken and name not in setters:
                raise TypeError(
                    f"{base.__name__}.{name} can't be an export, as it would hide "
                    f"{script.__mro__[1].__name__}.{name}; give it another name"
                )
            setters[name] = value.setter or setters.get(name)
        taken.update(vars(base), get_annotations(base))
    exports = {}
    for name, setter in setters.items():
        value = getattr_static(script, name)
        if hasattr(value, "__get__"):  # a property or method has taken its place
            continue
        if not isinstance(value, Export) or value.setter is not setter:
            value = Export(value.default if isinstance(value, Export) else value, setter)
            setattr(script, name, value)
        value.name, exports[name] = name, value
    return exports


def is_subclass(value: Any, base: type) -> bool:
    return get_origin(value) is None and isinstance(value, type) and issubclass(value, base)


def type_of(script: type, name: str, classes: Mapping[str, type]) -> Any:
    """An export's annotation in one standard form, or else the type of its default."""
    for base in script.__mro__:
        if name in (annotations := get_annotations(base)):
            # One at a time, as other annotations may name what only a type checker imports.
            one = SimpleNamespace(__annotations__={name: annotations[name]})
            module = getattr(sys.modules.get(base.__module__), "__dict__", {})
            return _normalized(get_type_hints(one, {**classes, **module}, {})[name])
    default = getattr_static(script, name).default
    return Any if default is None else type(default)


def _normalized(hint: Any) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        others = set(arguments) - {NoneType}
        if others == {int, float}:
            return float
        return _normalized(others.pop()) if len(others) == 1 else hint
    if origin in (list, Sequence, tuple) and arguments:  # `typing.List[X]` isn't `list[X]`
        kind = tuple if origin is tuple else list
        return GenericAlias(kind, tuple(map(_normalized, arguments)))
    return hint
