"""Sprite sheets, their animations, and the way that a walking unit faces."""

import math
import runpy
from itertools import groupby

import arcade
import numpy as np
import pytest
from PIL import Image

from entities import Animation, Entity, Game, SpriteFrames, Unit, World
from entities.animation.directions import DIRECTIONS, nearest, split_direction
from entities.animation.looks import FRAME_SIZE, LOOKS, frames_of, look_of
from levels import LevelError, load_level
from levels.map_file import BUNDLED
from pathing import cells_outward
from tests.entities.maps import FLAG, make_world, run, send, thing, write_map

FIELD = "\n".join(["." * 13] * 13)
ARCADES_BOOKKEEPING = "sprite_lists", "physics_engines"
NAMES = {way: name for name, way in DIRECTIONS.items()}


def write_sheet(path, columns, rows):
    """Frames of 16 by 24. A body's red is its column and its green its row; its nose is right."""
    sheet = Image.new("RGBA", (16 * columns, 24 * rows))
    for row in range(rows):
        for column in range(columns):
            x, y = column * 16, row * 24
            sheet.paste((column, row, 0, 255), (x + 4, y + 2, x + 12, y + 22))
            sheet.putpixel((x + 11, y + 2), (column, row, 255, 255))
    sheet.save(path)
    return path


def shown(sprite):
    """The column and row of the frame that it shows."""
    image = sprite.texture.image
    return image.getpixel((image.width // 2, image.height // 2 - 2))[:2]


def is_mirrored(sprite):
    blue = np.array(sprite.texture.image)[..., 2]
    return blue[:, : blue.shape[1] // 2].any()


def watch(world, seconds, what):
    """The values that something takes, without repeats."""
    seen = []
    for _ in range(round(seconds * 60)):
        world.update(1 / 60)
        seen.append(what())
    return [value for value, _ in groupby(seen)]


@pytest.fixture
def unit(tmp_path):
    return make_world(tmp_path, FIELD, thing(1, "Unit", (6, 6), "it")).find("it")


@pytest.fixture
def actor(unit, tmp_path):
    unit.sprite_frames = SpriteFrames.from_sheet(
        write_sheet(tmp_path / "sheet.png", 4, 8),
        (16, 24),
        animations={"idle": [0], "walk": range(4), "bow": Animation([17, 18, 19], 10, loop=False)},
    )
    return unit


@pytest.mark.parametrize(("cell", "row"), [((6, 12), 0), ((0, 6), 1), ((12, 6), 2), ((6, 0), 3)])
def test_a_plain_sheet_walks_and_then_idles(unit, tmp_path, cell, row):
    unit.sprite_frames = SpriteFrames.from_sheet(write_sheet(tmp_path / "a.png", 4, 4), (16, 24))
    send(unit, cell)
    assert watch(unit.world, 0.6, lambda: shown(unit)) == [(c, row) for c in (0, 1, 2, 3, 0)]
    run(unit.world, 1)
    assert watch(unit.world, 1, lambda: (unit.animator.animation, shown(unit))) == [
        ("idle", (0, row))
    ]


def test_a_sheet_of_three_columns_stands_on_the_middle_one(unit, tmp_path):
    unit.sprite_frames = SpriteFrames.from_sheet(write_sheet(tmp_path / "a.png", 3, 4), (16, 24))
    assert shown(unit) == (1, 0)
    send(unit, (6, 12))
    assert watch(unit.world, 0.48, lambda: shown(unit)[0]) == [0, 1, 2, 1]


def test_directions_may_be_columns_and_a_missing_side_is_mirrored(unit, tmp_path):
    path = write_sheet(tmp_path / "a.png", 3, 2)
    unit.sprite_frames = SpriteFrames.from_sheet(path, (16, 24), directions="s n e", by_column=True)
    unit.facing = 1, 0
    assert (shown(unit), is_mirrored(unit)) == ((2, 0), False)
    unit.facing = -1, 0
    assert (shown(unit), is_mirrored(unit)) == ((2, 0), True)


def test_a_class_finds_its_sheet_beside_its_file(tmp_path):
    write_sheet(tmp_path / "knight.png", 4, 4)
    (tmp_path / "knights.py").write_text(
        "from entities import SpriteFrames, Unit\n"
        "class Knight(Unit):\n"
        "    sprite_frames = SpriteFrames.from_sheet('knight.png', (16, 24))\n"
        "class Squire(Knight): pass\n"
    )
    squire = runpy.run_path(tmp_path / "knights.py")["Squire"]
    world = make_world(
        tmp_path, FIELD, thing(1, "Squire", (1, 1), gid=FLAG, look="hero"), scripts=[squire]
    )
    assert world.units[0].sprite_frames.frame_size == (16, 24)


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"frame_size": (15, 24)}, "64 by 96 pixels, which is no whole number of frames"),
        ({"frame_size": (0, 0)}, "no whole number"),
        ({"frame_size": (16, 48)}, "4 directions need as many rows; it has 2"),
        ({"directions": "down sideways"}, "'sideways' is no direction"),
        ({"animations": {"walk": [4]}}, "needs some from 0 to 3"),
        ({"animations": {"walk": []}}, "needs some from 0 to 3"),
        ({"animations": {"walk": Animation([0], fps=0)}}, "fps of 0"),
        ({"scale": 0}, "scale is 0"),
    ],
)
def test_a_sheet_that_is_described_wrongly_says_how(tmp_path, options, problem):
    path = write_sheet(tmp_path / "a.png", 4, 4)
    with pytest.raises(ValueError, match=rf"a\.png: .*{problem}"):
        SpriteFrames.from_sheet(path, **{"frame_size": (16, 24), **options})


