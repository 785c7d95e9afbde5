"""Sprites among the things on a map. Cells are 32 pixels, and y is up from the map's bottom."""

import arcade
import numpy as np
import pytest
from PIL import Image

from entities import Entity, World
from levels import LevelEditor
from tests.tilewalk.map.scenes import (
    BLUE,
    GREEN,
    RED,
    SHAPES,
    cell_tile,
    layer,
    make_level,
    tileset,
)
from tilewalk.map import MapView
from tilewalk.map.cover import DepthPainter

YELLOW, WHITE = (240, 240, 0), (255, 255, 255)
GRASS, ROOF, TREE = 1, 2, 3
TRUNK = '<objectgroup><object x="8" y="40" width="16" height="8"/></objectgroup>'


def properties(**values):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{listed}</properties>"


def with_inside(element, inside):
    return element.replace(">", f">{inside}", 1)


def put(gid, cell=(2, 2), attributes="", name="Things", inside="", size=(5, 5)):
    gids = np.zeros(size[::-1])
    gids[cell[::-1]] = gid
    return with_inside(layer(gids, attributes, name), inside)


def tree_object(attributes="", inside="", on_layer="", name="Things"):
    """It stands where a tree in cell (2, 2) would: x from 64 to 96, and y from 64 to 128."""
    place = 'x="64" y="96" width="32" height="64"'
    item = f'<object id="1" gid="{TREE}" {place} {attributes}>{inside}</object>'
    return f'<objectgroup name="{name}">{on_layer}{item}</objectgroup>'


def meadow(folder, *content, roof="", tree="", picture=None):
    """Five cells by five of green grass. A roof is a red square, and a tree is blue and tall."""
    squares = [Image.new("RGB", (32, 32), rgb) for rgb in (GREEN, RED)]
    trees = [picture or Image.new("RGB", (32, 64), BLUE), Image.new("RGBA", (32, 64))]
    return make_level(
        folder,
        (5, 5),
        tileset(folder, squares, f'<tile id="1">{roof}</tile>'),
        tileset(folder, trees, f'<tile id="0">{tree}</tile>', "trees", TREE),
        layer(np.full((5, 5), GRASS)),
        *content,
    )


def person(x, y, colour=YELLOW, size=(20, 40)):
    """A plain sprite with its feet at a point."""
    return arcade.SpriteSolidColor(*size, x, y + size[1] / 2, colour)


class Shot:
    """The window's pixels, by world point."""

    def __init__(self, view, sprites=(), centre=(80, 80), zoom=1, **options):
        self.centre, self.zoom = centre, zoom
        arcade.get_window().clear()
        view.draw(arcade.Camera2D(position=centre, zoom=zoom), sprites, **options)
        self.pixels = np.asarray(arcade.get_image().convert("RGB")).astype(int)

    def __getitem__(self, point):
        x, y = np.floor((np.add(point, 0.5) - self.centre) * self.zoom).astype(int)
        return tuple(self.pixels[149 - y, 200 + x].tolist())


def seen(level, feet, above=10):
    """The colour a little above the feet of somebody who stands at a point."""
    return Shot(MapView(level), [person(*feet)], feet)[feet[0], feet[1] + above]


def near(colour):
    return pytest.approx(tuple(colour), abs=2)


pytestmark = pytest.mark.usefixtures("window")


@pytest.mark.parametrize("tree", [put(TREE), tree_object()], ids=["tile", "object"])
@pytest.mark.parametrize("zoom", [0.3, 1, 3.3])
def test_a_sprite_passes_behind_a_tree_and_in_front_of_it(tmp_path, tree, zoom):
    view = MapView(meadow(tmp_path, tree))
    behind = Shot(view, person(80, 104), (80, 110), zoom)
    assert (behind[80, 114], behind[80, 136]) == (near(BLUE), near(YELLOW))
    assert Shot(view, person(80, 48), zoom=zoom)[80, 78] == near(YELLOW)


