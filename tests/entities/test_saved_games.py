import copy
import json
import math
import shutil
import sys
from collections import Counter
from enum import Enum, Flag
from pathlib import Path

import numpy as np
import pytest
from arcade.types import Color

from entities import Door, Entity, Game, SaveError, Unit, export, saved_source
from tests.entities.games import load_game, make_game, order, players, town_and_inn, where
from tests.entities.maps import FLAG, Ref, run, thing, write_map

STORED = Path(__file__).with_name("saves")


class Mood(Enum):
    CALM = 1
    CROSS = 2


class Sense(Flag):
    SEE = 1
    HEAR = 2


class Hero(Unit):
    health: int = export(3)

    def _ready(self):
        self.health, self.bag = 3, []
        self.world.game.state["gold"] = 0

    def _save(self):
        return self.bag

    def _load(self, data):
        self.bag = data


class Slime(Unit):
    selectable = False
    mood: Mood = export(Mood.CALM)
    senses: Sense = export(Sense.SEE)
    friend: Entity | None = export(None)


class Nest(Entity):
    def _ready(self):
        self.young = [self.world.spawn(Slime, self.position, name=name) for name in "abc"]


SCRIPTS = Hero, Slime, Nest


@pytest.fixture
def slot(tmp_path):
    return tmp_path / "saves" / "slot.json"


def again(game, slot):
    game.save(slot)
    return load_game(slot, *game.scripts)


def played_game(folder):
    """It has been to both maps, and uses every part of the format."""
    things = [
        thing(2, "Hero", (0, 0), "hero", gid=FLAG, speed=100),
        thing(3, "Nest", (1, 3), "nest"),
        thing(4, "Door", (3, 2), "gate"),
        thing(5, "Item", (1, 0), "coin"),
        thing(6, "Enemy", (6, 3), "guard", view_distance=1),
    ]
    inn = thing(2, "Door", (2, 0), "hatch", starts_open=True), thing(3, "Area", (3, 2), "bed")
    game = make_game(
        town_and_inn(folder, *things, inn=inn, town="\n".join(["......."] * 4)), *SCRIPTS
    )
    world, hero = game.world, game.world.find("hero")
    order(game, (2, 0))
    run(game, 1)
    hero.health, hero.bag, game.state["gold"] = 1, ["rope"], 12
    world.find("gate").open()
    world.find("a").kill()
    slime = world.find("b")
    slime.mood, slime.senses, slime.friend = Mood.CROSS, Sense.SEE | Sense.HEAR, hero
    world.grid.set_cost((2, 1), 5)
    world.grid.cut((0, 1), (1, 1), one_way=True)
    world.grid.link((0, 0), (5, 0), 2)
    game.travel("inn.tmx", "door")
    game.world.find("hatch").close()
    game.world.find("bed").visible = False
    game.world.spawn(Slime, game.world.grid.to_world((3, 0)), name="stray")
    game.world.aim = "Sleep"
    game.state["seen"] = {(1, 2): {"inn"}}
    order(game, (3, 1))
    order(game, (1, 2), queued=True)
    run(game, 0.5)
    return game


def check_played_game(game):
    world, (hero,) = game.world, players(game)
    assert (world.level.name, world.aim, game.time) == ("inn", "Sleep", pytest.approx(1.5))
    assert game.state == {"gold": 12, "items": {"coin": 1}, "seen": {(1, 2): {"inn"}}}
    assert (type(hero), hero.name, hero.health, hero.bag, hero.speed) == (
        Hero,
        "hero",
        1,
        ["rope"],
        100,
    )
    assert hero.texture.image.getpixel((31, 0)) == (0, 0, 255, 255)
    assert (world.find("hatch").is_open, world.find("bed").visible) == (False, False)
    assert (world.find("stray").cell, world.time) == ((3, 0), pytest.approx(0.5))
    assert (hero.cell, hero.queued_points) == ((2, 1), [world.grid.to_world((1, 2))])
    run(game, 3)
    assert hero.cell == (1, 2)

    game.travel("town.tmx", "inn door")
    world, slime = game.world, game.world.find("b")
    assert sorted(unit.name for unit in world.units) == ["b", "c", "guard", "hero"]
    assert [young.is_freed for young in world.find("nest").young] == [True, False, False]
    assert (slime.mood, slime.senses, slime.friend) == (Mood.CROSS, Sense.SEE | Sense.HEAR, hero)
    assert (world.find("gate").is_open, world.find("coin"), game.state["gold"]) == (True, None, 12)
    assert (world.grid.costs[1, 2], world.grid.cuts) == (5, [((0, 1), (1, 1))])
    assert world.grid.links == {((0, 0), (5, 0)): 2, ((5, 0), (0, 0)): 2}
    assert world.errors == []