def test_the_picture_rises_from_the_position_and_a_click_finds_the_body(actor):
    x, y = actor.position
    assert (actor.left, actor.right, actor.bottom, actor.top) == (x - 4, x + 4, y, y + 20)
    solid = np.flatnonzero(np.array(actor.texture.image)[..., 3].any(axis=1))
    assert solid[-1] + 1 == actor.texture.image.height / 2
    assert actor.covers((x, y + 18))
    assert not actor.covers((x, y - 8))
    actor.scale = 2
    assert actor.covers((x, y + 38))


def test_an_animation_plays_once_and_then_the_unit_idles(actor):
    events = []
    actor.animator.animation_finished.connect(lambda: events.append("signal"))

    async def bow():
        events.append(await actor.animator.play("bow"))

    actor.facing = 1, 0
    actor.start(bow())
    assert watch(actor.world, 1, lambda: shown(actor)) == [(1, 6), (2, 6), (3, 6), (0, 2)]
    assert events == ["signal", True]


def test_a_pause_at_the_end_holds_the_last_picture_until_stop(actor):
    async def fall():
        await actor.animator.play("bow")
        actor.animator.pause()

    actor.start(fall())
    run(actor.world, 1)
    assert (shown(actor), actor.animator.is_playing()) == ((3, 4), False)
    actor.animator.stop()
    assert (shown(actor), actor.animator.is_playing()) == ((0, 0), True)


@pytest.mark.parametrize(
    "interrupt", [lambda it: it.animator.stop(), lambda it: it.animator.play("walk"), Unit.kill]
)
def test_awaiting_an_animation_that_is_cut_short_gives_false(actor, interrupt):
    outcomes = []

    async def wait():
        outcomes.append(await actor.animator.play("bow"))

    actor.world.spawn(Entity, (0, 0)).start(wait())
    run(actor.world, 0.1)
    interrupt(actor)
    run(actor.world, 0.1)
    assert outcomes == [False]


def test_a_freed_unit_may_still_be_asked_to_play(actor):
    actor.kill()
    assert actor.animator.play("bow").outcome() is False
    assert not actor.world.scheduler.internal


def test_a_callback_may_free_and_spawn_units_as_a_walk_begins(actor):
    world = actor.world
    actor.animator.animation_changed.connect(lambda: world.spawn(Unit, (50, 50)))
    actor.animator.animation_changed.connect(actor.kill)
    send(actor, (0, 0))
    run(world, 0.2)
    assert (actor.is_freed, len(world.units), world.errors) == (True, 1, [])


def test_asking_again_for_an_animation_does_not_restart_it(actor):
    def ask_again():
        actor.animator.play("bow")
        return shown(actor)[0]

    assert watch(actor.world, 0.29, ask_again) == [1, 2, 3]


def test_speed_and_direction_of_play(actor):
    animator, loops = actor.animator, []
    animator.animation_looped.connect(lambda: loops.append(animator.frame))
    animator.play("walk")
    animator.speed_scale = 4
    run(actor.world, 1.05)
    assert len(loops) == 8
    actor.world.update(1e9)
    assert len(loops) == 9
    animator.speed_scale = 1
    animator.play_backwards("bow")
    assert watch(actor.world, 0.28, lambda: animator.frame) == [2, 1, 0]


def test_a_wrong_name_lists_the_right_ones(actor):
    with pytest.raises(ValueError, match="no animation 'dance', only idle, walk, bow"):
        actor.animator.play("dance")


