"""The terrain brush, judged by the tileset's own file and by where the cells' corners lie."""

import json
import random
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from levels import GID_MASK, LevelEditor, LevelError, load_level
from levels.map_file import BUNDLED
from tests.levels.maps import ORIENTATIONS, export_with_tiled, layer, summary, tag, write_map

OUTDOORS = BUNDLED / "tilesets" / "outdoors.tsx"
# Where the eight parts of a Wang id are drawn on a tile's picture.
PLACES = np.array([[7, 0, 1], [6, 0, 2], [5, 4, 3]])


def wang_tiles(file):
    """By gid, with a first gid of 1: the set's name, and its Wang id."""
    return {
        int(tile.get("tileid")) + 1: (each.get("name"), json.loads(f"[{tile.get('wangid')}]"))
        for each in ElementTree.parse(file).iter("wangset")
        for tile in each.iter("wangtile")
    }


def as_drawn(wang_id, gid):
    picture = np.array(wang_id)[PLACES]
    picture = picture.T if gid & 1 << 29 else picture
    picture = picture[:, ::-1] if gid & 1 << 31 else picture
    picture = picture[::-1] if gid & 1 << 30 else picture
    return [picture[tuple(np.argwhere(place == PLACES)[-1 if place else 0])] for place in range(8)]


def mismatches(level, index, tiles):
    """The points where a set's tiles disagree. A tile of no set, or of another, has no terrain."""
    gids, geometry = level.map.layers[index].gids, level.map.geometry
    if geometry.is_staggered:  # to Tiled's terrain brush, a hexagon is a diamond
        geometry = replace(geometry, orientation="staggered", side_length=0)
    layout = geometry.layout
    found = defaultdict(list)
    for (y, x), gid in np.ndenumerate(gids):
        corners = np.array(layout.corners((x, y)))  # clockwise, from the pattern's top left
        after = np.roll(corners, -1, axis=0)
        points = np.stack([(corners + after) / 2, after], axis=1).reshape(8, 2)
        name, wang_id = tiles.get(gid & GID_MASK, ("", [0] * 8))
        for point, number in zip(points.tolist(), as_drawn(wang_id, int(gid)), strict=True):
            found[tuple(point)].append((name, number) if number else None)
    return [point for point, terrains in found.items() if len(set(terrains)) > 1]


def scribble(editor, index, tiles, terrains, seed, strokes=25):
    """Random strokes, each of which must show its terrain and leave everything matching."""
    chance, grid = random.Random(seed), editor.level.grid
    for _ in range(strokes):
        a, b = ((chance.randrange(grid.width), chance.randrange(grid.height)) for _ in "ab")
        shapes = editor.brush(a), editor.brush(a, chance.randint(1, 3), b), editor.rectangle(a, b)
        cells, terrain = chance.choice(shapes), chance.choice([*terrains, None])
        editor.paint_terrain(index, cells, terrain)
        assert mismatches(editor.level, index, tiles) == []
        for x, y in cells.tolist() if terrain else ():
            gid = int(editor.level.map.layers[index].gids[y, x])
            assert gid == terrain.gid or terrain.number in tiles[gid & GID_MASK][1]
            assert gid in terrain.set.gids


def corner_map(folder, patterns, *more, probabilities=None, **attributes):
    """Each pattern gives the terrains at the top right, bottom right, bottom left and top left."""
    Image.new("RGB", (32 * len(patterns), 32)).save(folder / "sheet.png")
    colours = (tag("wangcolor", name=name, color="#ff0000", tile=-1) for name in "ABC")
    tiles = (
        tag("wangtile", tileid=n, wangid=",".join(f"0,{number}" for number in pattern))
        for n, pattern in enumerate(patterns)
    )
    (folder / "sheet.tsx").write_text(
        tag(
            "tileset",
            *more,
            tag("image", source="sheet.png", width=32 * len(patterns), height=32),
            *(tag("tile", id=n, probability=p) for n, p in (probabilities or {}).items()),
            tag("wangsets", tag("wangset", *colours, *tiles, name="Land", type="corner", tile=-1)),
            name="sheet",
            tilewidth=32,
            tileheight=32,
        )
    )
    ground = layer("Ground", " ".join(["1" * 12] * 10))
    tileset = tag("tileset", firstgid=1, source="sheet.tsx")
    return write_map(folder, ground, tiles=tileset, width=12, height=10, **attributes)


