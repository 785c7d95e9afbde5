"""Enemy, Item, Exit and a Door's key."""

import pytest

from entities import Area, Enemy, Game, Item
from entities.inventory import parse
from levels import LevelError
from tests.entities.maps import Ref, make_world, run, send, thing, write_map
from tests.entities.test_interaction import read_all

HALL = """
    @...........
    ######.#####
    ............
    ............
"""
DARK = {"view_distance": 1}


def trail(unit, seconds):
    """The cells in which it stands still, in order."""
    cells = []
    for _ in range(round(seconds * 60)):
        unit.world.update(1 / 60)
        if unit.agent.is_navigation_finished() and cells[-1:] != [unit.cell]:
            cells.append(unit.cell)
    return cells


def log_of(enemy):
    log = []
    for name in "spotted", "lost_sight", "caught":
        getattr(enemy, name).connect(lambda *_, name=name: log.append(name))
    return log


@pytest.mark.parametrize(("shape", "order"), [("polyline", "abcbabc"), ("polygon", "abcabca")])
def test_an_enemy_walks_a_line_to_and_fro_and_a_polygon_round(tmp_path, shape, order):
    stops = {"a": (1, 2), "b": (3, 2), "c": (3, 3)}
    route = thing(2, "", (1, 2), line=[(3, 2), (3, 3)]).replace("polyline", shape)
    world = make_world(tmp_path, HALL, thing(1, "Enemy", (1, 2), "e", route=Ref(2)), route)
    assert trail(world.find("e"), 14)[:7] == [stops[name] for name in order]


def sentry(tmp_path, *things, **properties):
    """It stands at the end of the top corridor, and looks along it."""
    enemy = thing(1, "Enemy", (11, 0), "e", looks_at=Ref(100), **properties)
    world = make_world(tmp_path, HALL, enemy, *things)
    return world, world.units[0], world.find("e")


def test_an_enemy_sees_chases_and_catches(tmp_path):
    world, player, enemy = sentry(tmp_path, message="Try sneaking.")
    log = log_of(enemy)
    run(world, 2)
    assert (log, enemy.cell) == ([], (11, 0))
    send(player, (7, 0))
    run(world, 4)
    assert log == ["spotted", "caught"]
    assert world.ending == ("Caught!", "Try sneaking.", False)
    assert enemy.distance_to(player) < 1.2 * 32


def test_an_enemy_that_loses_sight_goes_back(tmp_path):
    world, player, enemy = sentry(tmp_path)
    log, calm = log_of(enemy), (enemy.view_color, enemy.agent.speed)
    send(player, (7, 0))
    while not enemy.is_chasing:
        world.update(1 / 60)
    send(player, (0, 3))
    run(world, 1.2)
    assert enemy.cell != (11, 0)
    assert enemy.view_color != calm[0]
    run(world, 12)
    assert (log, enemy.cell, world.ending) == (["spotted", "lost_sight"], (11, 0), None)
    assert (enemy.view_color, enemy.agent.speed, enemy.facing) == (*calm, (-1, 0))


@pytest.mark.parametrize("drawing", ["@#.", "@#\n#."], ids=["wall", "corner"])
def test_an_enemy_neither_sees_nor_grabs_through_a_wall(tmp_path, drawing):
    cell = (2, 0) if drawing == "@#." else (1, 1)
    world = make_world(tmp_path, drawing, thing(1, "Enemy", cell, "e", view_angle=360))
    run(world, 3)
    assert not (world.ending or world.find("e").is_chasing)


def test_an_enemy_notices_somebody_who_brushes_against_it(tmp_path):
    world, player, _ = sentry(tmp_path, **DARK)
    send(player, (9, 0))
    run(world, 3)
    assert not world.ending
    send(player, (10, 0))
    run(world, 1)
    assert world.ending


def test_being_caught_may_only_send_a_unit_back(tmp_path):
    world, player, enemy = sentry(tmp_path, thing(2, "", (0, 3)), sends_to=Ref(2), message="Out!")
    send(player, (8, 0))
    run(world, 8)
    assert (player.cell, enemy.cell, world.ending) == ((0, 3), (11, 0), None)
    assert list(world.messages) == ["Out!"]


def test_a_script_decides_what_a_catch_does(tmp_path):
    class Wasp(Enemy):
        stings = 0

        def catch(self, unit):
            self.stings += 1

    world = make_world(tmp_path, "@.", thing(1, "Wasp", (1, 0), "e"), scripts=[Wasp])
    run(world, 4)
    assert (world.find("e").stings, world.ending) == (2, None)


