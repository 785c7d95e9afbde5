import pytest

from entities import Area, Entity, Game, InputEvent, SaveError, Unit, export
from levels import LevelEditor, LevelError, load_level
from tests.entities.games import load_game, make_game, order, players, town_and_inn, where
from tests.entities.maps import FLAG, Ref, make_world, run, send, thing, write_map


def test_a_paused_game_plans_but_stands_still(tmp_path):
    game = make_game(write_map(tmp_path, "@...."))
    game.paused = True
    order(game, (4, 0))
    run(game, 2)
    assert (where(game), game.time, len(players(game)[0].agent.path)) == (("town", (0, 0)), 0, 5)
    game.paused = False
    run(game, 2)
    assert (where(game), game.time) == (("town", (4, 0)), pytest.approx(2))


def test_a_world_made_alone_has_state_and_says_why_it_cannot_travel(tmp_path):
    world = make_world(tmp_path, "@..", thing(1, "Portal", (2, 0), map="town.tmx"))
    world.game.state["gold"] = 1
    send(world.units[0], (2, 0))
    run(world, 2)
    (error,) = world.errors
    assert "play it with a Game" in str(error)
    with pytest.raises(SaveError, match="play it with a Game"):
        world.game.save(tmp_path / "slot.json")


def test_a_portal_leads_there_and_back_without_bouncing(tmp_path):
    game, changes = make_game(town_and_inn(tmp_path)), []
    game.world_changed.connect(changes.append)
    (hero,) = players(game)
    order(game, (4, 0))
    run(game, 5)
    assert where(game) == ("inn", (0, 1))
    order(game, (0, 1))  # where it stands
    run(game, 5)
    assert (where(game), players(game)) == (("town", (4, 0)), [hero])
    assert changes == [("travel", {hero: hero}, None)] * 2


def test_the_whole_party_goes_and_nobody_else(tmp_path):
    baker = thing(2, "Unit", (2, 2), "baker", selectable=False)
    game = make_game(town_and_inn(tmp_path, baker, town="@....\n@....\n@...."))
    send(game.world.find("baker"), (4, 0))
    run(game, 2)
    assert where(game)[0] == "town"
    order(game, (4, 0), players(game)[:1])
    game.world.find("baker").position = game.world.grid.to_world((2, 2))
    run(game, 3)
    name, *cells = where(game)
    assert (name, len(set(cells)), len(game.world.units)) == ("inn", 3, 3)


def test_passing_over_a_portal_or_being_pushed_onto_it_does_nothing(tmp_path):
    town = "######\n@@....\n####.#"
    write_map(tmp_path, "..", name="inn.tmx")
    portals = [
        thing(i, "Portal", cell, map="inn.tmx") for i, cell in enumerate([(2, 1), (4, 2)], 1)
    ]
    game = make_game(write_map(tmp_path, town, *portals))
    first, second = players(game)
    order(game, (3, 1), [second])
    run(game, 2)
    order(game, (5, 1), [first])
    visited = set()
    for _ in range(300):
        game.update(1 / 60)
        visited.add(second.cell)
    assert (4, 2) in visited
    assert (where(game)[0], first.cell) == ("town", (5, 1))


def test_a_group_that_gathers_beside_a_portal_stays(tmp_path):
    game = make_game(town_and_inn(tmp_path, town="@@@..\n@@@##\n#####"))
    order(game, (3, 0))
    run(game, 4)
    name, *cells = where(game)
    assert (name, (4, 0) in cells) == ("town", True)


@pytest.mark.parametrize(
    ("town", "click", "door", "arrives"),
    [
        ("@...#", (4, 0), False, "inn"),
        ("@....#", (5, 0), False, "inn"),
        ("@....", (9, 0), False, "inn"),
        ("@....", (4, 0), True, "town"),
        ("@...#", (4, 0), True, "town"),
        ("@.#..", (4, 0), False, "town"),
        ("@....#.", (6, 0), False, "town"),
        ("@...#", (3, 0), False, "town"),
    ],
)
def test_a_doorway_in_or_before_a_wall(tmp_path, town, click, door, arrives):
    game = make_game(town_and_inn(tmp_path, *[thing(2, "Door", (4, 0))] * door, town=town))
    order(game, click)
    run(game, 3)
    assert where(game)[0] == arrives


