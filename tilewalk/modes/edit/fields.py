"""An object's exports and other properties, as the inspector shows, reads and checks them."""

import ast
import inspect
import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, Flag
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from arcade.types import Color

from entities import Entity, Unit, World
from entities.profiles import profile_text
from entities.properties import Converter, choices_of, is_reference, is_unset
from entities.provenance import Provenance
from entities.scripting.errors import FAULTS
from entities.scripting.exports import is_subclass, type_of
from entities.spawning import create, script_for
from levels import LevelError, MapObject, ObjectRef
from levels.tiled.files import resolve
from levels.tiled.property_types import ColourCode, FileName
from levels.tiled.writer import reference_to
from levels.tilesets import Added
from levels.vocabulary import source_of, truth
from pathing import Point, Profile

_LINE_BREAK = r"\n"  # as it is typed


@dataclass(frozen=True)
class Field:
    world: World
    item: MapObject
    name: str
    hint: Any
    """Its type."""
    script: type[Entity] | None = None
    """The class that exports it, or None for a property that no export reads."""

    @property
    def stored(self) -> Any:
        """Its value as Tiled has it, or None if it is unset."""
        value = self.item.properties.get(self.name)
        return None if value is None or is_unset(value, self.hint) else value

    @property
    def value(self) -> Any:
        """As a script would get it, if it isn't an object. One that is unusable is the default."""
        if self.stored is not None:
            with suppress(LevelError):
                return Converter(self.world.level, {}).convert(self.stored, self.hint)
        return self.script.__exports__[self.name].default if self.script else None

    @property
    def description(self) -> str:
        found = (_docstrings(base).get(self.name) for base in (self.script or object).__mro__)
        return next(filter(None, found), "")

    @property
    def is_line(self) -> bool:
        return bool(self.hint == list[Point])

    @property
    def target_hint(self) -> Any:
        """If it points at objects, what each must be: a point, a line or a class of entity."""
        if self.hint is ObjectRef or is_reference(self.hint):
            return self.hint
        part = _item_hint(self.hint)
        return part if is_reference(part) else None

    @property
    def text(self) -> str:
        """What to show of it, and to offer for editing."""
        value = self.value if self.stored is None else self.stored
        if is_subclass(self.hint, Path) and self.stored is not None:
            level = self.world.level
            return reference_to(resolve(level.file.source.parent, str(value)), level.file.folder)
        return self._text_of(self.value if choices_of(self.hint) else value)

    def _text_of(self, value: Any) -> str:
        if isinstance(value, ObjectRef):
            other = self.world.level.map.object(value)
            return label_of(other) if other else "missing"
        if isinstance(value, Flag):
            return ", ".join(str(flag.name) for flag in value)
        if isinstance(value, Enum):
            return value.name
        if isinstance(value, Color):
            return colour_code(value)
        if isinstance(value, Profile):
            return profile_text(value)
        if isinstance(value, dict):
            return ", ".join(f"{name} = {self._text_of(part)}" for name, part in value.items())
        if isinstance(value, list | tuple | set | frozenset):
            return ", ".join(map(self._text_of, value))
        if isinstance(value, bool):
            return str(value).lower()
        text = "" if value is None else str(value)
        return (
            text.removesuffix(".0") if isinstance(value, float) else text.replace("\n", _LINE_BREAK)
        )

    def check_is_editable(self) -> None:
        source = source_of(self.item.properties, self.name)
        if isinstance(source, Added) and not source.is_default:
            raise LevelError(f"{self.name} is set by {source.origin}, so change it there.")

    def check_fits_a_line(self) -> None:
        """A list or class that its text doesn't give back would be damaged by editing that."""
        if isinstance(self.stored, list | dict) and self.stored:
            with suppress(LevelError):
                if self.parse(self.text) == self.stored:
                    return
            raise LevelError(f"{self.name} has parts that need Tiled to edit them.")

    def parse(self, text: str) -> Any:
        """The value to store for what was typed. Nothing unsets it, unless it is text."""
        if not text:
            return "" if self.hint is str and self._has_default_text() else None
        if (get_origin(self.hint) or self.hint) is dict:
            _, hint = get_args(self.hint) or (str, Any)
            pairs = [part.partition("=") for part in text.split(",")]
            if not all(name.strip() and sign for name, sign, _ in pairs):
                raise LevelError(f"{self.name} takes pairs, such as: gold = 3, silver = 2")
            return {name.strip(): self._parse_one(part.strip(), hint) for name, _, part in pairs}
        if (hint := _item_hint(self.hint)) is not None:
            return [self._parse_one(part.strip(), hint) for part in text.split(",") if part.strip()]
        return self._parse_one(text, self.hint)

    def _has_default_text(self) -> bool:
        return bool(self.script and self.script.__exports__[self.name].default)

    def _parse_one(self, text: str, hint: Any) -> Any:
        level = self.world.level
        if is_subclass(hint, Path):
            return FileName(
                reference_to(resolve(level.file.folder, text), level.file.source.parent)
            )
        if hint is Any:
            if re.fullmatch(r"-?\d+(\.\d+)?", text):
                return float(text) if "." in text else int(text)
            return truth(text) if text in ("true", "false") else text
        if hint not in (int, float, bool, Color):
            return text.replace(_LINE_BREAK, "\n")
        with self._naming_itself():
            value = Converter(level, {}).convert(text, hint)
        return colour_code(value) if hint is Color else value

    def accepts(self, other: MapObject) -> bool:
        """Whether it may point at that object."""
        if other.id <= 0:  # a reference needs the id, and the file gives it none
            return False
        if is_subclass(hint := self.target_hint, Entity):
            script = script_for(other, self.world.level, self.world.classes)
            return script is not None and issubclass(script, hint)
        return not self.is_line or other.shape in ("polyline", "polygon")

    def check_stored(self, stored: Any) -> None:
        """Raise the LevelError that loading a map with this value would."""
        if self.script and stored is not None and not is_subclass(self.target_hint, Entity):
            with self._naming_itself():
                value = Converter(self.world.level, {}).convert(stored, self.hint)
            self.check(value)

    def check(self, value: Any) -> None:
        """Try it on the export's setter, with an entity that never enters the world."""
        if self.script and (export := self.script.__exports__[self.name]).setter:
            origin = Provenance(self.world.level.path)
            with self._naming_itself():
                export.assign(create(self.world, self.script, "", self.item, origin), value)

    @contextmanager
    def _naming_itself(self) -> Iterator[None]:
        try:
            yield
        except FAULTS as error:  # a script's setter may raise anything
            raise LevelError(f"{self.name} {error}") from None