def test_nobody_is_caught_while_reading(tmp_path):
    world, player, enemy = sentry(tmp_path)
    send(player, (8, 0))
    while not enemy.is_chasing:
        world.update(1 / 60)
    player.ask("A long letter.")
    run(world, 10)
    assert not world.ending
    world.dialogue.choose()
    run(world, 3)
    assert world.ending


def test_items_are_picked_up_counted_and_shown(tmp_path):
    things = [
        thing(1, "Item", (2, 0), "Red key", message="A key!"),
        thing(2, "Item", (3, 0)),
        thing(3, "Item", (4, 0), "purse", kind="Coin", count=4),
        thing(4, "Item", (1, 1), "corner"),
    ]
    world = make_world(tmp_path, "......\n@.....", *things)
    assert world.status == ""
    for cell in (1, 0), (5, 0):  # the first step is diagonal, past an item's corner
        world.move_group(world.units, world.grid.to_world(cell), queued=True)
    run(world, 2)
    assert world.game.state["items"] == {"Red key": 1, "coin": 5}
    assert (world.status, list(world.messages)) == ("Red key, coin x5", ["A key!"])
    assert [prop.name for prop in world.props] == ["corner"]
    world.status = 7
    assert world.status == "7"
    world.status = None
    assert not world.inventory.remove("coin", 6)
    assert world.inventory.remove("red KEY")
    assert world.status == "coin x5"


def test_an_item_is_taken_once_and_only_by_the_player(tmp_path):
    other = thing(2, "Unit", (5, 0), "other", selectable=False)
    world = make_world(tmp_path, "@.....\n@.....", thing(1, "Item", (3, 0), size=(1, 2)), other)
    send(world.find("other"), (2, 0))
    run(world, 2)
    assert world.status == ""
    for unit in world.units[:2]:
        unit.position = world.grid.to_world((3, unit.cell[1]))
    run(world, 0.1)
    assert world.status == "coin"


def test_an_item_on_a_table_is_taken_by_clicking_it(tmp_path):
    world = make_world(tmp_path, "@..#", thing(1, "Item", (3, 0), "cup"))
    world.interact(world.units[0], world.interactive_at(world.grid.to_world((3, 0))))
    run(world, 2)
    assert world.status == "cup"


def test_an_item_finishes_speaking_and_a_save_meanwhile_doesnt_copy_it(tmp_path):
    class Letter(Item):
        async def _ready(self):
            await self.picked_up
            await self.ask("Dear sir,")
            await self.ask("Run.")

    game = Game(write_map(tmp_path, "@.", thing(1, "Letter", (0, 0), "letter")), [Letter])
    run(game, 1)
    game.save(tmp_path / "slot.json")
    assert read_all(game.world) == ["Dear sir,", "Run."]
    for played in game, Game.load(tmp_path / "slot.json", [Letter]):
        run(played, 0.1)
        assert (played.world.status, played.world.find("letter")) == ("letter", None)


def test_a_unit_that_starts_on_an_exit_hasnt_won(tmp_path):
    world = make_world(tmp_path, "@.", thing(1, "Exit", (0, 0)))
    for cell in (0, 0), (1, 0), (0, 0):
        assert not world.ending
        send(world.units[0], cell)
        run(world, 1)
    assert world.ending


def test_each_has_a_look_of_its_own(tmp_path):
    names = "key", "red key", "coin", "apple"
    things = [thing(id, "Item", (id, 0), name) for id, name in enumerate(names, 1)]
    things += [thing(5, "Exit", (5, 0)), thing(6, "Enemy", (6, 0))]
    things += [thing(7, "Unit", (7, 0), selectable=False)]
    things += [thing(8, "Door", (8, 0)), thing(9, "Door", (9, 0), key="key")]
    pictures = [
        entity.texture.image for entity in make_world(tmp_path, "@.........", *things).entities
    ]
    assert all(picture.getbbox() for picture in pictures)
    assert len({picture.tobytes() for picture in pictures}) == 10


@pytest.mark.parametrize("consumes", [False, True])
@pytest.mark.parametrize("click", ["door", "beyond"])
def test_a_locked_door_says_what_it_needs_and_opens_to_its_key(tmp_path, consumes, click):
    gate = thing(1, "Door", (5, 0), "gate", key="iron key", consumes_key=consumes)
    world = make_world(tmp_path, ".@......", gate, thing(2, "Item", (0, 0), "Iron Key"))
    unit, gate = world.units[0], world.find("gate")

    def try_the_door():
        world.interact(unit, gate) if click == "door" else send(unit, (7, 0))
        run(world, 2)

    try_the_door()
    assert world.interactive_at(gate.position) is gate
    assert (gate.is_open, list(world.messages)) == (False, ["Locked. You need: iron key."])
    send(unit, (0, 0))
    run(world, 2)
    try_the_door()
    assert (gate.is_open, world.status) == (True, "" if consumes else "Iron Key")
    assert world.interactive_at(gate.position) is None
    assert unit.cell == ((4, 0) if click == "door" else (7, 0))


