"""From shapes to blocked cells and cuts, against a slow check of every cell and step."""

from collections import ChainMap
from itertools import product

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from levels import Geometry, MapObject, load_level
from levels.collision.coverage import object_footprints
from levels.footprints import footprints
from levels.tilesets import FLIP_DIAGONAL, FLIP_X, FLIP_Y, TURN_120
from levels.transforms import apply
from pathing import DIAGONAL_MODES, Grid
from tests.levels.maps import (
    ORIENTATIONS,
    box,
    cuts,
    layer,
    line,
    objects,
    picture,
    props,
    tag,
    tile,
    tileset,
    write_map,
)


def assert_agrees_with_slow_check(level, outlines):
    grid, layout = level.grid, level.grid.layout
    shapes = [
        shapely.make_valid((shapely.Polygon if closed else shapely.LineString)(points))
        for points, closed in outlines
    ]
    cells = list(product(range(grid.width), range(grid.height)))
    for cell in cells:
        centre = np.array(layout.to_world(cell))
        middle = shapely.Polygon((np.array(layout.corners(cell)) + centre) / 2)
        middle = middle.envelope if level.map.geometry.orientation == "hexagonal" else middle
        assert grid.is_walkable(cell) != shapely.intersects(shapes, middle).any(), cell

    def meets(a, b):
        return shapely.intersects(
            shapes, shapely.LineString([layout.to_world(a), layout.to_world(b)])
        ).any()

    # No step goes through a shape, and no cut is made where there is no shape or no need.
    for cell in filter(grid.is_walkable, cells):
        assert not any(meets(cell, other) for other in grid.neighbors(cell)), cell
    for a, b in cuts(level):
        assert meets(a, b)
        without = Grid(grid.costs, diagonal=grid.diagonal, layout=layout)
        for other in cuts(level) - {(a, b)}:
            without.cut(*other)
        assert b in without.neighbors(a)


def random_shape(random, reach):
    x, y, width, height = random.uniform(0, reach, 4) * (1, 1, random.choice([0.05, 1]), 1)
    points = " ".join(f"{a},{b}" for a, b in random.uniform(-reach / 2, reach / 2, (4, 2)))
    kind, rotation = (
        random.choice(["rectangle", "ellipse", "capsule", "polygon", "polyline"]),
        random.uniform(0, 360),
    )
    if kind.startswith("poly"):
        return line(x, y, points, kind=kind, rotation=rotation)
    return box(x, y, width, height, tag(kind), rotation=rotation)


@pytest.mark.parametrize("orientation", ORIENTATIONS)
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32), mode=st.sampled_from(DIAGONAL_MODES))
def test_objects(tmp_path, orientation, seed, mode):
    random = np.random.default_rng(seed)
    walls = objects("Walls", *(random_shape(random, 260) for _ in range(3)), offsetx=3.3)
    level = load_level(
        write_map(
            tmp_path, props(diagonal=mode), walls, width=10, height=9, **ORIENTATIONS[orientation]
        )
    )
    assert_agrees_with_slow_check(level, [item.outline for item in level.map.objects])


@pytest.mark.parametrize("orientation", ORIENTATIONS)
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32), mode=st.sampled_from(DIAGONAL_MODES), flips=st.integers(0, 15))
def test_stamped_tiles(tmp_path, orientation, seed, mode, flips):
    random = np.random.default_rng(seed)
    rows = " ".join("".join(row) for row in random.choice(list("......234"), (5, 6)))
    offset = random.uniform(-40, 40, 2)
    tiles = tileset(*(tile(gid, shapes=[random_shape(random, 32)]) for gid in (3, 4)))
    walls = layer("Walls", rows, flips=flips << 28, offsetx=offset[0], offsety=offset[1])
    level = load_level(
        write_map(
            tmp_path,
            props(diagonal=mode),
            walls,
            tiles=tiles,
            width=6,
            height=5,
            **ORIENTATIONS[orientation],
        )
    )
    outlines, layout, moved = [], level.grid.layout, offset * (1, -1)
    for (y, x), gid in np.ndenumerate(level.map.layers[0].gids):
        shapes = [
            shape.moved(level.map.tile_transform(gid)) for shape in level.map.tile(gid).shapes
        ]
        outlines += [
            (points + layout.to_world((x, y)) + moved, closed) for points, closed in shapes
        ]
        if gid and not shapes:
            outlines.append((layout.corners((x, y)) + moved, True))
    assert_agrees_with_slow_check(level, outlines)