def label_of(item: MapObject) -> str:
    """What to call an object: an item by its kind, since a key and a coin have one class."""
    kind = item.properties.get("kind") if item.class_name == "Item" else None
    shape = f"{len(item.vertices)} points" if item.vertices else item.shape
    return item.name or str(kind or "") or item.class_name or shape


def fields_of(world: World, item: MapObject) -> list[Field]:
    """Its own class's exports come first, then those of the classes that it derives from."""
    script, fields = script_for(item, world.level, world.classes), {}
    for base in script.__mro__ if script else ():
        assert script is not None
        for name in inspect.get_annotations(base) | vars(base):
            if name in script.__exports__ and name not in fields:
                with suppress(*FAULTS):  # an annotation that can't be evaluated
                    hint = type_of(script, name, world.classes)
                    if hint is Any and name in item.properties:
                        hint = _hint_of(world, item, name, item.properties[name])
                    fields[name] = Field(world, item, name, hint, script)
    for name, value in item.properties.items():
        fields.setdefault(name, Field(world, item, name, _hint_of(world, item, name, value)))
    return list(fields.values())


def profile_of(world: World, script: type[Entity], item: MapObject | None) -> Profile | None:
    """The terrains that an object's unit would cross or, with no object, one of that class."""
    if not issubclass(script, Unit):
        return None
    default = script.__exports__["profile"].default
    profile = Field(world, item, "profile", Profile, script).value if item else default
    return profile if isinstance(profile, Profile) else None


def _hint_of(world: World, item: MapObject, name: str, value: Any) -> Any:
    """The type of a property that no export reads: its value's, unless the project knows better."""
    project = world.level.stored_map.project
    if member := project.members(item.class_name).get(name):
        if value in (choices := project.enums.get(member.property_type, ())):
            return Literal[choices]
        if member.type in ("file", "color"):
            return Path if member.type == "file" else Color
    return next((kind for kind in (str, dict, list) if isinstance(value, kind)), type(value))


def colour_code(colour: Color) -> ColourCode:
    return ColourCode("#" + bytes((colour.a, *colour.rgb)).hex())


def _item_hint(hint: Any) -> Any:
    """The type of a list's items, or None if it is no list."""
    if (get_origin(hint) or hint) in (list, tuple, set, frozenset):
        return next(iter(get_args(hint)), Any)
    return None


@lru_cache(maxsize=64)
def _docstrings(script: type) -> dict[str, str]:
    """The text under each of a class's fields. Python keeps it only in the source."""
    try:
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(script))).body
    except (OSError, TypeError, SyntaxError, ValueError):
        return {}
    return {
        ast.unparse(field.target): " ".join(str(text.value.value).replace("`", "").split())
        for field, text in pairwise(getattr(definition, "body", ()))
        if isinstance(field, ast.AnnAssign)
        and isinstance(text, ast.Expr)
        and isinstance(text.value, ast.Constant)
    }