@pytest.mark.parametrize(
    ("properties", "message"),
    [
        ({"map": "gone.tmx"}, "gone.tmx: no such file"),
        ({"map": "inn.tmx", "entry": "Dor"}, 'no object called "Dor" to arrive at; did you mean'),
        ({"map": "tiles.tsx"}, "not a Tiled map"),
        ({"map": "x" * 5000}, "no such file"),
        ({"map": "solid.tmx"}, "no room"),
        ({"map": "wrong.tmx"}, '"speed" is "fast"'),
    ],
)
def test_a_broken_portal_is_reported_once_and_the_game_goes_on(tmp_path, properties, message):
    write_map(tmp_path, "##", name="solid.tmx")
    write_map(tmp_path, "..", thing(1, "Unit", (0, 0), speed="fast"), name="wrong.tmx")
    game = make_game(town_and_inn(tmp_path, thing(2, "Portal", (2, 2), **properties)))
    order(game, (2, 2))
    run(game, 3)
    order(game, (0, 0))
    run(game, 3)
    (error,) = game.world.errors
    assert message in str(error)
    assert where(game) == ("town", (0, 0))


def test_travel_raises_for_a_missing_entry_and_finds_a_map_however_it_is_spelt(tmp_path):
    game = make_game(town_and_inn(tmp_path))
    with pytest.raises(LevelError, match="cellar"):
        game.travel("inn.tmx", "cellar")
    town = game.world
    game.travel("inn.tmx", "door")
    game.travel(f"..\\{tmp_path.name}\\town.tmx", "inn door")
    assert game.world is town
    game.travel("town.tmx")
    assert where(game) == ("town", (0, 0))


def test_with_no_entry_a_portal_leads_to_the_one_back(tmp_path):
    game = make_game(town_and_inn(tmp_path, thing(2, "Portal", (2, 2), "hatch", map="inn.tmx")))
    game.world.interact(players(game)[0], game.world.find("hatch"))
    run(game, 2)
    assert where(game) == ("inn", (0, 1))


def test_a_map_is_as_it_was_left(tmp_path):
    class Bomb(Entity):
        async def _ready(self):
            self.hero = self.world.units[0]
            await self.wait(2)
            self.world.game.state["hit"] = self.hero

    things = (
        thing(2, "Bomb", (1, 1)),
        thing(3, "Door", (2, 2), "gate"),
        thing(4, "Area", (3, 2), "x"),
    )
    game = make_game(town_and_inn(tmp_path, *things), Bomb)
    game.world.find("gate").open()
    game.world.find("x").queue_free()
    run(game, 1)
    game.travel("inn.tmx", "door")
    run(game, 5)
    game.travel("town.tmx", "inn door")
    run(game, 0.9)
    assert (game.world.find("gate").is_open, game.world.find("x"), game.state) == (True, None, {})
    run(game, 0.2)
    assert game.state == {"hit": players(game)[0]}
    assert (game.time, game.world.time) == pytest.approx((7.1, 2.1))


def test_a_traveller_is_the_same_unit_and_its_script_runs_on(tmp_path):
    log = []

    class Hero(Unit):
        health: int = export(3)

        async def _ready(self):
            self.coins = 0
            self.add_to_group("heroes")
            self.agent.target_reached.connect(lambda: log.append("there"))
            await self.wait(2)
            log.append(round(self.world.game.time, 1))

        def _process(self, delta):
            self.seen_in = self.world.level.name

        def _input(self, event):
            return True

    hero = thing(2, "Hero", (0, 0), "hero", gid=FLAG, health=5)
    game = make_game(town_and_inn(tmp_path, hero, town="....."), Hero)
    town, hero = game.world, game.world.find("hero")
    hero.coins, texture = 7, hero.texture
    run(game, 1)
    game.travel("inn.tmx", "door")
    order(game, (1, 1))
    run(game, 2)
    assert (hero.coins, hero.health, hero.texture, hero.seen_in) == (7, 5, texture, "inn")
    assert (log, game.world.get_nodes_in_group("heroes")) == (["there", 2], [hero])
    assert game.world.send_input(InputEvent(key=1))
    assert (town.service.agents, town.get_nodes_in_group("heroes"), town.errors) == ([], [], [])