@pytest.mark.parametrize("shape", [name for name in SHAPES if name != "odd-sized"])
def test_a_wall_hides_those_behind_it_on_every_kind_of_map(tmp_path, shape):
    width, height = cell_tile(tmp_path, shape, BLUE).size
    tiles = tileset(tmp_path, [Image.new("RGB", (width, 3 * height), BLUE)])
    level = make_level(tmp_path, (5, 5), tiles, put(1, name="Walls"), shape=shape)
    x, y = level.grid.to_world((2, 2))
    view, sides = MapView(level), set()
    for cell in np.ndindex(5, 5):
        feet = level.grid.to_world(cell)
        if abs(feet[0] - x) <= width / 2 and 0 < abs(feet[1] - y) <= height:
            shot = Shot(view, person(*feet, size=(20, 120)), (x, y))
            column = feet[0] + 4 * np.sign(x - feet[0])
            assert shot[column, y + height + 4] == (BLUE if feet[1] > y else YELLOW), cell
            sides.add(feet[1] > y)
    assert sides == {True, False}


@pytest.mark.parametrize(
    ("name", "inside", "colour"),
    [
        *((name, "", RED) for name in ("Above Player", "Over2", "overhead", "treeCanopy", "ROOF")),
        ("foreground_1", "", RED),
        ("Cover", "", YELLOW),
        ("Overworld", "", YELLOW),
        ("Things", properties(overhead="true"), RED),
        ("Things", properties(Overhead="Yes"), RED),
        ("Roof", properties(overhead="false"), YELLOW),
        ("Roof", properties(overhead="perhaps"), RED),
        ("Roof", properties(y_sort="false"), RED),
    ],
)
def test_which_layers_are_overhead(tmp_path, name, inside, colour):
    assert seen(meadow(tmp_path, put(ROOF, name=name, inside=inside)), (80, 60)) == colour


@pytest.mark.parametrize(("inside", "colour"), [("", RED), (properties(overhead=0), YELLOW)])
def test_a_layer_follows_its_group(tmp_path, inside, colour):
    group = f'<group name="Roof">{put(ROOF, inside=inside)}</group>'
    assert seen(meadow(tmp_path, group), (80, 60)) == colour


def test_y_sort_overrides_the_shape_and_the_nearest_one_wins(tmp_path):
    flat, upright = properties(y_sort="false"), properties(y_sort="true")
    for content, tree, colour in [
        (put(TREE), flat, YELLOW),
        (put(TREE, inside=flat), "", YELLOW),
        (put(TREE, inside=flat), upright, BLUE),
        (tree_object(), flat, YELLOW),
        (tree_object(on_layer=flat), "", YELLOW),
        (tree_object(inside=flat), upright, YELLOW),
        (tree_object(inside=upright, on_layer=flat), flat, BLUE),
    ]:
        assert seen(meadow(tmp_path, content, tree=tree), (80, 104)) == colour, (content, tree)
    assert seen(meadow(tmp_path, put(ROOF)), (80, 80)) == YELLOW
    assert seen(meadow(tmp_path, put(ROOF), roof=upright), (80, 80)) == RED
    assert seen(meadow(tmp_path, put(ROOF, inside=upright)), (80, 80)) == RED


def test_a_clear_margin_does_not_make_a_tile_tall(tmp_path):
    rug = Image.new("RGBA", (32, 64))
    rug.paste(BLUE, (6, 31, 26, 62))
    assert seen(meadow(tmp_path, put(TREE), picture=rug), (80, 84)) == YELLOW


def test_a_tall_tile_that_fills_an_open_cell_is_a_floor_to_whoever_is_on_it(tmp_path):
    assert seen(meadow(tmp_path, put(TREE)), (80, 90)) == YELLOW
    assert seen(meadow(tmp_path, put(TREE, name="Walls")), (80, 90)) == BLUE
    reeds = Image.new("RGBA", (32, 64))
    reeds.paste(BLUE, (10, 0, 22, 64))
    assert seen(meadow(tmp_path, put(TREE), picture=reeds), (80, 90)) == BLUE