def test_a_prop_stays_on_the_last_frame_as_in_godot(unit, tmp_path):
    chest = unit.world.spawn(Entity, (50, 50))
    chest.sprite_frames = SpriteFrames.from_sheet(
        write_sheet(tmp_path / "chest.png", 3, 1),
        (16, 24),
        directions=None,
        animations={"idle": [0], "open": Animation([1, 2], loop=False)},
    )
    chest.animator.play("open")
    assert watch(unit.world, 1, lambda: shown(chest)[0]) == [1, 2]
    chest.animator.stop()
    assert watch(unit.world, 1, lambda: shown(chest)[0]) == [1]


@pytest.mark.parametrize(
    ("text", "name", "way"),
    [
        ("walk_down_left", "walk", "down_left"),
        ("walkUpRight", "walk", "up_right"),
        ("sit down north-west", "sit down", "up_left"),
        ("run_fast_e", "run_fast", "right"),
        ("walk", "walk", None),
        ("down", "down", None),
    ],
)
def test_a_name_may_end_in_a_direction(text, name, way):
    assert split_direction(text) == (name, DIRECTIONS.get(way))


def world_with_tileset(folder, tiles, *things):
    """A second tileset, from gid 10. `tiles` gives each tile's frames and properties by its id."""
    write_sheet(folder / "cast.png", 4, 4)
    entries = "".join(
        f'<tile id="{id}"><properties>'
        + "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
        + "</properties><animation>"
        + "".join(f'<frame tileid="{frame}" duration="100"/>' for frame in frames)
        + "</animation></tile>"
        for id, (frames, properties) in tiles.items()
    )
    tileset = (
        '<tileset firstgid="10" name="cast" tilewidth="16" tileheight="24" tilecount="16" '
        f'columns="4"><image source="cast.png" width="64" height="96"/>{entries}</tileset>'
    )
    path = write_map(folder, FIELD, *things)
    path.write_text(path.read_text().replace("<layer", tileset + "<layer"))
    return World(load_level(path), budget_ms=None)


def test_a_tileset_gives_a_character_with_no_code(tmp_path):
    tiles = {
        0: ([], {"animation": "idle_down"}),
        1: ([1, 2], {"animation": "walk_down"}),
        4: ([], {"animation": "idle_right"}),
        5: ([5, 6, 7], {"animation": "walk_right"}),
        8: ([8, 9], {"animation": "walk_right", "character": "dog"}),
    }
    # Twice as large as its tile, with its feet in cell (2, 6) and its middle in the cell above.
    placed = '<object id="1" type="Unit" gid="14" x="64" y="212" width="32" height="48"/>'
    world = world_with_tileset(tmp_path, tiles, placed, thing(2, "Unit", (9, 9), gid=18))
    unit, dog = world.units
    assert (unit.cell, unit.facing, unit.scale, shown(unit)) == ((2, 6), (1, 0), (2, 2), (0, 1))
    send(unit, (0, 6))
    assert watch(world, 0.29, lambda: shown(unit)) == [(1, 1), (2, 1), (3, 1)]
    assert is_mirrored(unit)
    assert watch(world, 1, lambda: shown(dog)) == [(0, 2)]  # it has no idle, and so stands still


def test_a_prop_from_a_tileset_stays_where_tiled_shows_it(tmp_path):
    tiles = {
        0: ([0, 1], {"animation": "shut"}),
        2: ([2, 3], {"animation": "open", "loop": "false"}),
    }
    world = world_with_tileset(tmp_path, tiles, thing(1, "Door", (3, 3), "gate", gid=10))
    gate = world.find("gate")
    assert gate.position == world.grid.to_world((3, 3))
    assert watch(world, 0.29, lambda: shown(gate)[0]) == [0, 1, 0]
    gate.animator.play("open")
    assert watch(world, 1, lambda: shown(gate)[0]) == [2, 3]


@pytest.mark.parametrize("name", ["village", "keep", "islands"])
def test_a_step_faces_its_way_on_the_screen_on_every_layout(name):
    world = World(load_level(name), budget_ms=None)
    unit, grid = world.units[0], world.grid
    grid.fill(0, 0, grid.width, grid.height, 1)
    for other in world.units[1:]:
        other.kill()
    start, seen = unit.position, set()
    for cell in grid.neighbors(unit.cell):
        unit.position = start
        send(unit, cell)
        run(world, 1)
        step = np.subtract(grid.to_world(cell), start)
        assert step @ unit.animator.direction > math.hypot(*step) * math.cos(math.radians(22.5))
        seen.add(unit.animator.direction)
    assert len(seen) >= 6