THREE_TERRAINS = [*dict.fromkeys([*product("12", repeat=4), *product("13", repeat=4)])]
"""B and C each meet A, but never each other."""


@pytest.mark.parametrize("seed", range(3))
def test_the_bundled_terrains_always_match(tmp_path, seed):
    editor = LevelEditor.new(tmp_path / "new.tmx", 14, 11, scenery=True)
    assert {"Road", "Water", "Mud", "Fence"} <= {terrain.name for terrain in editor.terrains}
    scribble(editor, 1, wang_tiles(OUTDOORS), editor.terrains, seed)


def test_the_desert_always_matches(shared):
    folder = shared / "maps/real/tiled/examples"
    editor, tiles = LevelEditor(folder / "desert.tmx"), wang_tiles(folder / "desert.tsx")
    assert [each.name for each in editor.terrains] == ["Desert", "Brick", "Cobblestone", "Dirt"]
    assert mismatches(editor.level, 0, tiles) == []
    scribble(editor, 0, tiles, editor.terrains, 0, strokes=15)


@pytest.mark.parametrize("orientation", ORIENTATIONS)
def test_a_third_terrain_goes_between_two_that_never_meet(tmp_path, orientation):
    editor = LevelEditor(corner_map(tmp_path, THREE_TERRAINS, **ORIENTATIONS[orientation]))
    scribble(editor, 0, wang_tiles(tmp_path / "sheet.tsx"), editor.terrains, orientation, 10)


def test_a_narrow_terrain_keeps_to_its_cells_and_a_lone_cell_shows(tmp_path):
    editor = LevelEditor.new(tmp_path / "new.tmx", 7, 5, scenery=True)
    editor.paint_terrain("Terrain", [(1, 1), (4, 0), (4, 1), (4, 2), (4, 3), (4, 4)], "Water")
    editor.paint_terrain("Terrain", [(3, 2), (4, 2), (5, 2)], "Mud")
    assert np.argwhere(editor.level.grid.costs.T == 0).tolist() == [
        [1, 1], [4, 0], [4, 1], [4, 3], [4, 4]
    ]  # fmt: skip
    assert not editor.paint_terrain("Terrain", (4, 2), "Mud"), "it is mud already"
    editor.paint_terrain("Terrain", editor.rectangle((0, 0), (6, 4)), None)
    assert not editor.level.map.layers[1].gids.any()


def test_a_stroke_changes_only_the_tiles_that_it_must(tmp_path):
    editor = LevelEditor(corner_map(tmp_path, THREE_TERRAINS))
    assert len(editor.paint_terrain(0, (5, 5), "B").tiles[0]) == 9


def test_probabilities_choose_among_variants(tmp_path):
    patterns = [*THREE_TERRAINS, "2222", "2222"]
    rare, never = len(patterns) - 2, len(patterns) - 1
    editor = LevelEditor(corner_map(tmp_path, patterns, probabilities={rare: 0.2, never: 0}))
    editor.paint_terrain(0, editor.rectangle((0, 0), (11, 9)), "B")
    counts = Counter((editor.level.map.layers[0].gids - 1).flat)
    assert 5 < counts[rare] < 40 and not counts[never]


@pytest.mark.parametrize("allowed", [{"rotate": 1}, {"hflip": 1, "vflip": 1}])
def test_flipped_tiles_make_up_a_small_set(tmp_path, allowed):
    patterns = ["1111", "2111", "2211", "1221", "2121", "2221", "2222"]
    options = tag("transformations", preferuntransformed=1, **allowed)
    editor = LevelEditor(corner_map(tmp_path, patterns, options))
    scribble(editor, 0, wang_tiles(tmp_path / "sheet.tsx"), editor.terrains, 1, 10)
    gids = editor.level.map.layers[0].gids
    assert (gids > GID_MASK).any() and (gids[gids & GID_MASK == 1] == 1).all()
    assert "rotate" in allowed or not (gids & 1 << 29).any()