def test_somebody_at_the_foot_of_a_wall_that_ends_in_their_cell_is_in_front_of_it(tmp_path):
    wall = Image.new("RGBA", (32, 64))
    wall.paste(BLUE, (0, 0, 32, 50))
    assert seen(meadow(tmp_path, put(TREE), picture=wall), (80, 80)) == YELLOW


@pytest.mark.parametrize("tree", [put(TREE), tree_object()], ids=["tile", "object"])
def test_collision_shapes_give_the_feet(tmp_path, tree):
    level = meadow(tmp_path, tree, tree=TRUNK)  # its bottom is at y = 80
    assert [seen(level, (80, y)) for y in (78, 82)] == [YELLOW, BLUE]


def test_a_layers_offset_moves_the_feet(tmp_path):
    level = meadow(tmp_path, put(TREE, attributes='offsety="-20"'), tree=properties(y_sort=1))
    assert [seen(level, (80, y)) for y in (98, 102)] == [YELLOW, BLUE]


def test_a_sprites_feet_are_the_bottom_of_what_shows(tmp_path):
    image = Image.new("RGBA", (20, 100))
    image.paste(YELLOW, (0, 0, 20, 40))
    view, texture = MapView(meadow(tmp_path, tree_object())), arcade.Texture(image)
    assert Shot(view, arcade.Sprite(texture, 1, 80, 70))[80, 100] == BLUE
    for upside_down in (
        arcade.Sprite(texture.flip_top_bottom(), 1, 80, 100),
        arcade.Sprite(texture, 1, 80, 100, angle=180),
    ):
        assert Shot(view, upside_down)[80, 80] == YELLOW
        upside_down.center_y += 20
        assert Shot(view, upside_down)[80, 80] == BLUE


def test_sprites_sort_with_each_other(tmp_path):
    view, front, back = MapView(meadow(tmp_path)), person(80, 60), person(80, 70, RED)
    assert Shot(view, [front, back])[80, 80] == Shot(view, [back, front])[80, 80] == YELLOW
    front.y_sort = False
    assert Shot(view, [back, front])[80, 80] == RED


def test_a_flat_sprite_is_under_a_tree_and_an_overhead_one_is_over_a_roof(tmp_path):
    view = MapView(meadow(tmp_path, tree_object(), put(ROOF, (2, 1), name="Roof")))
    sprite = person(80, 50, size=(20, 70))
    sprite.y_sort = False
    assert [Shot(view, sprite)[80, y] for y in (55, 80, 110)] == [YELLOW, BLUE, RED]
    sprite.overhead = True
    assert [Shot(view, sprite)[80, y] for y in (55, 80, 110)] == [YELLOW] * 3


@pytest.mark.parametrize("name", ["Things", "Roof"])
@pytest.mark.parametrize("alpha", [255, 100])
def test_a_translucent_tree_blends_over_a_sprite_as_if_painted_in_order(tmp_path, name, alpha):
    level = meadow(tmp_path, put(TREE, attributes='opacity="0.6" tintcolor="#ffff80"', name=name))
    sprite = person(80, 104)
    sprite.alpha = alpha
    under = np.add(np.multiply(YELLOW, alpha), np.multiply(GREEN, 255 - alpha)) / 255
    assert Shot(MapView(level), sprite)[80, 114] == near(0.4 * under + (0, 0, 60))


def test_between_a_solid_thing_and_a_translucent_one(tmp_path):
    glass = put(TREE, (2, 3), 'opacity="0.5" offsety="-4"')  # its feet are at y = 52
    level = meadow(tmp_path, glass, tree_object(), tree=properties(y_sort=1))
    assert seen(level, (80, 58), above=20) == near(np.add(YELLOW, BLUE) / 2)
    assert seen(level, (80, 48), above=30) == YELLOW
    assert seen(level, (80, 70)) == BLUE