@pytest.mark.parametrize("times", [0, 1, 3])
def test_a_loaded_game_is_the_one_that_was_saved(tmp_path, slot, times):
    game = played_game(tmp_path)
    for _ in range(times):
        game = again(game, slot)
    check_played_game(game)


def test_a_save_of_format_1_opens():
    """The files in `saves` must never be made again."""
    check_played_game(load_game(STORED / "version-1.json", *SCRIPTS))


def test_restore_turns_the_running_game_into_the_saved_one(tmp_path, slot):
    game, changes = played_game(tmp_path), []
    game.save(slot)
    game.restart()
    game.world.grid.set_blocked((2, 2))
    game.world_changed.connect(changes.append)
    game.restore(slot)
    assert [change.reason for change in changes] == ["restore"]
    check_played_game(game)
    assert game.world.grid.is_walkable((2, 2))


def test_values_keep_their_types(tmp_path, slot):
    game = make_game(write_map(tmp_path, "@"), Slime)
    game.state.update(
        plain=[None, True, 1, 2.0, "é\ud800", 10**30, -math.inf],
        kinds=[(1, (2,)), {3}, frozenset("a"), Counter(a=2), Color(1, 2, 3), Mood.CROSS],
        keys=[{1: 2}, {"$set": [1]}, {}],
        paths=[tmp_path / "a.png", Path("b")],
    )
    assert repr(again(game, slot).state) == repr(game.state)
    game.state["numpy"] = np.float32(0.5)
    assert again(game, slot).state["numpy"] == 0.5


def holding_itself():
    value = []
    value += [value, value]
    return value


@pytest.mark.parametrize("holder", ["state", "export", "_save"])
@pytest.mark.parametrize(
    "make", [object, lambda: math.nan, holding_itself, lambda: {1: print}, lambda: 10**5000]
)
def test_a_value_that_cannot_be_saved_is_named_and_the_old_file_stays(tmp_path, slot, holder, make):
    game = make_game(write_map(tmp_path, "..", thing(1, "Hero", (0, 0), "hero")), Hero)
    game.save(slot)
    before, hero = slot.read_bytes(), game.world.find("hero")
    if holder == "state":
        game.state["pet"], place = make(), r"state\['pet'\]"
    elif holder == "export":
        hero.health, place = make(), 'Hero "hero": health'
    else:
        hero.bag, place = make(), 'Hero "hero": _save'
    with pytest.raises(SaveError, match=place):
        game.save(slot)
    assert (slot.read_bytes(), list(slot.parent.iterdir())) == (before, [slot])


def test_other_saves_that_fail_say_why(tmp_path, slot):
    game = make_game(write_map(tmp_path, "..", thing(1, "Hero", (0, 0), "hero")), Hero)
    with pytest.raises(SaveError, match="can't be written"):
        game.save(tmp_path / "town.tmx" / "slot.json")
    slime = game.world.spawn(Slime, (48, 16))
    with pytest.raises(SaveError, match=r"Slime: .* add it to the game's scripts"):
        game.save(slot)
    slime.kill()
    del game.world.find("hero").bag
    with pytest.raises(SaveError, match=r"test_saved_games.py:\d+: AttributeError"):
        game.save(slot)
    assert not slot.exists()


def test_a_script_saves_once_the_frame_is_over(tmp_path, slot):
    class Shrine(Entity):
        def _process(self, delta):
            self.world.game.save(slot)
            self.world.game.save(tmp_path)
            self.queue_free()

    game = make_game(write_map(tmp_path, "@.", thing(1, "Shrine", (1, 0))), Shrine)
    game.update(0.1)
    assert [type(error) for error in game.world.errors] == [SaveError]
    assert not load_game(slot, Shrine).world.props


