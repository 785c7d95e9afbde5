"""Lays a game's conventions over its maps: its classes' defaults, and its `tilewalk.toml`.

A map as its file has it is never changed. The result is another map, which shares every part that
the conventions don't touch, so an editor can save the first and play the second.
"""

import re
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary, WeakSet

from .layers import Layer, ObjectLayer
from .objects import MapObject
from .project import Project, filled
from .rules_file import PLACEHOLDER, Rule, RulesFile, as_text
from .tiled_map import TiledMap
from .tilesets import Added, Properties, Tile
from .vocabulary import sources_of

AnyLayer = TypeVar("AnyLayer", bound=Layer)
Matches = list[tuple[Rule, tuple[str, ...]]]
"""The rules that apply to a thing, in order, each with what the `*`s of its `value` stood for."""


class _Subject(NamedTuple):
    """A tile or object, as `when` sees it."""

    layer: Layer | None
    tile: Tile | None
    name: str | None
    class_name: str
    properties: Properties


class Conventions:
    def __init__(self, rules_file: RulesFile | None = None, project: Project | None = None) -> None:
        self.rules_file, self.project = rules_file or RulesFile(), project or Project()
        rules = self.rules_file.rules
        self._layer_rules = [rule for rule in rules if rule.is_about_layers]
        self._thing_rules = [rule for rule in rules if not rule.is_about_layers]
        self._is_empty = not (rules or self.rules_file.map_defaults or self.project.classes)
        # Parts never change, so after an edit only the new ones are worked out. None is unchanged.
        self._parts: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()
        self._results: WeakSet[Any] = WeakSet()
        self._tiles: dict[tuple[Tile, tuple[str, ...]], Tile] = {}
        self._sifted: dict[object, list[Rule]] = {}

    @property
    def files(self) -> tuple[Path, ...]:
        paths = self.rules_file.path, self.project.path, self.project.object_types
        return tuple(filter(None, paths))

    def map(self, stored: TiledMap) -> TiledMap:
        if self._is_empty or stored in self._results:
            return stored
        if stored not in self._parts:
            _, properties = self._apply([], "map", stored.class_name, stored.properties)
            defaults = Added(self.rules_file.map_defaults, _name(self.rules_file.path))
            parts = {each.name: getattr(stored, each.name) for each in fields(stored)}
            parts["properties"] = ChainMap(*sources_of(properties), defaults)
            parts["layers"] = tuple(map(self.layer, stored.layers))
            parts["project"] = self.project
            self._keep(stored, _PlayedMap(**parts, conventions=self))
        played: TiledMap = self._parts[stored]
        return played

    def layer(self, stored: AnyLayer) -> AnyLayer:
        """A layer with its groups and objects. One that came from here is returned as it is."""
        if self._is_empty or stored in self._results:
            return stored
        if stored not in self._parts:
            self._keep(stored, self._layer(stored))
        played: AnyLayer = self._parts[stored]
        return played

    def tile(self, stored: Tile, layer: Layer | None) -> Tile:
        """A tile as it is on a layer. With none, the rules that name a layer don't apply."""
        if self._is_empty:
            return stored
        key = stored, tuple(each.name for each in layer.with_groups) if layer else ()
        if key not in self._tiles:
            subject = _Subject(layer, stored, None, stored.class_name, stored.properties)
            class_name, properties = self._apply(
                self._matches(subject, "tile"), "tile", *subject[3:]
            )
            self._tiles[key] = replace(stored, class_name=class_name, properties=properties)
        return self._tiles[key]

    def mentions(self, key: str, text: str) -> bool:
        """Whether a rule's `when` has this layer, tileset, name, class, property or value."""
        patterns = (rule.when[key] for rule in self.rules_file.rules if key in rule.when)
        return any(each.pattern.strip("*") and each.matches(text) for each in patterns)

    def has_rule_for(self, layer: Layer) -> bool:
        return any(rule.when["layer"].matches(layer.name) for rule in self._layer_rules)

    def _keep(self, stored: object, played: object) -> None:
        self._parts[stored] = played
        self._results.add(played)

    def _layer(self, stored: Any) -> Any:
        matches: Matches = [
            (rule, ()) for rule in self._layer_rules if rule.when["layer"].matches(stored.name)
        ]
        class_name, own = self._apply(matches, "layer", stored.class_name, stored.own_properties)
        changes: dict[str, Any] = {"groups": tuple(map(self.layer, stored.groups))}
        if isinstance(stored, ObjectLayer):
            changes["objects"] = tuple(self._object(item, stored) for item in stored.objects)
        return replace(stored, class_name=class_name, own_properties=own, **changes)

    def _object(self, stored: MapObject, layer: Layer) -> MapObject:
        if stored not in self._parts:
            subject = _Subject(
                layer, stored.tile, stored.name, stored.class_name, stored.properties
            )
            matches = self._matches(subject, "object")
            class_name, properties = self._apply(matches, "object", *subject[3:])
            self._parts[stored] = None
            if properties is not stored.properties:
                self._parts[stored] = replace(stored, class_name=class_name, properties=properties)
        played: MapObject = self._parts[stored] or stored
        return played

    def _matches(self, subject: _Subject, use: str) -> Matches:
        """Every rule sees the thing as Tiled shows it, and not as earlier rules have left it."""
        if not self._thing_rules:
            return []
        shown = self.project.defaults(subject.class_name, use)
        for source in reversed(sources_of(subject.properties)):
            shown |= source
        subject = subject._replace(properties=shown)
        # Thousands of objects differ only in their names and values, so sift the rules once.
        names = tuple(each.name for each in subject.layer.with_groups) if subject.layer else ()
        kind = names, subject.tile, subject.class_name, tuple(shown)
        if kind not in self._sifted:
            self._sifted[kind] = [rule for rule in self._thing_rules if _may_match(rule, subject)]
        found = ((rule, _match(rule, subject)) for rule in self._sifted[kind])
        return [(rule, stars) for rule, stars in found if stars is not None]

    def _apply(
        self, matches: Matches, use: str, class_name: str, properties: Properties
    ) -> tuple[str, Any]:
        """A thing's class and properties. They are the very same if nothing changes them."""
        sources = sources_of(properties)
        has_classes = self.project.classes and any(
            isinstance(value, dict | list) for source in sources for value in source.values()
        )
        if not (matches or has_classes or class_name in self.project.classes):
            return class_name, properties
        defaults = self._defaults(class_name, use)
        sources = [*(filled(source, self.project) for source in sources), defaults]
        shown, added, new_class = ChainMap(*sources), [], class_name
        for rule, stars in matches:
            values = {
                name: _fill_in(value, shown, stars) for name, value in rule.properties.items()
            }
            given = Added(dict(_renamed(shown, rule)) | values, rule.label)
            if rule.class_name is not None:
                new_class, given.sets_class = _fill_in(rule.class_name, shown, stars), True
            added.append(given)
        if new_class != class_name:
            sources[-1] = self._defaults(new_class, use)
        old_names = {name for rule, _ in matches for name in rule.renames}
        for source in sources:  # they are all copies
            for name in [name for name in source if name.strip().lower() in old_names]:
                del source[name]
        return new_class, ChainMap(*reversed(added), *sources)

    def _defaults(self, class_name: str, use: str) -> Added:
        origin = f"its class in {_name(self.project.path)}"
        return Added(self.project.defaults(class_name, use), origin, is_default=True)