@pytest.mark.parametrize("mode", DIAGONAL_MODES)
def test_whole_cell_walls_make_no_cuts(tmp_path, mode):
    walls = objects(
        "Walls",
        box(32, 0, 32, 32),
        box(32, 32, 32, 32, rotation=90),
        line(64, 32, "0,0 16,0 32,0 32,32 0,32", kind="polygon"),
    )
    level = load_level(write_map(tmp_path, props(diagonal=mode), walls))
    assert (picture(level), cuts(level)) == (".#.. #.#. ....", set())


@pytest.mark.parametrize("mode", DIAGONAL_MODES)
def test_a_fence_drawn_in_pieces_has_no_gaps(tmp_path, mode):
    fence = objects("Walls", *(line(64, y, "0,0 0,32") for y in (0, 32, 64)))
    level = load_level(write_map(tmp_path, props(diagonal=mode), fence))
    assert level.grid.regions().max() == 2


def test_only_touching_the_middle_of_a_cell_doesnt_block_it(tmp_path):
    assert (
        picture(load_level(write_map(tmp_path, objects("Walls", box(24, 0, 48, 32)))))
        == ".#.. .... ...."
    )
    assert (
        picture(load_level(write_map(tmp_path, objects("Walls", box(23, 0, 50, 32)))))
        == "###. .... ...."
    )


def test_a_capsule_is_round_only_at_its_ends(tmp_path):
    level = load_level(
        write_map(
            tmp_path, objects("Walls", box(0, 0, 512, 256, tag("capsule"))), width=16, height=8
        )
    )
    assert picture(level).split()[0] == ".##############."


@pytest.mark.parametrize(
    ("alignment", "expected"),
    [
        ("unspecified", "..## .... ...."),
        ("topleft", ".... ..## ...."),
        ("topright", ".... ##.. ...."),
        ("bottom", ".##. .... ...."),
    ],
)
def test_object_alignment(tmp_path, alignment, expected):
    path = write_map(
        tmp_path,
        objects("Walls", box(64, 32, 64, 32, gid=2)),
        tiles=tileset(objectalignment=alignment),
    )
    assert picture(load_level(path)) == expected


def test_a_tile_objects_shapes_are_scaled_and_flipped_with_it(tmp_path):
    tiles = tileset(tile(2, shapes=[box(0, 0, 8, 32)]))
    path = write_map(tmp_path, objects("A", box(0, 64, 128, 64, gid=2 | FLIP_X)), tiles=tiles)
    assert picture(load_level(path)) == "...# ...# ...."


def test_an_isometric_tilesets_shapes_lie_on_the_diamond(tmp_path):
    grid = tag("grid", orientation="isometric", width=64, height=32)
    tiles = tileset(grid, tile(1, shapes=[box(0, 0, 32, 32)]), tilewidth=64)
    level = load_level(
        write_map(tmp_path, layer("A", ".... .1.. ...."), tiles=tiles, **ORIENTATIONS["isometric"])
    )
    assert (picture(level), cuts(level)) == (".... .#.. ....", set())


@pytest.mark.parametrize(
    ("orientation", "flips", "top_middle"),
    [
        ("orthogonal", 0, (0, 16)),
        ("orthogonal", FLIP_Y, (0, -16)),
        ("orthogonal", FLIP_DIAGONAL, (-16, 0)),
        ("orthogonal", TURN_120, (0, 16)),
        ("hexagonal-y-odd", FLIP_DIAGONAL, (13.856, 8)),
        ("hexagonal-y-odd", TURN_120, (13.856, -8)),
    ],
)
def test_flip_bits(tmp_path, orientation, flips, top_middle):
    tiled_map = load_level(write_map(tmp_path, **ORIENTATIONS[orientation])).map
    assert apply(tiled_map.tile_transform(1 | flips), (16, 0)) == pytest.approx(
        top_middle, abs=1e-3
    )


@pytest.mark.parametrize("axis", "xy")
@pytest.mark.parametrize("side", [0, 16])
def test_repeated_polygons_cover_what_each_would_alone(axis, side):
    geometry = Geometry("hexagonal", 9, 8, (32, 32), stagger_axis=axis, side_length=side)
    items = [
        MapObject(1, "", "", ChainMap(), "polygon", (x, y), (0, 0), geometry, vertices=vertices)
        for vertices in [((0, 0), (70, 9), (21, 50)), ((1, 2), (3, 2), (43, 80))]
        for x in range(-96, 330, 16)
        for y in range(-96, 300, 48)
    ]
    alone = footprints([item.cover for item in items], geometry)
    for found, expected in zip(object_footprints(items), alone, strict=True):
        assert found.cells() == expected.cells()
        assert sorted(found.steps.tolist()) == sorted(expected.steps.tolist())
