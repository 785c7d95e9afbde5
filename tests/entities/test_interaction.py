"""Walking up to things, talking, keys and clicks, and sounds."""

import arcade
import pytest

from entities import Entity, InputEvent, Unit
from entities.reach import cells_touching
from entities.sounds import BUNDLED_SOUNDS
from pathing import Grid, HexLayout, IsometricLayout, SquareLayout, StaggeredLayout
from tests.entities.maps import FLAG, Ref, make_world, run, send, thing
from tests.entities.test_scripting import record


def uses_of(entity):
    """A list that gets the cell of each unit that uses it."""
    cells = []
    entity.interacted.connect(lambda unit: cells.append(unit.cell))
    return cells


def try_to_use(tmp_path, drawing, *things):
    world = make_world(tmp_path, drawing, *things)
    unit, target = world.units[0], world.find("it")
    uses, result = uses_of(target), record(unit, lambda: world.interact(unit, target))
    run(world, 8)
    assert result == [bool(uses)]
    return uses


@pytest.mark.parametrize("kind", ["Area", "Unit", "Door"])
def test_a_unit_stops_beside_what_it_uses(tmp_path, kind):
    assert try_to_use(tmp_path, "@.....", thing(1, kind, (4, 0), "it")) == [(3, 0)]


def test_it_goes_round_a_wall_instead_of_reaching_through(tmp_path):
    drawing = """
        @#.
        .#.
        ...
    """
    assert try_to_use(tmp_path, drawing, thing(1, "Area", (2, 0), "it")) == [(2, 1)]


@pytest.mark.parametrize("drawing", ["@.#.\n..#.", "..#.\n.@.#", "@#..\n.#.."])
def test_what_is_walled_off_is_never_used(tmp_path, drawing):
    assert try_to_use(tmp_path, drawing, thing(1, "Area", (3, 0), "it")) == []


def test_nothing_is_used_over_a_fence_or_through_a_portal(tmp_path):
    grid = Grid.from_text("......")
    grid.cut((1, 0), (2, 0))
    grid.link((2, 0), (5, 0), 1)
    assert cells_touching(grid, [(2, 0)], None) == {(2, 0), (3, 0)}


@pytest.mark.parametrize(
    ("layout", "sides"),
    [
        (SquareLayout((32, 16)), 4),
        (IsometricLayout((64, 32)), 4),
        (StaggeredLayout((64, 32)), 4),
        (HexLayout((44, 52)), 6),
    ],
)
def test_a_wall_is_touched_across_its_sides_on_every_layout(layout, sides):
    grid = Grid([[1] * 9] * 9, layout=layout)
    neighbors = set(grid.neighbors((4, 4)))
    assert cells_touching(grid, [(4, 4)], None) == neighbors | {(4, 4)}
    grid.set_blocked((4, 4))
    assert len(cells_touching(grid, [(4, 4)], None) & neighbors) == sides


def test_something_in_a_wall_is_used_from_the_near_side(tmp_path):
    drawing = """
        .....
        .###.
        ...@.
    """
    assert try_to_use(tmp_path, drawing, thing(1, "Area", (2, 1), "it")) == [(2, 2)]


def test_a_tall_picture_isnt_used_from_behind_the_wall_that_it_rises_over(tmp_path):
    wardrobe = thing(1, "Area", (1, 2), "it", gid=FLAG).replace('height="32"', 'height="64"')
    assert try_to_use(tmp_path, ".@.\n###\n...", wardrobe) == []


def test_a_long_thing_is_used_at_its_near_end(tmp_path):
    assert try_to_use(tmp_path, "@......", thing(1, "Door", (2, 0), "it", size=(5, 1))) == [(1, 0)]


@pytest.mark.parametrize(("keeper", "uses"), [((4, 0), [(2, 0)]), ((9, 0), [])])
def test_a_keeper_serves_over_the_counter_only_while_near_it(tmp_path, keeper, uses):
    things = thing(1, "Unit", keeper, "it", interact_at=Ref(2)), thing(2, "", (3, 0))
    assert try_to_use(tmp_path, "@..#......", *things) == uses


def test_it_takes_another_side_if_somebody_stands_on_the_nearest(tmp_path):
    things = thing(1, "Area", (2, 1), "it"), thing(2, "Unit", (1, 1), pushable=False)
    assert try_to_use(tmp_path, "....\n@.#.\n....", *things) in ([(2, 0)], [(2, 2)])