def test_a_maps_own_spawn_point_gives_way_but_a_companion_does_not(tmp_path):
    class Dog(Unit): ...

    inn = thing(2, "spawn", (3, 2)), thing(3, "Dog", (3, 0))
    game = make_game(town_and_inn(tmp_path, inn=inn), Dog)
    game.travel("inn.tmx")
    assert where(game) == ("inn", (3, 0), (3, 2))


def test_a_party_does_not_spill_past_a_closed_door(tmp_path):
    write_map(
        tmp_path,
        "...#\n#.##\n....",
        thing(1, "", (1, 0), "in"),
        thing(2, "Door", (1, 1)),
        name="inn.tmx",
    )
    game = make_game(write_map(tmp_path, "@@@"))
    game.travel("inn.tmx", "in")
    assert sorted(where(game)[1:]) == [(0, 0), (1, 0), (2, 0)]


@pytest.mark.parametrize("caller", ["_ready", "_process", "area", "agent", "input", "dialogue"])
def test_travel_is_safe_from_anywhere(tmp_path, caller):
    def go(*_):
        game.travel("inn.tmx", "door")
        game.travel("town.tmx")  # the first counts

    class Guide(Entity):
        async def _ready(self):
            if caller == "_ready":
                self.world.game.travel("inn.tmx", "door")
            if caller == "dialogue":
                await self.ask("Ready?")
                go()
                await self.ask("Here we are.")

        def _process(self, delta):
            if caller == "_process":
                go()

        def _input(self, event):
            go()

    game = make_game(town_and_inn(tmp_path, thing(2, "Guide", (0, 2))), Guide)
    if caller == "area":
        game.world.spawn(Area, game.world.grid.to_world((1, 0))).body_entered.connect(go)
    elif caller == "agent":
        players(game)[0].agent.target_reached.connect(go)
    elif caller == "input":
        game.world.send_input(InputEvent(key=1))
    elif caller == "dialogue":
        game.world.dialogue.choose()
    order(game, (2, 0))
    run(game, 2)
    assert (where(game), game.world.errors) == (("inn", (0, 1)), [])
    assert bool(game.world.dialogue) == (caller == "dialogue")


def test_two_maps_that_pass_the_player_back_and_forth_do_not_hang(tmp_path):
    game, names = make_game(town_and_inn(tmp_path)), []

    def bounce(_):
        names.append(game.world.level.name)
        game.travel("town.tmx" if names[-1] == "inn" else "inn.tmx")

    game.world_changed.connect(bounce)
    game.travel("inn.tmx")
    game.update(0.1)
    assert names == ["inn", "town", "inn"]


def test_the_lines_on_screen_go_along(tmp_path):
    game = make_game(town_and_inn(tmp_path))
    game.world.aim, game.world.status = "Sleep", "Tired"
    game.world.say("Good night")
    game.travel("inn.tmx")
    assert (game.world.aim, game.world.status, *game.world.messages) == (
        "Sleep",
        "Tired",
        "Good night",
    )