def test_sprites_change_no_pixel_but_their_own_and_none_if_they_are_hidden(tmp_path):
    level = meadow(
        tmp_path,
        put(ROOF, (0, 0), 'opacity="0.5"', "Roof"),
        put(TREE, (0, 1), 'opacity="0.7"'),
        put(TREE),
        put(ROOF, (2, 1), 'opacity="0.5"', "Ivy"),  # flat, but painted over the tree
    )
    view = MapView(level)
    bare = Shot(view).pixels
    assert (Shot(view, person(80, 100, size=(20, 20))).pixels == bare).all()
    assert (Shot(view, person(130, 20)).pixels != bare).any(axis=-1).sum() == 20 * 40


def test_an_overhead_layer_with_parallax(tmp_path):
    clouds = put(ROOF, attributes='parallaxx="2"', name="Foreground")
    shot = Shot(MapView(meadow(tmp_path, clouds)), [person(30, 60), person(80, 60)], (50, 80))
    assert (shot[30, 80], shot[30, 62], shot[80, 80]) == (RED, YELLOW, YELLOW)


def test_what_an_animated_tree_hides_follows_its_frames(tmp_path):
    frames = '<frame tileid="0" duration="100"/><frame tileid="1" duration="100"/>'
    view = MapView(meadow(tmp_path, put(TREE), tree=f"<animation>{frames}</animation>"))
    for colour in [BLUE, YELLOW] * 2:
        assert Shot(view, person(80, 104))[80, 114] == colour
        view.update(0.101)


def test_depth_follows_the_editor(tmp_path):
    meadow(tmp_path, put(TREE))
    editor = LevelEditor(tmp_path / "scene.tmx")
    view = MapView(editor.level)
    assert Shot(view, person(80, 104))[80, 114] == BLUE
    editor.paint("Things", (2, 2), 0)
    assert Shot(view, person(80, 104))[80, 114] == YELLOW


@pytest.mark.parametrize("cover", [put(TREE), put(ROOF, (2, 1), name="Roof")])
def test_only_the_hidden_part_of_an_outlined_sprite_is_outlined(tmp_path, cover):
    view, sprite = MapView(meadow(tmp_path, cover)), person(80, 104)
    view.outline_color = arcade.color.WHITE
    assert WHITE not in map(tuple, Shot(view, sprite).pixels.reshape(-1, 3))
    shot = Shot(view, sprite, outlined=[sprite])
    assert shot[70, 114] == shot[89, 114] == shot[80, 104] == WHITE
    assert shot[80, 114] not in (WHITE, YELLOW)
    assert shot[70, 136] == YELLOW


def test_hidden_toes_get_no_outline(tmp_path):
    view, sprite = MapView(meadow(tmp_path, put(TREE))), person(80, 124)
    assert Shot(view, sprite, outlined=[sprite])[70, 125] == BLUE


def test_depth_follows_a_change_of_rules(tmp_path):
    wall = '<object id="1" class="Chest" x="64" y="64" width="32" height="32"/>'
    level = meadow(tmp_path, put(TREE), f'<objectgroup name="Walls">{wall}</objectgroup>')
    view = MapView(level)
    assert Shot(view, person(80, 90))[80, 100] == BLUE
    level.set_scripted("Chest")  # which opens the cell, and so makes its tile a floor
    assert Shot(view, person(80, 90))[80, 100] == YELLOW


def test_a_much_taller_sprite_hides_one_as_a_tree_would(tmp_path):
    view, sprite = MapView(meadow(tmp_path)), person(80, 80)
    view.outline_color = arcade.color.WHITE
    tower, neighbour = person(66, 40, RED, (28, 100)), person(90, 76, BLUE)
    shot = Shot(view, [sprite, tower, neighbour], outlined=[sprite])
    assert (shot[70, 100], shot[89, 100]) == (WHITE, BLUE)