def test_ready_sees_the_saved_values_and_cannot_undo_them(tmp_path, slot):
    class Clock(Unit):
        ticks = 0
        rings: list[int] = export([])

        async def _ready(self):
            self.at_ready = self.ticks, list(self.rings), self.cell
            self.rings.append(0)
            self.diary = self.world.game.state.setdefault("diary", [])
            self.diary.append("began")
            self.world.grid.set_blocked((3, 0))
            self.add_to_group("new")
            self.world.aim = "Wait"
            while True:
                await self.wait(1)
                self.ticks += 1

        def _save(self):
            return self.ticks

        def _load(self, data):
            self.ticks = data

    game = make_game(write_map(tmp_path, "....", thing(1, "Clock", (0, 0))), Clock)
    order(game, (2, 0))
    run(game, 2)
    game.world.grid.set_blocked((3, 0), False)
    game.world.aim = "Go"
    players(game)[0].remove_from_group("new")
    players(game)[0].add_to_group("old")
    (clock,) = players(game := again(game, slot))
    run(game, 1)
    assert (clock.at_ready, clock.ticks, clock.rings) == ((2, [0], (0, 0)), 3, [0])
    assert (clock.cell, clock.is_in_group("new"), clock.is_in_group("old")) == ((2, 0), False, True)
    assert (game.state, game.world.aim) == ({"diary": ["began"]}, "Go")
    assert clock.diary is game.state["diary"]
    assert game.world.grid.costs.all()


def test_waves_go_on_from_the_one_that_was_saved(tmp_path, slot):
    class Waves(Entity):
        async def _ready(self):
            for name in "abc":
                await self.world.spawn(Slime, self.position, name=name).freed
            self.world.end("Won", won=True)

    game = make_game(write_map(tmp_path, "@..", thing(1, "Waves", (2, 0))), Waves, Slime)
    game.world.find("a").kill()
    for name in "bc":
        game = again(game, slot)
        assert [unit.name for unit in game.world.units] == ["", name]
        game.world.find(name).kill()
    assert again(game, slot).world.ending == ("Won", "", True)


def test_waves_that_count_themselves_go_on_too(tmp_path, slot):
    class Waves(Entity):
        to_come: int = export(3)

        async def _ready(self):
            while self.to_come:
                await self.world.spawn(Slime, self.position).freed
                self.to_come -= 1
            self.world.end("Won", won=True)

    game = make_game(write_map(tmp_path, "@..", thing(1, "Waves", (2, 0))), Waves, Slime)
    for _ in range(3):
        game = again(game, slot)
        _, slime = game.world.units
        assert game.world.ending is None
        slime.kill()
    assert game.world.ending


@pytest.mark.parametrize("hook", ["__init__", "_enter_world", "_ready"])
def test_what_any_starting_hook_spawns_is_not_doubled(tmp_path, slot, hook):
    def start(self):
        self.young = self.world.spawn(Nest, (80, 16))

    scripts = type("Tree", (Entity,), {hook: start}), Nest, Slime
    game = make_game(
        write_map(tmp_path, "@....\n.....", thing(1, "Tree", (2, 0), "tree")), *scripts
    )
    game.world.find("a").kill()
    world = again(again(game, slot), slot).world
    assert sorted(entity.name for entity in world.entities) == ["", "", "b", "c", "tree"]
    assert hook == "__init__" or not world.find("tree").young.is_freed


def test_a_hero_that_a_script_spawned_is_not_doubled_at_home(tmp_path, slot):
    class Start(Entity):
        def _ready(self):
            self.hero = self.world.spawn(Hero, self.position)

    start = thing(2, "Start", (0, 0), "player start")
    game = make_game(town_and_inn(tmp_path, start, town="....."), Start, Hero)
    game.travel("inn.tmx")
    game = again(game, slot)
    game.travel("town.tmx")
    assert players(game) == [game.world.find("player start").hero]


def test_default_units_and_a_walk_to_use_something_are_saved(tmp_path, slot):
    game = make_game(write_map(tmp_path, "." * 12, thing(1, "Area", (11, 0), "sign", says="Hi")))
    game.world.interact(max(players(game), key=lambda unit: unit.cell), game.world.find("sign"))
    run(game := again(game, slot), 3)
    assert (len(players(game)), game.world.dialogue.text) == (4, "Hi")


# After the designer's changes


def test_added_moved_and_deleted_objects(tmp_path, slot):
    before = [
        thing(1, "Door", (2, 0), "gate", starts_open=True),
        thing(2, "Slime", (3, 1), "deleted"),
        thing(3, "Item", (4, 0), "moved"),
        thing(4, "Portal", (0, 1), target=Ref(3)),
        thing(5, "Item", (1, 1), "taken"),
        thing(6, "Nest", (5, 1)),
    ]
    game = make_game(write_map(tmp_path, "@.....\n......", *before), *SCRIPTS)
    game.world.find("gate").close()
    for name in "taken", "a", "b", "c":
        game.world.find(name).kill()
    game.save(slot)
    after = [
        thing(1, "Door", (3, 0), "gate", starts_open=True),
        thing(3, "Item", (5, 0), "moved", count=4),
        before[3],
        thing(5, "Item", (2, 1), "taken"),
        thing(7, "Nest", (4, 2)),
    ]
    write_map(tmp_path, "@.....\n......\n......", *after)
    game = load_game(slot, *SCRIPTS)
    world = game.world
    assert sorted(filter(None, (e.name for e in world.entities))) == [
        "a",
        "b",
        "c",
        "gate",
        "moved",
    ]
    assert np.argwhere(world.grid.costs == 0).tolist() == [[0, 3]]
    assert (world.find("moved").cell, world.find("moved").count) == ((5, 0), 4)
    assert set(world.grid.links) == {((0, 1), (5, 0)), ((5, 0), (0, 1))}
    assert (where(game), world.errors) == (("town", (0, 0)), [])