def test_a_reload_keeps_travellers_and_gives_every_map_the_new_scripts(tmp_path):
    def version(number):
        return [type(name, (Unit,), {"version": number}) for name in ("Hero", "Cat")]

    things = thing(2, "Hero", (0, 0), gid=FLAG), thing(3, "Cat", (2, 0), "cat", selectable=False)
    door = thing(4, "Door", (3, 0), "gate")
    game = make_game(town_and_inn(tmp_path, *things, door, town="....."), *version(1))
    game.world.find("gate").open()
    game.state["gold"] = 2
    game.travel("inn.tmx", "door")
    order(game, (3, 1))
    (old,) = players(game)
    write_map(tmp_path, ".....\n.....", thing(9, "spawn", (0, 0)), name="inn.tmx")
    game.reload(version(2))
    run(game, 2)
    (hero,) = players(game)
    assert (game.world.successors, hero.version, hero.cell) == ({old: hero}, 2, (3, 1))
    assert (hero.texture.image, game.world.grid.width) == (old.texture.image, 5)
    game.travel("town.tmx", "inn door")
    game.reload()
    assert (game.world.find("cat").version, len(players(game)), game.state) == (2, 1, {"gold": 2})


def test_a_unit_that_the_game_spawned_keeps_its_picture_through_a_reload(tmp_path):
    game = make_game(write_map(tmp_path, "@..", thing(1, "Area", (2, 0), "flag", gid=FLAG)))
    wizard, pole = (game.world.spawn(Unit, (48, 16), look="wizard", speed=9) for _ in range(2))
    frames, pole.texture = wizard.sprite_frames, (flag := game.world.find("flag").texture)
    game.reload()
    run(game, 0.5)
    wizard, pole = (game.world.successors[unit] for unit in (wizard, pole))
    assert (wizard.sprite_frames, wizard.speed, pole.texture) == (frames, 9, flag)


def test_a_failed_reload_changes_nothing(tmp_path):
    game = make_game(file := write_map(tmp_path, "@.."))
    world = game.world
    file.write_text("<map")
    with pytest.raises(LevelError):
        game.reload()
    order(game, (2, 0))
    run(game, 1)
    assert (game.world, where(game)) == (world, ("town", (2, 0)))


def test_it_plays_an_editors_level_and_restarts_it_clean(tmp_path):
    editor = LevelEditor.new(tmp_path / "new.tmx", 6, 4, like="village")
    editor.add_spawn((1, 1))
    game = Game(editor.level)
    game.world.grid.set_blocked((3, 3))
    game.state["gold"] = 1
    editor.set_blocked((4, 0), True)
    editor.add_spawn((2, 1))
    game.restart()
    assert (game.world.level, where(game), game.state) == (
        editor.level,
        ("new", (1, 1), (2, 1)),
        {},
    )
    assert [game.world.grid.is_walkable(cell) for cell in ((3, 3), (4, 0))] == [True, False]
    editor.save(tmp_path / "renamed.tmx")
    game.reload()
    game.save(tmp_path / "slot.json")
    assert where(load_game(tmp_path / "slot.json")) == ("renamed", (1, 1), (2, 1))


def test_open_level_reads_every_map(tmp_path):
    opened = []
    game = make_game(
        town_and_inn(tmp_path), open_level=lambda p: opened.append(p.stem) or load_level(p)
    )
    game.travel("inn.tmx")
    assert opened == ["town", "inn"]


def test_a_portal_within_a_map_still_links(tmp_path):
    game = make_game(
        write_map(tmp_path, "@#.", thing(1, "Portal", (0, 0), target=Ref(2)), thing(2, "", (2, 0)))
    )
    order(game, (2, 0))
    run(game, 1)
    assert where(game) == ("town", (2, 0))


@pytest.mark.parametrize(("given", "speeds"), [({}, [80, 80, 160]), ({"speed": 160}, [160] * 3)])
def test_the_default_speed_is_in_cells_on_every_map(tmp_path, given, speeds):
    inn = write_map(tmp_path, "....", name="inn.tmx")
    inn.write_text(inn.read_text().replace('"32"', '"16"'))
    game = make_game(write_map(tmp_path, "....", thing(1, "Unit", (0, 0), **given)))
    game.travel("inn.tmx")
    seen = [players(game)[0].agent.speed]
    game.save(tmp_path / "slot.json")
    game.restore(tmp_path / "slot.json")
    seen.append(players(game)[0].agent.speed)
    game.travel("town.tmx")
    assert [*seen, players(game)[0].agent.speed] == speeds