def test_marks_lie_over_flat_sprites_and_under_upright_ones(tmp_path):
    def mark():
        arcade.draw_lrbt_rectangle_filled(0, 160, 70, 90, WHITE)

    view, rug = MapView(meadow(tmp_path)), person(40, 60, RED)
    rug.y_sort = False
    shot = Shot(view, [person(80, 60), rug], beneath=mark)
    assert (shot[80, 80], shot[40, 80], shot[40, 95]) == (YELLOW, WHITE, RED)
    assert Shot(view, beneath=mark)[80, 80] == WHITE


def test_an_offset_moves_the_map_and_its_sprites(tmp_path):
    view = MapView(meadow(tmp_path, put(TREE), put(ROOF, attributes='parallaxx="0.5"')))
    sprite = person(80, 104)
    here = Shot(view, sprite, outlined=[sprite])
    there = Shot(view, sprite, (80 - 3000, 80 + 700), outlined=[sprite], offset=(-3000, 700))
    assert (here.pixels == there.pixels).all()


def test_sprites_look_as_arcade_draws_them(window, tmp_path):
    image = Image.fromarray(np.random.default_rng(1).integers(0, 256, (12, 8, 4), np.uint8))
    texture, sprites = arcade.Texture(image), arcade.SpriteList()
    variants = texture, texture.flip_left_right(), texture.rotate_90(), texture.transpose()
    # Along x = 0 and y = 0, four pages meet.
    for row, variant in enumerate(variants):
        for column, (scale, angle) in enumerate([(2, 0), ((-2, 3), 0), (3, 90), (1, 180)]):
            sprites.append(arcade.Sprite(variant, scale, 50 * column - 50, 50 * row - 50, angle))
    sprites.append(arcade.BasicSprite(texture, 2, -120, 0))
    sprites[0].color, sprites[1].visible, sprites.color = (255, 90, 90, 200), False, (200, 255, 99)
    view = MapView(meadow(tmp_path))
    ours = Shot(view, sprites, (0, 0)).pixels
    Shot(view, (), (0, 0))
    with arcade.Camera2D(position=(0, 0)).activate():
        sprites.draw(pixelated=True)
    assert np.abs(ours - np.asarray(arcade.get_image().convert("RGB"))).max() <= 2
    sprites.visible = False
    assert (Shot(view, [sprites]).pixels == Shot(view).pixels).all()


def test_a_texture_that_is_painted_in_the_atlas_is_drawn(window, tmp_path):
    view, texture = MapView(meadow(tmp_path)), arcade.Texture.create_empty("sign", (20, 20))
    sprite = arcade.Sprite(texture, 1, 80, 80)
    assert Shot(view, sprite)[80, 80] == GREEN
    with window.ctx.default_atlas.render_into(texture):
        arcade.draw_lrbt_rectangle_filled(0, 20, 0, 20, RED)
    assert Shot(view, sprite, outlined=sprite)[80, 80] == RED


@pytest.mark.parametrize("sprites", [None, "hero", [3]])
def test_what_is_no_sprite_is_refused(tmp_path, sprites):
    with pytest.raises(TypeError, match="expected a sprite"):
        Shot(MapView(meadow(tmp_path)), sprites)


def test_it_leaves_the_window_as_it_found_it(window, tmp_path):
    view, sprite, context = MapView(meadow(tmp_path, put(TREE))), person(80, 104), window.ctx

    def state():
        flags = map(context.is_enabled, (context.BLEND, context.DEPTH_TEST, context.CULL_FACE))
        framebuffer = context.active_framebuffer
        return window.current_camera, framebuffer, framebuffer.scissor, context.blend_func, *flags

    with context.enabled_only(context.DEPTH_TEST, context.CULL_FACE):
        context.blend_func = context.BLEND_ADDITIVE
        before = state()
        assert Shot(view, sprite, outlined=[sprite])[80, 136] == YELLOW
        assert state() == before
    context.blend_func = context.BLEND_DEFAULT


