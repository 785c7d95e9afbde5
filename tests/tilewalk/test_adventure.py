"""The bundled adventure can be won by doing what it says, however clumsily, and in any order."""

import pytest
from arcade import key

from entities import Enemy, Game, Item, load_scripts
from levels import check_maps, load_level, locate
from pathing import find_path
from tests.tilewalk.adventurer import Adventurer, Clicker

WORLD = locate("adventure")
MAPS = sorted(WORLD.with_suffix("").glob("*.tmx"))
SCRIPTS = load_scripts(WORLD.with_suffix(".py"))


def begin(seed=0, dawdle=0.0, kind=Adventurer):
    player = kind(Game("adventure", SCRIPTS, budget_ms=None), seed, dawdle)
    player.wait(0.1)
    return player


def holds(player, item):
    return lambda: player.world.inventory.count(item)


def test_it_is_played_to_the_end_by_clicks_with_a_save_and_a_load_halfway(play):
    player = Clicker(play("adventure"))
    player.play(until=lambda: player.place == "crypt")
    player.player.press(key.F5)
    aim, place = player.world.aim, player.hero.position
    player.play(until=holds(player, "gold key"))

    player = Clicker(play("adventure"))
    player.player.press(key.F9)
    assert (player.place, player.world.aim, player.hero.position) == ("crypt", aim, place)
    assert player.world.inventory.count("iron key")
    assert not player.world.inventory.count("gold key")
    player.play()
    assert player.world.ending.won


@pytest.mark.parametrize("seed", range(4))
def test_a_player_who_dawdles_and_never_looks_out_for_enemies_wins(seed):
    player = begin(seed, dawdle=3)
    player.play(seconds=600)
    assert player.world.ending.won


@pytest.mark.parametrize("name", ["thistledown", "mill", "woods", "crypt", "cistern"])
def test_being_caught_costs_only_a_short_walk(name):
    player = begin()
    player.play(until=lambda: player.place == name)
    player.world.inventory.add("coin")
    enemies = [unit for unit in player.world.units if isinstance(unit, Enemy)]
    assert enemies
    for enemy in enemies:
        assert enemy.chase_speed < 0.75 * player.hero.speed
        items, catches = str(player.world.inventory), player.catches
        player.hero.stop()
        player.hero.position = enemy.position
        for _ in range(800):  # at worst, it has to come round again
            player.wait(0.05)
            if player.catches > catches:
                break
        assert player.hero.position in [other.sends_to for other in enemies]
        assert str(player.world.inventory) == items
        catches = player.catches
        player.wait(25)
        assert player.catches == catches, "the place to which it sends the hero isn't safe"
    player.play()
    assert player.world.ending.won


@pytest.mark.parametrize("seed", range(3))
def test_the_aim_leads_on_after_any_wandering(seed):
    player = begin(seed)
    for _ in range(40):
        things = [thing for thing in player.world.entities if not isinstance(thing, Enemy)]
        player.visit(player.random.choice(things))
        player.follow_the_aim()
        if player.world.ending:
            break
    player.play(seconds=2000)
    assert player.world.ending.won


def test_a_game_that_is_saved_and_loaded_at_any_line_of_talk_can_be_won(tmp_path):
    class Interrupted(Adventurer):
        def answer(self, dialogue):
            if self.read.count(dialogue.text) == 1:
                self.game.save(tmp_path / "save.json")
                self.game.restore(tmp_path / "save.json")
            else:
                super().answer(dialogue)

    player = begin(kind=Interrupted)
    player.play()
    assert player.world.ending.won


def test_a_king_who_is_invited_comes_to_the_fair():
    class Inviting(Adventurer):
        def answer(self, dialogue):
            dialogue.choose(2 if "A bell." in dialogue.choices else 0)

    player = begin(kind=Inviting)
    player.play(until=holds(player, "bell"))
    assert not player.world.find("The Barrow King")
    player.play()
    assert player.world.find("The King")
    assert "dances" in player.world.ending.detail


def test_the_bell_can_be_carried_home_the_long_way():
    player = begin()
    player.play(until=holds(player, "bell"))
    player.visit("to cistern")
    player.play()
    assert player.world.ending.won
    assert any("road west" in aim for aim in player.aims)


def test_the_ending_remembers_the_boots_the_kitten_and_the_lullaby():
    class Thorough(Adventurer):
        def answer(self, dialogue):
            dialogue.choose(0 if "boots" in dialogue.text else max(len(dialogue.choices) - 1, 0))

        def collect(self):
            for item in [item for item in self.world.props if isinstance(item, Item)]:
                while not item.is_freed and item.name in ("coin", "kitten"):
                    assert self.game.time < 900
                    self.visit(item)

    player = begin(kind=Thorough)
    player.collect()
    player.visit("Pedlar")
    assert not player.world.inventory.count("boots")
    player.visit("to inn")
    player.collect()
    player.visit("to thistledown")
    speed = player.hero.speed
    player.visit("Pedlar")
    for words in "into the barrow", "gold gate", "pearls":
        player.play(until=lambda words=words: words in player.world.aim)
        player.collect()
    player.play(until=lambda: player.place == "thistledown")
    player.visit("Pip")
    player.play()
    assert player.hero.speed > speed
    assert not player.world.find("The King")
    for words in "sleeps well", "kitten", "12 of 12 coins":
        assert words in player.world.ending.detail


def test_no_lock_can_be_walked_round():
    game = Game("adventure", SCRIPTS, budget_ms=None)
    for name, entry, beyond in [
        ("thistledown", "well", [(39, 14)]),
        ("woods", "path", ["to crypt"]),
        ("crypt", "stairs", ["gold key", "to cistern"]),
        ("cistern", "stairs", ["to hall"]),
        ("hall", "stairs", ["bell", "to thistledown"]),
    ]:
        game.travel(f"{name}.tmx", entry)
        world = game.world
        for goal in beyond:
            cell = world.find(goal).cell if isinstance(goal, str) else goal
            assert world.grid.is_walkable(cell)
            assert find_path(world.grid, world.find("player").cell, cell).status == "unreachable"


@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.stem)
def test_each_map_passes_the_check(path):
    assert not load_level(path).warnings
    assert all(report.ok for report in check_maps(path))


@pytest.mark.parametrize("cell", [(16, 6), (16, 9)], ids=["belfry", "door"])
def test_a_click_anywhere_on_the_tower_hangs_the_bell(cell):
    player = begin()
    player.go(player.world.grid.to_world(cell))
    assert list(player.world.messages) == ["The belfry is empty."]
    player.world.inventory.add("bell")
    player.go(player.world.grid.to_world(cell))
    assert player.world.ending.won


def test_the_bridge_says_that_it_is_shut_only_while_it_is():
    player = begin()
    player.visit("bridge gate")
    player.play(until=lambda: "Cross the bridge" in player.world.aim)
    player.visit("bridge gate")
    assert sum("bridge is shut" in line for line in player.read) == 1