def walk_through(unit, cells):
    """The directions that it shows on a walk with no halts."""

    async def walk():
        for cell in cells:
            await send(unit, cell)

    unit.start(walk())
    return watch(unit.world, len(cells) * 0.4, lambda: NAMES[unit.animator.direction])


def test_a_slanting_walk_does_not_flicker(unit):
    unit.position = unit.world.grid.to_world((0, 0))
    assert walk_through(unit, [(x, x // 2) for x in range(1, 13)]) == ["right"]


def test_a_veer_that_lasts_is_shown_and_a_turn_is_shown_at_once(unit):
    cells = [(7, 6), (8, 7), (9, 8), (10, 9), (9, 10)]
    assert walk_through(unit, cells) == ["right", "down_right", "down_left"]


def test_a_zigzag_up_hexagons_faces_up():
    world = World(load_level("islands"), budget_ms=None)
    world.grid.fill(0, 0, world.grid.width, world.grid.height, 1)
    unit = world.units[0]
    unit.position = world.grid.to_world((20, 18))
    assert walk_through(unit, [(20, y) for y in range(17, 11, -1)])[1:] == ["up"]


def test_in_a_crowd_pictures_seldom_go_to_and_fro_though_steps_often_do():
    world = World(load_level("village"), budget_ms=None)
    cells = list(cells_outward(world.grid, world.units[0].cell))
    for cell in cells[20:80]:
        world.spawn(Unit, world.grid.to_world(cell))
    world.move_group(list(world.units), world.grid.to_world(cells[400]))
    steps, pictures = [], []
    for _ in range(400):
        world.update(1 / 60)
        steps.append([nearest(NAMES, unit.facing) for unit in world.units])
        pictures.append([unit.animator.direction for unit in world.units])

    def flickers(history):
        """How often a unit goes back, within a third of a second, to the way that it faced."""
        count = 0
        for ways in zip(*history, strict=True):
            runs = [(way, len(list(same))) for way, same in groupby(ways)]
            triples = zip(runs, runs[1:], runs[2:], strict=False)
            count += sum(a[0] == c[0] and b[1] < 20 for a, b, c in triples)
        return count

    assert flickers(pictures) * 3 < flickers(steps)


def test_a_picture_turns_with_its_view(tmp_path):
    guard = thing(1, "Unit", (6, 6), view_distance=99, turn_speed=90)
    unit = make_world(tmp_path, FIELD, guard).units[0]
    unit.look_at(unit.world.grid.to_world((12, 6)))
    turning = watch(unit.world, 1.1, lambda: NAMES[unit.animator.direction])
    assert turning == ["down", "down_right", "right"]


def test_a_look_is_picked_in_tiled_or_by_a_class_or_a_script(tmp_path):
    class Bones(Unit):
        look = "skeleton"

    things = [
        thing(1, "Unit", (0, 0)),
        thing(2, "Unit", (1, 0), selectable=False),
        thing(3, "Unit", (2, 0), look="elder"),
        thing(4, "Bones", (3, 0)),
        thing(5, "Bones", (4, 0), gid=FLAG),
        thing(6, "Bones", (5, 0), gid=FLAG, look="ghost"),
    ]
    units = make_world(tmp_path, FIELD, *things, scripts=[Bones]).units
    looks = [look_of(unit.sprite_frames) for unit in units]
    assert looks == ["hero", "guard", "elder", "skeleton", None, "ghost"]
    units[0].look = "slime"
    assert look_of(units[0].sprite_frames) == "slime"
    with pytest.raises(LevelError, match="must be one of hero, "):
        make_world(tmp_path, FIELD, thing(1, "Unit", (0, 0), look="dragon"))


def test_a_script_may_have_a_method_called_look(unit):
    class Scout(Unit):
        def look(self):
            return self.world.units

    assert look_of(unit.world.spawn(Scout, (50, 50)).sprite_frames) == "hero"


def test_a_look_travels_to_larger_cells_walks_there_and_is_saved(tmp_path):
    hall = write_map(tmp_path, FIELD, thing(1, "", (2, 2), "door"), name="hall.tmx")
    hall.write_text(hall.read_text().replace('"32" tileheight="32"', '"64" tileheight="64"', 1))
    game = Game(write_map(tmp_path, "@.."), budget_ms=None)
    unit = game.world.units[0]
    unit.look = "wizard"
    height = unit.top - unit.bottom
    game.travel("hall.tmx", "door")
    assert unit.top - unit.bottom == 2 * height
    send(unit, (12, 1))
    assert len(watch(game, 0.5, lambda: unit.texture)) >= 6
    game.save(tmp_path / "save.json")
    loaded = Game.load(tmp_path / "save.json").world.units[0]
    assert (look_of(loaded.sprite_frames), loaded.animator.direction) == ("wizard", (1, 0))


def test_a_unit_stands_still_to_listen(tmp_path):
    world = make_world(tmp_path, "@.....", thing(1, "Unit", (5, 0), "host", says="Hello."))
    guest = world.units[0]
    world.interact(guest, world.find("host"))
    run(world, 2)
    assert (world.dialogue.text, guest.animator.animation) == ("Hello.", "idle")


def test_a_crowd_does_not_idle_in_step(tmp_path):
    units = make_world(tmp_path, "@@@@").units
    assert len({unit.animator.frame for unit in units}) == 4


@pytest.mark.parametrize("look", LOOKS)
def test_every_bundled_look_is_whole_and_moves(look):
    width, height = FRAME_SIZE
    alpha = np.array(Image.open(BUNDLED / "people" / f"{look}.png"))[..., 3]
    frames = alpha.reshape(8, height, -1, width)
    assert not frames[:, [0, -1]].any()
    assert not frames[..., [0, -1]].any()
    walks = [frames_of(look, 32).clip("walk", way) for way in DIRECTIONS.values()]
    assert len({walk.textures[0].image.tobytes() for walk in walks}) == 8
    assert all(len({t.image.tobytes() for t in walk.textures}) >= 4 for walk in walks)


@pytest.mark.parametrize("hook", ["__init__", "_ready", "_process"])
@pytest.mark.parametrize("scale", [None, 2])
def test_a_unit_with_its_own_texture_stays_upright_at_its_own_size(tmp_path, hook, scale):
    texture = arcade.Texture(Image.new("RGBA", (20, 30), "red"))

    def dress(self, *_):
        if scale:
            self.scale = scale
        self.texture = texture

    script = type("Own", (Unit,), {"rotates": False, hook: dress})
    path = write_map(tmp_path, FIELD, thing(1, "Own", (6, 6)))
    path.write_text(path.read_text().replace('tilewidth="32"', 'tilewidth="64"', 1))
    world = World(load_level(path), [script], budget_ms=None)
    unit, times = world.units[0], scale or 1
    send(unit, (0, 0))
    run(world, 1)
    assert (unit.texture, unit.angle, unit.size) == (texture, 0, (20 * times, 30 * times))
    assert unit.right - unit.left == 20 * times
    assert not world.errors


def test_rotates_turns_a_picture_from_above_but_never_a_character(unit):
    unit.rotates = True
    send(unit, (12, 6))
    run(unit.world, 0.3)
    assert unit.angle == 0
    unit.texture = arcade.Texture(Image.new("RGBA", (20, 30), "red"))
    send(unit, (0, 6))
    run(unit.world, 1)
    assert unit.angle == pytest.approx(90)


def public_names(thing):
    return sorted(name for name in dir(thing) if not name.startswith("_"))


@pytest.mark.parametrize("value", [3, None, "text", math.nan])
def test_nothing_that_a_script_assigns_to_its_unit_ends_the_game(unit, value):
    world = unit.world
    world.grid.fill(0, 0, world.grid.width, world.grid.height, 1)
    for owner in (lambda self: self), (lambda self: self.animator):
        for name in public_names(owner(unit)):
            if callable(getattr(owner(unit), name)) or name in ARCADES_BOOKKEEPING:
                continue

            class Careless(Unit):
                view_distance = 50

                def _ready(self, owner=owner, name=name):
                    setattr(owner(self), name, value)

            careless = world.spawn(Careless, (50, 50))
            world.move_group([careless], (300, 300))
            run(world, 0.15)
            assert careless.view.eye == careless.agent.position, name
            careless.covers((0, 0))
            careless.kill()


def test_assigning_the_agent_stops_that_script_at_its_line(unit):
    class Careless(Unit):
        def _ready(self):
            self.agent = 3

    unit.world.spawn(Careless, (50, 50))
    line = Careless._ready.__code__.co_firstlineno + 1
    assert str(unit.world.errors[0]).startswith(f"test_characters.py:{line}: Careless: Attribute")
    with pytest.raises(TypeError, match=r"Spy\.agent would hide"):
        type("Spy", (Unit,), {"agent": 3})


def test_a_square_frame_may_be_one_number_and_directions_a_list(tmp_path):
    sheet = write_sheet(tmp_path / "a.png", 3, 4)
    frames = SpriteFrames.from_sheet(sheet, 48, directions=["up", "down"])
    assert (frames.frame_size, [NAMES[way] for way in frames.directions]) == (
        (48, 48),
        ["up", "down"],
    )