def test_cover_is_painted_once_and_only_where_there_are_sprites(tmp_path, monkeypatch):
    painted, paint = [], DepthPainter.paint

    def counting(self, target, box, detail, stamps, stills):
        painted.append(len(stamps))
        paint(self, target, box, detail, stamps, stills)

    monkeypatch.setattr(DepthPainter, "paint", counting)
    tiles = tileset(tmp_path, [Image.new("RGB", (32, 64), BLUE)])
    view = MapView(make_level(tmp_path, (500, 500), tiles, layer(np.ones((500, 500)))))
    Shot(view, person(100, 100), (4096, 4096))
    assert painted == []
    for step in range(3):
        Shot(view, [person(100, 100), person(4150 + step, 4150)], (4096, 4096))
    assert len(painted) == 1
    assert painted[0] < 20 * 20


class Chest(Entity):
    pass


def play(level, *others):
    world, view = World(level, [Chest]), MapView(level)
    view.hidden_objects = world.played_objects
    return Shot(view, [world.props, *others])


def test_an_entity_sorts_as_its_object_would(tmp_path):
    chest, flat = 'class="Chest"', properties(y_sort="false")
    for content, colours in [
        (tree_object(chest), [YELLOW, BLUE]),
        (tree_object(chest, flat), [YELLOW, YELLOW]),
        (tree_object(chest, on_layer=flat), [YELLOW, YELLOW]),
        (tree_object(chest, name="Canopy"), [BLUE, BLUE]),
    ]:
        level = meadow(tmp_path, content)
        assert [play(level, person(80, y))[80, 85] for y in (60, 70)] == colours, content
    level = meadow(tmp_path, tree_object(chest), tree=TRUNK)
    assert [play(level, person(80, y))[80, 85] for y in (78, 82)] == [YELLOW, BLUE]


@pytest.mark.parametrize(("name", "colour"), [("Walls", RED), ("Things", BLUE)])
def test_a_prop_in_a_blocked_cell_is_on_what_stands_there(tmp_path, name, colour):
    torch = f'<object id="1" class="Chest" gid="{ROOF}" x="74" y="76" width="12" height="12"/>'
    things = put(TREE, name=name), f"<objectgroup>{torch}</objectgroup>"
    assert play(meadow(tmp_path, *things, tree=properties(y_sort=1)))[80, 90] == colour


def test_a_units_feet_are_its_position(tmp_path):
    level = meadow(tmp_path, tree_object())
    view, unit = MapView(level), World(level).units[0]
    unit.texture = arcade.Texture(Image.new("RGBA", (20, 100), YELLOW))
    unit.size = 20, 100
    for cell, colour in {(2, 3): YELLOW, (2, 1): BLUE}.items():
        unit.position = level.grid.to_world(cell)
        assert Shot(view, unit)[80, 90] == colour


def test_pages_leave_no_seam_in_an_antialiased_window(window, tmp_path):
    other = arcade.Window(400, 300, visible=False, antialiasing=True)
    try:
        tiles = tileset(tmp_path, [Image.new("RGB", (32, 32), GREEN)])
        view = MapView(make_level(tmp_path, (32, 32), tiles, layer(np.ones((32, 32)))))
        glass = person(512, 312, (*RED, 128), (600, 400))
        for sprites, colour in ((), GREEN), (glass, np.add(RED, GREEN) / 2):
            pixels = Shot(view, sprites, (512.3, 511.6), 1.37).pixels
            assert np.abs(pixels - colour).max() <= 2
    finally:
        other.close()
        window.switch_to()
        arcade.set_window(window)
        arcade.ArcadeContext.activate(window.ctx)