def test_a_large_unit_uses_things_from_its_edge(tmp_path):
    class Giant(Unit):
        agent_options = {"size": 2, "avoidance_enabled": True}  # noqa: RUF012

    world = make_world(tmp_path, "......#\n......#\n@.....#", thing(1, "Area", (6, 0), "it"))
    giant, uses = world.spawn(Giant, (32, 64)), uses_of(world.find("it"))
    world.interact(giant, world.find("it"))
    run(world, 3)
    assert (len(uses), giant.agent.cell) == (1, (4, 0))


def test_it_catches_up_with_somebody_who_is_walking_away(tmp_path):
    world = make_world(tmp_path, "@" + "." * 29, thing(1, "Unit", (5, 0), "it", speed=90))
    unit, walker, gaps = world.units[0], world.find("it"), []
    walker.interacted.connect(lambda _: gaps.append((unit.distance_to(walker), walker.cell[0])))
    send(walker, (29, 0))
    world.interact(unit, walker)
    run(world, 8)
    ((gap, column),) = gaps
    assert gap < 2 * 32
    assert 5 < column < 20


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda unit, _: send(unit, (5, 0)),
        lambda unit, _: unit.world.move_group([unit], unit.world.grid.to_world((5, 0))),
        lambda unit, _: unit.stop(),
        lambda unit, _: unit.agent.stop(),
        lambda unit, _: unit.kill(),
        lambda _, target: target.kill(),
        lambda unit, _: unit.world.interact(unit, unit.world.find("other")),
    ],
)
def test_a_new_order_cancels_it(tmp_path, interrupt):
    things = thing(1, "Area", (6, 0), "it"), thing(2, "Area", (6, 0), "other")
    world = make_world(tmp_path, "@......", *things)
    unit, target = world.units[0], world.find("it")
    uses, result = (
        uses_of(target),
        record(world.find("other"), lambda: world.interact(unit, target)),
    )
    run(world, 0.3)
    interrupt(unit, target)
    run(world, 3)
    assert (uses, result) == ([], [False])


def test_a_second_click_uses_it_once_and_a_queued_walk_comes_after(tmp_path):
    world = make_world(tmp_path, "@......", thing(1, "Area", (6, 0), "it"))
    unit, target = world.units[0], world.find("it")
    uses, result = uses_of(target), record(unit, lambda: world.interact(unit, target))
    run(world, 0.3)
    world.interact(unit, target)
    world.move_group([unit], world.grid.to_world((0, 0)), queued=True)
    run(world, 4)
    assert (uses, result, unit.cell) == ([(5, 0)], [True], (0, 0))


def test_a_lever_and_a_sign_need_no_code(tmp_path):
    lever = thing(2, "Area", (1, 0), "lever", opens=Ref(1), interactive=True)
    sign = thing(3, "Area", (2, 0), "sign", says="Keep out.\n\nThis means you.")
    world = make_world(tmp_path, "@....", thing(1, "Door", (4, 0), "gate"), lever, sign)
    unit, gate = world.units[0], world.find("gate")
    send(unit, (2, 0))
    run(world, 1)
    assert not gate.is_open
    for is_open in True, False:
        world.interact(unit, world.find("lever"))
        run(world, 1)
        assert gate.is_open == is_open
    assert world.find("sign").interactive
    world.interact(unit, world.find("sign"))
    run(world, 1)
    assert read_all(world) == ["Keep out.", "This means you."]


def test_a_click_finds_only_what_is_interactive(tmp_path):
    things = [
        thing(1, "Area", (1, 0), "shelf", size=(2, 1), interactive=True),
        thing(2, "Unit", (4, 0), "baker", says="Hello."),
        thing(3, "Area", (5, 0)),
    ]
    world = make_world(tmp_path, "@.....", *things)
    found = [world.interactive_at(world.grid.to_world((x, 0))) for x in range(6)]
    assert [entity and entity.name for entity in found] == [
        None,
        "shelf",
        "shelf",
        None,
        "baker",
        None,
    ]


# Dialogue


@pytest.fixture
def world(tmp_path):
    return make_world(tmp_path, "@......")


def read_all(world):
    lines = []
    while dialogue := world.dialogue:
        lines.append(dialogue.text)
        dialogue.choose()
    return lines


def speaker(world, *lines):
    entity = world.spawn(Entity, (0, 0))

    async def talk():
        for line in lines:
            await entity.ask(line)

    entity.task = entity.start(talk())
    return entity