def test_passing_a_locked_door_spends_no_key(tmp_path):
    gate = thing(1, "Door", (2, 1), "gate", key="key", consumes_key=True)
    world = make_world(tmp_path, "@....\n##.##", gate)
    world.inventory.add("key")
    send(world.units[0], (4, 0))
    run(world, 2)
    assert (world.find("gate").is_open, world.status) == (False, "key")


def test_an_exit_wins_once_the_player_has_what_it_needs(tmp_path):
    things = [
        thing(1, "Exit", (2, 0), needs="crown, 2 coin", message="Well done."),
        thing(2, "Item", (1, 0)),
        thing(3, "Item", (3, 0)),
        thing(4, "Item", (4, 0), "crown"),
    ]
    world = make_world(tmp_path, "@....", *things)
    send(world.units[0], (4, 0))
    run(world, 2)
    assert (world.ending, list(world.messages)) == (None, ["You still need: crown, coin."])
    send(world.units[0], (0, 0))
    run(world, 2)
    assert world.ending == ("You win!", "Well done.", True)


def test_a_list_of_needs_is_read_as_people_write_it():
    assert parse(" crown ,3 gold coin,, gem x2, crown") == {"crown": 2, "gold coin": 3, "gem": 2}


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        ("Item", "count", 0),
        ("Enemy", "pause", -1),
        ("Enemy", "sends_to", Ref(2)),
        ("Exit", "needs", Ref(1)),
    ],
)
def test_a_wrong_property_is_named(tmp_path, kind, name, value):
    things = thing(1, kind, (2, 0), **{name: value}), thing(2, "", (9, 9))
    (error,) = make_world(tmp_path, "@..", *things).errors
    assert f'property "{name}" is' in str(error)


def test_another_games_classes_of_these_names_still_open(tmp_path):
    things = [
        thing(1, "Enemy", (-4, 9), hp=3, speed="fast", route="north"),
        thing(2, "Item", (40, 0), count="lots", sound="gone.ogg", kind=7),
        thing(3, "Exit", (2, 0), size=(0, 0), needs=True, map="next.tmx"),
        thing(4, "Item", (3, 0), line=[(3, 0)]),
    ]
    world = make_world(tmp_path, "@.#......", *things)
    run(world, 1)
    assert len(world.entities) == 5
    assert all(isinstance(error, LevelError) for error in world.errors)


@pytest.mark.parametrize("name", ["Enemy", "Item", "Exit"])
def test_a_script_of_the_same_name_replaces_one(tmp_path, name):
    script = type(name, (Area,), {})
    world = make_world(tmp_path, "@..", thing(1, name, (1, 0), "it"), scripts=[script])
    send(world.units[0], (2, 0))
    run(world, 2)
    assert (type(world.find("it")), world.ending, world.status) == (script, None, "")


def game_in_progress(tmp_path):
    things = [
        thing(1, "Enemy", (1, 3), "e", route=Ref(2), **DARK),
        thing(2, "", (1, 3), line=[(5, 3), (10, 3)]),
        thing(3, "Item", (1, 0), "key"),
        thing(4, "Door", (4, 0), "gate", key="key", consumes_key=True),
        thing(5, "Item", (9, 0), "gem"),
        thing(6, "Exit", (11, 0), needs="gem"),
        thing(7, "", (3, 0), "back"),
    ]
    write_map(tmp_path, "...", thing(1, "", (0, 0), "in"), name="inn.tmx")
    game = Game(write_map(tmp_path, HALL, *things), budget_ms=None)
    send(game.world.units[0], (5, 0))
    run(game, 4.5)
    return game


@pytest.mark.parametrize("away", ["saved", "travelled", "both"])
def test_they_survive_saving_and_leaving(tmp_path, away):
    game = game_in_progress(tmp_path)
    place = game.world.find("e").position
    if away != "saved":
        game.travel("inn.tmx", "in")
        run(game, 3)
    if away != "travelled":
        game.save(tmp_path / "slot.json")
        game = Game.load(tmp_path / "slot.json", budget_ms=None)
    if away != "saved":
        game.travel("town.tmx", "back")
    world = game.world
    assert (world.find("key"), world.find("gate").is_open) == (None, True)
    assert world.find("e").position == pytest.approx(place)
    assert trail(world.find("e"), 6) == [(10, 3), (5, 3)]
    send(next(unit for unit in world.units if unit.selectable), (11, 0))
    run(game, 3)
    assert (world.ending.won, world.status, world.errors) == (True, "gem", [])