def test_with_no_tiles_that_fit_it_refuses(tmp_path):
    editor = LevelEditor(corner_map(tmp_path, ["1111", "2222"]))
    editor.resize(30, 30)
    with pytest.raises(LevelError, match='"Land" has no tiles that join up'):
        editor.paint_terrain(0, (5, 5), "B")
    with pytest.raises(LevelError, match='no terrain "Lava"; its terrains are "A", "B"'):
        editor.paint_terrain(0, (5, 5), "Lava")
    assert (editor.level.map.layers[0].gids == 1).all()


def test_json_and_old_terrain_types_paint_the_same(tmp_path):
    path = corner_map(tmp_path, THREE_TERRAINS)
    corners = (
        tag("tile", id=n, terrain=",".join(str(int(pattern[i]) - 1) for i in (3, 0, 2, 1)))
        for n, pattern in enumerate(THREE_TERRAINS)
    )
    kinds = tag("terraintypes", *(tag("terrain", name=name, tile=-1) for name in "ABC"))
    image = tag("image", source="sheet.png")
    old = tag("tileset", image, kinds, *corners, firstgid=1, tilewidth=32, tileheight=32, name="s")
    (tmp_path / "old.tmx").write_text(
        path.read_text().replace(tag("tileset", firstgid=1, source="sheet.tsx"), old)
    )
    results = []
    for file in (
        path,
        tmp_path / "old.tmx",
        export_with_tiled(tmp_path / "old.tmx", tmp_path / "a.json"),
    ):
        editor = LevelEditor(file)
        editor.paint_terrain(0, [(3, 3), (4, 4)], "B")
        editor.paint_terrain(0, (5, 4), "C")
        results.append(summary(load_level(editor.save()))["tiles"])
    assert results[0] == results[1] == results[2]


@pytest.mark.parametrize("damage", ['wangid="0,1"', 'wangid="x"', 'wangid="0x10101010"', ""])
def test_a_damaged_set_is_left_out(tmp_path, damage):
    path, sheet = corner_map(tmp_path, THREE_TERRAINS), tmp_path / "sheet.tsx"
    sheet.write_text(sheet.read_text().replace('wangid="0,1,0,1,0,1,0,1"', damage))
    assert LevelEditor(path).terrains == []


def test_a_river_runs_on_when_the_map_grows(tmp_path):
    editor = LevelEditor.new(tmp_path / "new.tmx", 6, 5, scenery=True)
    editor.paint_terrain("Barriers", editor.rectangle((2, 0), (3, 4)), "Water")
    editor.paint_terrain("Terrain", editor.rectangle((0, 3), (1, 4)), "Mud")
    editor.resize(9, 9, (2, 2))
    assert (editor.level.grid.costs[:, 4:6] == 0).all() and editor.level.grid.costs[8, 0] == 3
    assert mismatches(editor.level, 1, wang_tiles(OUTDOORS)) == []
    assert mismatches(editor.level, 2, wang_tiles(OUTDOORS)) == []


def test_fill_follows_the_terrain_on_top(tmp_path):
    editor = LevelEditor.new(tmp_path / "new.tmx", 6, 3, scenery=True)
    editor.paint_terrain("Barriers", editor.rectangle((2, 0), (2, 2)), "Hedge")
    assert {x for x, _ in editor.flood_terrain((0, 0)).tolist()} == {0, 1}
    assert {x for x, _ in editor.flood_terrain((2, 1)).tolist()} == {2}


@pytest.mark.parametrize("orientation", ORIENTATIONS)
def test_a_joined_brush_leaves_no_gap_at_a_corner(tmp_path, orientation):
    editor = LevelEditor(write_map(tmp_path, width=7, height=7, **ORIENTATIONS[orientation]))
    for end in product(range(7), repeat=2):
        cells = editor.brush(end, previous=(3, 3), joined=True)
        editor.set_cost(cells, 2)
        assert len(editor.flood(end)) == len(cells), end
        editor.undo()