@pytest.mark.parametrize("drawing", ["@@.##\n...##", "@@\n..", "@@..#\n....."])
def test_nobody_ends_in_a_new_wall_or_off_a_smaller_map(tmp_path, slot, drawing):
    game = make_game(write_map(tmp_path, "@@...\n....."))
    game.world.grid.set_cost((4, 0), 2)
    order(game, (4, 0))
    run(game, 3)
    game.save(slot)
    write_map(tmp_path, drawing)
    _, *cells = where(load_game(slot))
    assert len(set(cells)) == 2
    assert all(drawing.split()[y][x] != "#" for x, y in cells)


@pytest.mark.parametrize("away", [False, True])
def test_the_hero_outlives_a_deleted_spawn_point(tmp_path, slot, away):
    game = make_game(town_and_inn(tmp_path, thing(2, "Hero", (0, 0)), town="....."), Hero)
    players(game)[0].bag.append("rope")
    if away:
        game.travel("inn.tmx")
    game.save(slot)
    town_and_inn(tmp_path, thing(3, "Hero", (1, 0)), town=".....")
    game = load_game(slot, Hero)
    game.travel("town.tmx")
    assert [hero.bag for hero in players(game)] == [["rope"]]


def test_a_class_may_go_with_its_objects_but_is_otherwise_needed(tmp_path, slot):
    make_game(write_map(tmp_path, "@.", thing(1, "Slime", (1, 0))), Slime).save(slot)
    with pytest.raises(SaveError, match="\"Slime\", which isn't among the game's scripts"):
        load_game(slot)
    write_map(tmp_path, "@.")
    assert len(load_game(slot).world.units) == 1


def test_a_unit_in_a_doorway_and_a_spawned_door(tmp_path, slot):
    game = make_game(write_map(tmp_path, "@....", thing(1, "Door", (2, 0), "gate")))
    game.world.spawn(Door, game.world.grid.to_world((4, 0)), name="new")
    game.world.find("gate").open()
    order(game, (2, 0))
    run(game, 1)
    game = again(game, slot)
    assert (where(game), game.world.grid.costs.tolist()) == (("town", (2, 0)), [[1, 1, 1, 1, 0]])


# After the game has moved


def test_the_save_moves_with_the_game_or_without_it(tmp_path):
    (old := tmp_path / "old").mkdir()
    played_game(old).save(old / "slot.json")
    elsewhere = shutil.copy(old / "slot.json", tmp_path)
    check_played_game(load_game(elsewhere, *SCRIPTS))
    new = old.rename(tmp_path / "new")
    check_played_game(load_game(new / "slot.json", *SCRIPTS))
    with pytest.raises(SaveError, match=r'its map "town\.tmx" is gone'):
        load_game(elsewhere, *SCRIPTS)
    check_played_game(load_game(elsewhere, *SCRIPTS, source=new / "town.tmx"))


def test_a_program_that_unpacks_somewhere_new_finds_its_own_maps(tmp_path, slot, monkeypatch):
    (first := tmp_path / "first" / "maps").mkdir(parents=True)
    monkeypatch.setattr(sys.modules["__main__"], "__file__", str(first.parent / "main.py"))
    played_game(first).save(slot)
    second = shutil.copytree(first.parent, tmp_path / "second")
    monkeypatch.setattr(sys.modules["__main__"], "__file__", str(second / "main.py"))
    assert saved_source(slot) == second / "maps" / "town.tmx"


def edited(slot, change):
    document = json.loads(slot.read_bytes())
    del document["checksum"]
    change(document)
    slot.write_text(json.dumps(document))