def test_a_chase_goes_on_after_loading_and_then_ends_as_usual(tmp_path):
    game = Game(sentry(tmp_path)[0].level.path, budget_ms=None)
    world, player, enemy = game.world, game.world.units[0], game.world.find("e")
    calm = enemy.view_color
    send(player, (7, 0))
    while enemy.cell == (11, 0):
        world.update(1 / 60)
    player.position = world.grid.to_world((0, 3))
    world.game.save(tmp_path / "slot.json")
    world = Game.load(tmp_path / "slot.json", budget_ms=None).world
    enemy = world.find("e")
    assert enemy.is_chasing
    run(world, 8)
    assert (enemy.cell, enemy.view_color, enemy.agent.speed) == ((11, 0), calm, 64)


def test_nobody_enters_again_when_a_game_is_loaded(tmp_path):
    things = [
        thing(1, "Area", (1, 0), "trap", size=(2, 1), message="Ouch."),
        thing(2, "Exit", (2, 0), needs="crown"),
        thing(3, "Door", (3, 0), key="key"),
    ]
    game = Game(write_map(tmp_path, "@...", *things), budget_ms=None)
    send(game.world.units[0], (2, 0))
    run(game, 1)
    assert len(game.world.messages) == 3
    game.save(tmp_path / "slot.json")
    game = Game.load(tmp_path / "slot.json")
    game.world.find("trap").entity_entered.connect(game.world.say)
    run(game, 1)
    assert not game.world.messages
    assert game.world.find("trap").get_overlapping_bodies() == [game.world.units[0]]


def test_a_plate_that_was_left_by_travel_lets_go_after_loading(tmp_path):
    plate = thing(1, "Area", (0, 0), opens=Ref(2), hold=True)
    things = plate, thing(2, "Door", (4, 0), "gate"), thing(3, "", (2, 0), "back")
    write_map(tmp_path, "@..", name="inn.tmx")
    game = Game(write_map(tmp_path, "@....", *things))
    run(game, 0.1)
    assert game.world.find("gate").is_open
    game.travel("inn.tmx")
    game.save(tmp_path / "slot.json")
    game = Game.load(tmp_path / "slot.json")
    game.travel("town.tmx", "back")
    run(game, 0.1)
    assert not game.world.find("gate").is_open


def test_a_game_may_keep_something_else_under_items(tmp_path):
    world = make_world(tmp_path, "@")
    world.game.state["items"] = ["sword"]
    assert world.status == ""
    with pytest.raises(TypeError, match="needs it to be a dict"):
        world.inventory.add("coin")


def test_a_key_is_tried_once_by_each_walk_that_ends_at_the_door(tmp_path):
    game = Game(write_map(tmp_path, "@....", thing(1, "Door", (2, 0), key="key")), budget_ms=None)
    send(game.world.units[0], (4, 0))
    run(game, 4)
    assert len(game.world.messages) == 1
    game.save(tmp_path / "slot.json")
    game.restore(tmp_path / "slot.json")
    run(game, 1)
    assert not game.world.messages
    game.world.inventory.add("key")  # while it stands on the doorstep
    send(game.world.units[0], (3, 0))
    run(game, 1)
    assert game.world.units[0].cell == (3, 0)


def test_a_key_that_lies_on_the_doorstep_opens_the_door(tmp_path):
    things = thing(1, "Door", (2, 0), key="key"), thing(2, "Item", (1, 0), "key")
    world = make_world(tmp_path, "@....", *things)
    send(world.units[0], (4, 0))
    run(world, 2)
    assert (world.units[0].cell, list(world.messages)) == ((4, 0), [])


@pytest.mark.parametrize(("count", "messages"), [(2, ["You still need: coins."]), (3, [])])
def test_an_exit_may_name_its_items_in_the_plural(tmp_path, count, messages):
    things = thing(1, "Item", (1, 0), count=count), thing(2, "Exit", (2, 0), needs="3 coins")
    world = make_world(tmp_path, "@..", *things)
    send(world.units[0], (2, 0))
    run(world, 1)
    assert (list(world.messages), bool(world.ending)) == (messages, not messages)
