"""What the object tool can place, and how each will look."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from xml.etree import ElementTree

import arcade
from arcade.types import XYWH, Rect

from entities import Entity, Portal, Unit, World
from entities.classes import classes_by_name
from levels import GID_MASK, Level, LevelEditor, LevelError, MapObject
from levels.map_file import BUNDLED
from levels.tiled.includes import TEMPLATE_ONLY_GID
from pathing import Cell, Point

from ...stage import Stage

Classes = Mapping[str, type[Entity]]

_PICKUPS = BUNDLED / "tilesets" / "pickups.tsx"


@dataclass(frozen=True, eq=False)
class Kind:
    label: str
    class_name: str
    advice: str = ""
    properties: Mapping[str, Any] = field(default_factory=dict)

    def script(self, classes: Classes) -> type[Entity]:
        return classes.get(self.class_name, classes["Unit"])

    def add_to(
        self, editor: LevelEditor, classes: Classes, cell: Cell, **options: Any
    ) -> MapObject:
        properties = {**self.properties, **options.pop("properties", {})}
        point = issubclass(self.script(classes), Unit | Portal)
        return editor.add_object(
            self.class_name, cell, properties=properties, point=point, **options
        )


SPAWN = Kind("Spawn point", "spawn", "The player starts here.")
_BUILT_IN = (
    SPAWN,
    Kind("Enemy", "Enemy", "It chases the player on sight. Draw it a route to patrol."),
    Kind("Exit", "Exit", "The game is won here. List any items that it needs."),
    Kind("Key", "Item", "It opens a locked door that asks for its kind.", {"kind": "key"}),
    Kind("Locked door", "Door", "A key opens it. Drag for a wide one.", {"key": "key"}),
    Kind(
        "Coin", "Item", "An exit that needs 3 coins makes the player find them.", {"kind": "coin"}
    ),
    Kind("Gem", "Item", "A colour in its kind, as in red gem, colours it.", {"kind": "gem"}),
    Kind(
        "Door", "Door", "Drag for a wide door. An Area placed while it is selected is its switch."
    ),
    Kind("Area", "Area", "Drag for a larger area. Placed while a door is selected, it opens it."),
    Kind("Portal", "Portal", "Place two, one after the other, and they lead to each other."),
    Kind("Unit", "Unit", "For a villager, turn selectable off and give it something to say."),
    Kind("Item", "Item", "Something to pick up. Its kind says what it is."),
)


def kinds_of(classes: Classes) -> dict[str, Kind]:
    """By label. A script takes the place of any built-in kind of its name."""
    kinds = {kind.label: kind for kind in _BUILT_IN}
    known = {kind.class_name for kind in _BUILT_IN}
    return kinds | {name: Kind(name, name) for name in classes if name not in known}


class Look(NamedTuple):
    texture: arcade.Texture
    box: Rect
    """Where it is drawn, from the centre of its cell."""
    icon: arcade.Texture
    """The picture without its clear margins."""

    @classmethod
    def of(cls, texture: arcade.Texture, offset: Point, size: Point) -> "Look | None":
        if not (bounds := texture.image.getbbox()):
            return None
        return cls(texture, XYWH(*offset, *size), arcade.Texture(texture.image.crop(bounds)))

    @classmethod
    def of_entity(cls, entity: Entity) -> "Look | None":
        x, y = entity.world.grid.to_world(entity.cell)
        offset = entity.center_x - x, entity.center_y - y
        return cls.of(entity.texture, offset, (abs(entity.width), abs(entity.height)))


def built_in_looks(level: Level) -> dict[str, Look | None]:
    """By label. Each is placed on a scratch map with the same cells, and so looks as it will."""
    editor = LevelEditor.new(level.path, len(_BUILT_IN), 1, like=level)
    classes = classes_by_name(())
    ids = {kind.add_to(editor, classes, (x, 0)).id: kind for x, kind in enumerate(_BUILT_IN)}
    world = World(editor.level, strict=False)
    placed = ((entity.map_object, entity) for entity in world.entities)
    looks = {ids[item.id].label: Look.of_entity(entity) for item, entity in placed if item}
    world.close()
    return looks


def tiles_by_class(level: Level) -> dict[str, int]:
    """The gid that the map's objects of each class have or, failing that, a tile of the class."""
    tiles = (each.tile(tile_id) for each in level.map.tilesets for tile_id in each.described)
    found = {tile.class_name: tile.gid for tile in tiles if tile.image}
    found |= {item.class_name: item.gid for item in level.map.objects if item.gid}
    return {name: gid for name, gid in found.items() if gid & GID_MASK < TEMPLATE_ONLY_GID}


def borrow_picture(editor: LevelEditor, class_name: str) -> int:
    """Add the bundled tile of that class to the map and give its gid or, if there is none, 0."""
    tiles = ElementTree.parse(_PICKUPS).iter("tile")
    if not any(tile.get("type") == class_name for tile in tiles):
        return 0
    editor.add_tileset(_PICKUPS)
    return tiles_by_class(editor.level)[class_name]


class Catalogue:
    """It works out each thing when it is first needed, and again for a new world."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._world: World | None = None
        self._cells: object = None
        self._built_in: dict[str, Look | None] = {}

    @property
    def kinds(self) -> dict[str, Kind]:
        self._refresh()
        return self._kinds

    def gid_for(self, kind: Kind) -> int:
        """A script's objects take the tile that the map gives that class, if any."""
        self._refresh()
        return 0 if kind in _BUILT_IN else self._tiles.get(kind.class_name, 0)

    def look_of(self, kind: Kind, gid: int) -> Look | None:
        """With a gid, as a tile object. None if it has no picture."""
        self._refresh()
        if (key := (kind.label, gid)) not in self._looks:
            self._looks[key] = self._find_look(kind, gid)
        return self._looks[key]

    def _find_look(self, kind: Kind, gid: int) -> Look | None:
        world = self._stage.world
        if gid:
            size = world.level.map.tile(gid).size
            return Look.of(self._stage.map_view.thumbnail(gid), (0, 0), size)
        if kind in _BUILT_IN:
            return self._built_in.get(kind.label)
        script = kind.script(world.classes)
        if example := next((each for each in world.entities if type(each) is script), None):
            return Look.of_entity(example)
        bases = (base.__name__ for base in script.__mro__)
        return next((self._built_in[name] for name in bases if name in self._built_in), None)

    def _refresh(self) -> None:
        world = self._stage.world
        if world is self._world:
            return
        geometry = world.level.map.geometry
        if self._cells != (cells := (geometry.orientation, geometry.tile_size)):
            with suppress(LevelError):  # a file of the map's is broken for now, as a notice says
                self._cells, self._built_in = cells, built_in_looks(world.level)
        self._world, self._kinds = world, kinds_of(world.classes)
        self._tiles = tiles_by_class(world.level)
        self._looks: dict[tuple[str, int], Look | None] = {}