def test_a_bundled_level_is_found_wherever_it_is_installed(slot):
    Game("maze").save(slot)
    gone = dict.fromkeys(["from_program", "from_save", "from_working_folder"], "x/maze.tmx")
    gone["absolute"] = "/x/maze.tmx"
    edited(slot, lambda document: document["game"]["source"].update(gone))
    assert Game.load(slot).world.level.is_bundled


# Damage


def test_a_file_that_an_editor_has_laid_out_again_loads(tmp_path, slot):
    played_game(tmp_path).save(slot)
    text = json.dumps(json.loads(slot.read_bytes()), indent=2).replace("\n", "\r\n")
    slot.write_bytes(text.encode("utf-8-sig"))
    check_played_game(load_game(slot, *SCRIPTS))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda slot: slot.unlink(), "no such file"),
        (lambda slot: slot.write_bytes(b""), "damaged"),
        (lambda slot: slot.write_bytes(slot.read_bytes()[:-9]), "damaged"),
        (lambda slot: slot.write_bytes(bytes(range(256))), "damaged"),
        (lambda slot: slot.write_text("[" * 100_000), "damaged"),
        (lambda slot: slot.write_text("9" * 100_000), "damaged"),
        (lambda slot: slot.write_text('{"width": 3}'), "isn't a saved game"),
        (lambda slot: slot.write_text(slot.read_text().replace("rope", "ripe")), "has changed"),
        (lambda slot: edited(slot, lambda d: d.update(version=3, game=0)), "newer version"),
        (lambda slot: edited(slot, lambda d: d["game"].update(time="1")), "time must be a number"),
        (lambda slot: (slot.parents[1] / "inn.tmx").unlink(), 'its map "inn.tmx" is gone'),
        (lambda slot: (slot.parents[1] / "inn.tmx").write_text("<"), "inn.tmx: not a whole"),
    ],
)
def test_a_save_that_cannot_be_loaded_leaves_the_game_running(tmp_path, slot, damage, message):
    game = played_game(tmp_path)
    game.save(slot)
    damage(slot)
    for load in game.restore, lambda slot: load_game(slot, *SCRIPTS):
        with pytest.raises(SaveError, match=message) as raised:
            load(slot)
        assert str(raised.value).startswith(str(slot))
    check_played_game(game)


def places_in(node, place=()):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield (*place, key)
        yield from places_in(node[key], (*place, key))


DEEP = json.loads("[" * 200 + "]" * 200)
WRONG = [None, True, -1, 0, 2**31 - 1, 10**40, 1e99, math.nan, "", "\0", "x" * 5000, [], [[]], {}]
WRONG += [{"$set": [[]]}, {"$entity": [1]}, {"$enum": ["os.system", 1]}, {"$color": [9]}, DEEP]


def test_no_wrong_value_anywhere_does_worse_than_a_save_error(tmp_path, slot, share=16):
    """Without its checksum, a file may load. Then it must play."""
    game = played_game(tmp_path)
    game.save(slot)
    whole = json.loads(slot.read_bytes())
    del whole["checksum"]
    cases = [(place, value) for place in places_in(whole) for value in WRONG]
    outcomes = Counter()
    for (*parents, key), value in cases[::share]:
        node = document = copy.deepcopy(whole)
        for parent in parents:
            node = node[parent]
        node[key] = value
        slot.write_text(json.dumps(document))
        world = game.world
        try:
            game.restore(slot)
        except SaveError:
            assert game.world is world
            outcomes["refused"] += 1
            continue
        game.update(0.1)
        game.travel("town.tmx", "inn door")
        game.update(0.1)
        outcomes["loaded"] += 1
    assert outcomes["refused"] > outcomes["loaded"] > 0


def test_a_character_who_had_not_moved_goes_where_the_designer_moves_it(tmp_path, slot):
    def draw(row):
        people = [thing(i, "Unit", (i, row), str(i), selectable=i == 1) for i in (1, 2, 3)]
        return write_map(tmp_path, ".....\n.....", *people)

    game = make_game(draw(0))
    order(game, (4, 0), [game.world.find("3")])
    run(game, 1)
    for _ in range(2):
        game.save(slot)
        game.restore(slot)
    draw(1)
    assert [unit.cell for unit in load_game(slot).world.units] == [(1, 0), (2, 1), (4, 0)]


def test_a_plain_entity_that_was_spawned_is_saved(tmp_path, slot):
    game = make_game(write_map(tmp_path, "@.."))
    game.world.spawn(Entity, (80, 16), name="sign", says="Keep out")
    game.save(slot)
    sign = load_game(slot).world.find("sign")
    assert (type(sign), sign.cell, sign.says) == (Entity, (2, 0), "Keep out")