def test_ask_gives_the_choice(world):
    baker = world.spawn(Entity, (0, 0))
    answer, dialogue = record(baker, lambda: baker.ask("Bread?", ["Yes", "No"])), world.dialogue
    assert (dialogue.speaker, dialogue.text, dialogue.choices) == (baker, "Bread?", ("Yes", "No"))
    for wrong in 2, -1, "No":
        with pytest.raises(ValueError, match="no choice"):
            dialogue.choose(wrong)
    dialogue.choose(1)
    dialogue.choose(0)
    assert (answer, world.dialogue) == (["No"], None)
    with pytest.raises(TypeError, match="must be a list"):
        baker.ask("Bread?", "Yes")


def test_speakers_queue_and_dont_cut_in(world):
    speaker(world, "a1", "a2")
    speaker(world, "b1", "b2")
    assert read_all(world) == ["a1", "a2", "b1", "b2"]


@pytest.mark.parametrize(
    "silence",
    [
        lambda entity: entity.kill(),
        lambda entity: entity.queue_free(),
        lambda entity: entity.task.cancel(),
        lambda entity: entity.__runner__.call(lambda: 1 / 0),
    ],
)
@pytest.mark.parametrize(("silenced", "left"), [(0, "b"), (1, "a")])
def test_a_speaker_that_ends_withdraws(world, silence, silenced, left):
    silence([speaker(world, "a"), speaker(world, "b")][silenced])
    world.update(0.1)
    assert read_all(world) == [left]


def test_the_world_stands_still_while_the_player_reads(world):
    unit = world.units[0]
    send(unit, (6, 0))
    speaker(world, "Wait!")
    run(world, 2)
    assert (world.time, unit.cell) == (0, (0, 0))
    read_all(world)
    run(world, 2)
    assert unit.cell == (6, 0)


# Input


class Listener(Entity):
    greedy = False

    def _ready(self):
        self.heard = []

    def _input(self, event):
        self.heard.append(event)
        return self.greedy


def test_input_goes_to_the_newest_first_until_one_uses_it(world):
    old, new = world.spawn(Listener, (0, 0)), world.spawn(Listener, (0, 0))
    key, click = InputEvent(key=arcade.key.E), InputEvent(button=1, position=(3, 4))
    assert not world.send_input(key)
    new.greedy = True
    assert world.send_input(click)
    new.kill()
    assert not world.send_input(key)
    assert (old.heard, new.heard) == ([key, key], [key, click])
    assert (key.is_key_pressed(arcade.key.E), key.is_click(), click.is_click()) == (1, 0, 1)


def test_only_releases_arrive_during_a_dialogue(world):
    listener, release = world.spawn(Listener, (0, 0)), InputEvent(key=1, pressed=False)
    speaker(world, "Hush.")
    world.send_input(InputEvent(key=1))
    world.send_input(release)
    assert listener.heard == [release]


def test_an_error_in_input_stops_only_that_script(world):
    sound, broken = world.spawn(Listener, (0, 0)), world.spawn(Listener, (0, 0))
    broken.heard = None
    for _ in range(2):
        world.send_input(InputEvent(key=1))
    assert (len(sound.heard), len(world.errors)) == (2, 1)


# Sounds


def test_a_sound_plays_only_while_there_is_a_window(world, tmp_path, monkeypatch):
    (tmp_path / "ding.wav").write_bytes((BUNDLED_SOUNDS / "item.wav").read_bytes())
    volumes = []
    monkeypatch.setattr(arcade.Sound, "play", lambda _, volume: volumes.append(volume))
    for windows, world.volume in ([], 1), (["one"], 0.5), (["one"], 0):
        monkeypatch.setattr("pyglet.app.windows", windows)
        world.play_sound("ding.wav", 0.5)
    assert (volumes, world.errors) == ([0.25], [])


def test_every_bundled_sound_plays_with_or_without_a_device(world, monkeypatch):
    monkeypatch.setattr("pyglet.app.windows", ["one"])
    files = list(BUNDLED_SOUNDS.iterdir())
    for file in files:
        world.play_sound(file, volume=0.001)
    assert (len(files), world.errors) == (7, [])


@pytest.mark.parametrize("name", ["gone.wav", "damaged.wav", "."])
def test_a_sound_that_cant_be_read_is_reported_once(world, tmp_path, name):
    (tmp_path / "damaged.wav").write_bytes(b"RIFF nonsense")
    world.play_sound(name)
    world.play_sound(name)
    (error,) = world.errors
    assert str(error).startswith(f"{name}: can't be played")
