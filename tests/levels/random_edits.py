"""One random edit of any kind that `LevelEditor` makes."""

import numpy as np

from levels import LevelError, ObjectRef, TileLayer
from levels.map_file import BUNDLED

OUTDOORS = BUNDLED / "tilesets" / "outdoors.tsx"
_TEXT = 'é <&>\n"'
# All that an edit with good arguments may be refused for.
_REFUSALS = "no tiles that join up", "an infinite map is as large"


def random_edit(editor, chance):
    edit, before = chance.choices(list(_EDITS), _EDITS.values())[0], editor.level.stored_map
    try:
        edit(editor, chance)
    except LevelError as error:
        if not any(reason in str(error) for reason in _REFUSALS):
            raise
        assert editor.level.stored_map is before


def _cell(editor, chance):
    return chance.randrange(editor.level.grid.width), chance.randrange(editor.level.grid.height)


def _cells(editor, chance):
    a, b = _cell(editor, chance), _cell(editor, chance)
    if editor.level.grid.width > 16:  # or a large map's would be slow to trace
        b = a[0] + chance.randint(-6, 6), a[1] + chance.randint(-6, 6)
        return chance.choice([editor.rectangle(a, b), editor.brush(a, 2, b)])
    shapes = np.array([a]), editor.rectangle(a, b), editor.brush(a, 2, b), editor.flood(a)
    return chance.choice(shapes)


def _tile_layers(editor):
    return [n for n, each in enumerate(editor.level.map.layers) if isinstance(each, TileLayer)]


def _gid(editor, chance):
    gids = [
        gid
        for tileset in editor.level.map.tilesets
        for gid in tileset.gids[:4]
        if tileset.tile(gid - tileset.first_gid).image
    ]
    return chance.choice(gids) | chance.choice([0, 0, 1 << 30]) if gids else 0


def block_or_open(editor, chance):
    cells, blocks, costs = _cells(editor, chance), chance.random() < 0.5, editor.level.grid.costs
    (x, y), expected = cells.T, costs.copy()
    editor.set_blocked(cells, blocks)
    costs = editor.level.grid.costs
    assert ((costs[y, x] == 0) == blocks).all()
    expected[y, x] = costs[y, x]
    assert (costs == expected).all(), "only those cells change"


def set_cost(editor, chance):
    cells, cost = _cells(editor, chance), chance.choice([1, 0.5, 3])
    (x, y), expected = cells.T, editor.level.grid.costs.copy()
    editor.set_cost(cells, cost)
    expected[y, x] = cost * (expected[y, x] > 0)
    assert (editor.level.grid.costs == expected).all()


def stamp(editor, chance):
    if layers := _tile_layers(editor):
        block = [[_gid(editor, chance) for _ in "ab"] for _ in "ab"]
        gids = chance.choice([[[0]], [block[0][:1]], block])
        editor.stamp(chance.choice(layers), _cells(editor, chance), gids, _cell(editor, chance))


def paint_terrain(editor, chance):
    if layers := _tile_layers(editor):
        terrain = chance.choice([None, *editor.terrains])
        editor.paint_terrain(chance.choice(layers), _cells(editor, chance), terrain)


def add_object(editor, chance):
    cell = _cell(editor, chance)
    added = editor.add_object(
        chance.choice(["Unit", "Wall", "Door", "Lava", "spawn"]),
        cell,
        properties=chance.choice([{}, {"to": ObjectRef(1), "note": _TEXT, "move_cost": 2.0}]),
        point=chance.random() < 0.3,
        gid=chance.choice([0, _gid(editor, chance)]),
    )
    assert added.cell == cell


def add_line(editor, chance):
    count = chance.choice([2, 3])
    editor.add_line([_cell(editor, chance) for _ in range(count)], closed=count == 3)


def change_object(editor, chance):
    if not editor.level.map.objects:
        return
    item, action = chance.choice(editor.level.map.objects), chance.randrange(4)
    if action == 0:
        editor.move_object(item, cell := _cell(editor, chance))
        assert editor.level.map.object(item.id).cell == cell
    elif action == 1:
        editor.delete_object(item, unset_references=chance.random() < 0.5)
    elif action == 2:
        editor.rename_object(item, chance.choice(["", 'a <"name">']))
    else:
        values = None, _TEXT, "", 2, 0.5, True, ObjectRef(1), ["a", 1], {"b": 2.5}
        editor.set_properties(item, {name: chance.choice(values) for name in ("note", "to")})


def add_layer(editor, chance):
    editor.add_layer(chance.choice(["New", "Roof"]), chance.choice([None, *_tile_layers(editor)]))


def add_tileset(editor, chance):
    if not any(file.name == OUTDOORS.name for file in editor.level.files):
        editor.add_tileset(OUTDOORS)


def resize(editor, chance):
    grid = editor.level.grid
    width, height = (max(side + chance.randint(-1, 2), 3) for side in (grid.width, grid.height))
    editor.resize(width, height, (chance.randint(-1, 2), chance.randint(-1, 2)))


def undo_or_redo(editor, chance):
    for _ in range(chance.randint(1, 3)):
        chance.choice([editor.undo, editor.undo, editor.redo])()


_EDITS = {
    block_or_open: 4,
    set_cost: 2,
    stamp: 2,
    paint_terrain: 2,
    add_object: 2,
    add_line: 1,
    change_object: 5,
    add_layer: 1,
    add_tileset: 1,
    resize: 2,
    undo_or_redo: 2,
}
"""How often each is chosen."""
