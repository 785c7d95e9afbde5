"""Playing by a game's own rules: the docs' two files, a project's defaults, and spawn points."""

import json
import re

from entities import Entity, Unit, export
from entities.tiled_types import write_types
from levels import check_maps
from pathing import Profile, find_path
from tests.entities.games import load_game, make_game, order, players, where
from tests.entities.maps import thing, write_map
from tests.programs import ROOT

TUXEMON_LIKE, MANA_LIKE = re.findall(
    r"```toml\n(.*?)```", (ROOT / "docs" / "game-rules.md").read_text("utf-8"), re.DOTALL
)
BOAT = Profile({"water": 1}, others=0)


def walk(game, cell):
    order(game, cell)
    for _ in range(100):
        game.update(1 / 20)
    assert game.world.errors == []
    return where(game)


def test_the_docs_rules_for_a_game_like_tuxemon(tmp_path):
    (tmp_path / "tilewalk.toml").write_text(TUXEMON_LIKE)
    back = thing(1, "event", (0, 0), size=(1, 1), act10="transition_teleport town.tmx,0,1")
    write_map(tmp_path, "...#\n....", back, name="cave.tmx")
    river = thing(1, "", (2, 0), size=(1, 2), surfable="0")
    warp = thing(2, "event", (1, 1), size=(1, 1), act20="transition_teleport cave.tmx,3,1,0.3")
    game = make_game(path := write_map(tmp_path, "@...\n....", river, warp))
    assert walk(game, (3, 0)) == ("town", (1, 0))
    assert find_path(game.world.grid, (2, 0), (2, 1), profile=BOAT)
    assert walk(game, (1, 1)) == ("cave", (3, 1))
    assert walk(game, (0, 0)) == ("town", (0, 1))
    assert [report.text[-2:] for report in check_maps(path)] == ["OK", "OK"]


def test_the_docs_rules_for_a_game_like_the_mana_world(tmp_path):
    (tmp_path / "tilewalk.toml").write_text(MANA_LIKE)
    write_map(tmp_path, "....\n...#", name="002-1.tmx")
    warp = thing(1, "warp", (0, 1), size=(2, 1), dest_map="002-1", dest_x="2", dest_y="1")
    slimes = thing(2, "spawn", (3, 0), "Slime", size=(1, 2), monster_id="3")
    path = write_map(tmp_path, "@...\n....", warp, slimes)
    collision = '<data encoding="csv">0,0,4,2,0,0,4,2</data></layer></map>'
    path.write_text(path.read_text().replace("</map>", f'<layer name="Collision">{collision}'))
    game = make_game(path)
    assert walk(game, (3, 0)) == ("town", (1, 0))
    assert find_path(game.world.grid, (2, 0), (2, 1), profile=BOAT)
    assert walk(game, (1, 1)) == ("002-1", (2, 1))
    assert [report.text[-2:] for report in check_maps(path)] == ["OK", "OK"]


def test_a_ledge_is_no_scripts_edit_and_outlasts_a_save(tmp_path):
    ledge = thing(1, "", (1, 0), size=(1, 1), enter_from="left", exit_from="right")
    game = make_game(write_map(tmp_path, "@..", ledge))
    cuts = game.world.grid.cuts
    assert walk(game, (2, 0)) == walk(game, (0, 0)) == ("town", (2, 0))
    game.save(tmp_path / "slot.json")
    game.restart()
    assert game.world.grid.cuts == load_game(tmp_path / "slot.json").world.grid.cuts == cuts


def test_a_unit_starts_inside_its_spawn_area(tmp_path):
    area = thing(1, "spawn", (0, 1), size=(5, 1))
    assert where(make_game(write_map(tmp_path, ".....\n.####", area))) == ("town", (0, 1))


def test_a_scripted_hero_called_player_gets_no_default_units(tmp_path):
    class Hero(Unit):
        pass

    game = make_game(write_map(tmp_path, "....\n....", thing(1, "Hero", (0, 0), "Player")), Hero)
    assert len(players(game)) == 1


def chest(default):
    class Chest(Entity):
        gold: int = export(default)
        weight: float | None = export(None)
        loot: list[str] = export(["map"])

    return Chest


def played(folder, default):
    path = write_map(folder, "@..", thing(1, "Chest", (2, 0)))
    world = make_game(path, chest(default)).world
    assert world.errors == []
    return next((each.gold, each.weight, each.loot) for each in world.props)


def save_in_tiled(project, gold, keys=("propertyTypes", "properties")):
    """Tiled keeps only the keys that it knows, and `properties` only since 1.10.2."""
    document = json.loads(project.read_text())
    members = document["propertyTypes"][-1]["members"]
    next(each for each in members if each["name"] == "gold")["value"] = gold
    project.write_text(json.dumps({key: document[key] for key in keys}))


def test_a_projects_default_beats_a_scripts_unless_it_is_only_a_copy(tmp_path, caplog):
    write_types(project := tmp_path / "game.tiled-project", [chest(3)])
    save_in_tiled(project, gold=3)
    assert played(tmp_path, 5) == (5, None, ["map"])
    save_in_tiled(project, gold=9)
    assert played(tmp_path, 5) == (9, None, ["map"])
    write_types(project, [chest(5)])
    assert played(tmp_path, 5) == (5, None, ["map"])
    assert caplog.messages == []


def test_with_no_note_of_what_was_copied_the_script_wins_and_says_so(tmp_path, caplog):
    write_types(project := tmp_path / "game.tiled-project", [chest(3)])
    save_in_tiled(project, gold=3, keys=["propertyTypes"])
    assert played(tmp_path, 3) == (3, None, ["map"]) and caplog.messages == []
    assert played(tmp_path, 5) == (5, None, ["map"])
    assert ['Chest.gold is "3"' in each for each in caplog.messages] == [True]


def test_a_class_that_the_designer_made_gives_its_defaults(tmp_path):
    gold = {"name": "gold", "type": "int", "value": 9}
    made = {"name": "Chest", "type": "class", "useAs": ["object"], "members": [gold]}
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": [made]}))
    assert played(tmp_path, 5) == (9, None, ["map"])