@dataclass(frozen=True, eq=False, kw_only=True)
class _PlayedMap(TiledMap):
    conventions: Conventions

    def tile(self, gid: int, layer: Layer | None = None) -> Tile:
        return self.conventions.tile(super().tile(gid), layer)


def _may_match(rule: Rule, subject: _Subject) -> bool:
    """By every condition but `name` and `value`."""
    conditions = (pair for pair in rule.when.items() if pair[0] not in ("name", "value"))
    return all(any(map(pattern.matches, _texts(key, subject))) for key, pattern in conditions)


def _match(rule: Rule, subject: _Subject) -> tuple[str, ...] | None:
    """For a rule that may match: what the `*`s of its `value` stand for, or None if it doesn't."""
    when = rule.when
    if "name" in when and (subject.name is None or not when["name"].matches(subject.name)):
        return None
    if "value" not in when:
        return ()
    for name, value in subject.properties.items():
        is_wanted = "property" not in when or when["property"].matches(name)
        if is_wanted and (stars := when["value"].match(as_text(value))) is not None:
            return stars
    return None


def _texts(key: str, subject: _Subject) -> list[str]:
    """What a condition is compared with. There is nothing if the thing has no such part."""
    layer, tile, _, class_name, properties = subject
    if key == "layer":
        return [each.name for each in layer.with_groups] if layer else []
    if key == "property":
        return list(properties)
    if key == "class":
        return [class_name]
    return [tile.tileset.name if key == "tileset" else str(tile.id)] if tile else []


def _renamed(properties: Properties, rule: Rule) -> Iterator[tuple[str, Any]]:
    for name in properties if rule.renames else ():
        if new_name := rule.renames.get(name.strip().lower()):
            yield new_name, properties[name]


def _fill_in(value: Any, properties: Properties, stars: tuple[str, ...]) -> Any:
    """Braces that name neither a `*` nor a property stay as they are."""
    if not isinstance(value, str) or "{" not in value:
        return value
    known = {name.strip().lower(): as_text(each) for name, each in properties.items()}
    known |= {str(number): star.strip() for number, star in enumerate(stars, 1)}

    def text_for(match: re.Match[str]) -> str:
        return known.get(match[1].strip().lower(), match[0])

    return PLACEHOLDER.sub(text_for, value)


def _name(path: Path | None) -> str:
    return path.name if path else ""
