"""What `check` hasn't understood, and the rules that it suggests."""

import json
import tomllib

import pytest

import game
from levels import LevelEditor, check_level, load_level, suggest_rules
from tests.levels.maps import box, layer, line, objects, picture, props, tile, tileset, write_map

WALL = layer("Walls", "...# .... ....")


def run(capsys, *words):
    status = game.main(["check", *map(str, words)])
    return status, capsys.readouterr().out


def test_it_names_what_did_nothing_commonest_first_and_never_says_ok(load):
    level = load(
        WALL,
        layer("A", "3344 4444 4..."),
        objects("B", box(0, 0, 96, 32, name="north wall"), box(0, 0, 0, 0, type="warp")),
        tiles=tileset(tile(3, props(ignore_collision=True)), tile(4, props(surfable="0"))),
    )
    report = check_level(level)
    found = [(each.remark.split('"')[1], each.cells) for each in report.unread]
    assert found == [("surfable", 7), ("north wall", 3), ("ignore_collision", 2), ("warp", 1)]
    assert "OK" not in report.text and report.text.count("ignore_collision") == 1
    answer = json.loads(json.dumps(report.as_dict()))
    assert (answer["understood"], answer["unread"][0]["cells"]) == (False, 7)


@pytest.mark.parametrize(
    "thing",
    [
        box(0, 0, 32, 32, type="wall torch"),
        box(0, 0, 32, 32, name="Teleport to town", type="event"),
        box(0, 0, 32, 32, props(move_cost=3), type="water"),
        box(0, 0, 32, 32, props(collides=False), type="fence"),
        box(0, 0, 32, 32, props(water=False, password="x", cost=2)),
        box(0, 0, 32, 32, props(one_way=True), type="Portal"),
        box(96, 0, 32, 32, type="cliff"),
    ],
)
def test_ordinary_things_arent_named(load, thing):
    assert check_level(load(WALL, objects("A", thing))).text.endswith("  OK")


def test_a_rule_that_sets_nothing_says_that_the_game_knows(load):
    thing = objects("A", box(0, 0, 32, 32, props(wall_colour="red"), type="warp"))
    text = """rules = [
        { when = { property = "wall_*" }, set = {} },
        { when = { class = "warp" }, set = {} },
    ]"""
    level = load(WALL, thing, toml=text)
    assert check_level(level).understood and level.warnings == []


def test_a_start_that_its_class_overrules_is_named(load):
    start = objects("A", box(0, 0, 32, 32, name="player-start", type="Location"))
    assert "makes no spawn point" in check_level(load(WALL, start)).unread[0].remark


def test_a_scripts_own_properties_arent_named(load):
    ninja = objects("A", box(0, 0, 32, 32, props(wall_jump=True), type="Ninja"))
    assert load(WALL, ninja).warnings and not load(WALL, ninja, scripted="Ninja").warnings


def test_a_map_that_is_all_wall_fails(load):
    assert (
        "every cell is blocked" in check_level(load(layer("Walls", "#### #### ####"))).problems[0]
    )


def test_a_few_cuts_are_no_walls_but_a_maze_of_fences_is(load):
    few = check_level(load(objects("Walls", line(32, 0, "0,0 0,64"))))
    assert few.warnings[0].startswith("no walls") and "OK" not in few.text
    assert load(objects("Walls", *(line(32 * x, 0, "0,0 0,96") for x in (1, 2, 3)))).warnings == []


def test_a_new_map_isnt_told_to_add_the_layer_that_it_has(tmp_path):
    assert LevelEditor.new(tmp_path / "new.tmx").level.warnings == []


def test_another_games_monsters_dont_fail_the_check(load):
    report = check_level(
        load(WALL, objects("A", box(96, 0, 32, 32, props(monster_id=3), type="spawn")))
    )
    assert report.ok and "monster_id" in report.unread[0].remark


def test_the_suggested_file_for_a_folder_loads_and_leaves_nothing_unread(tmp_path, capsys):
    (inner := tmp_path / "inner").mkdir()
    (tmp_path / "items.json").write_text('{"layers": []}')
    tiles = tileset(tile(3, props(surfable=True)), tile(4, props(colides=True)))
    first = write_map(tmp_path, WALL, layer("A", "34.. 1111 1111"), tiles=tiles)
    warp = box(0, 0, 32, 32, props(dest_map="../map", dest_x=1, dest_y=2), type="warp")
    event = box(32, 0, 32, 32, props(act1="teleport player,../map.tmx,2,1,0.3"), type="event")
    second = write_map(inner, WALL, objects("A", warp, event))
    status, text = run(capsys, "--suggest", tmp_path)
    assert status == 0 and "Suggested for 2 maps" in text
    (rules := tmp_path / "mine.toml").write_text(text)
    level = load_level(first, rules=rules)
    assert (picture(level), level.grid.terrain_at((0, 0))) == ("##.# .... ....", "water")
    portals = load_level(second, rules=rules).map.objects
    assert [item.properties["entry"] for item in portals] == ["1,2", "2,1"]
    status, report = run(capsys, tmp_path, "--rules", rules)
    assert (status, report.count("  OK")) == (0, 2)
    assert tomllib.loads(run(capsys, "--suggest", tmp_path, "--rules", rules)[1]) == tomllib.loads(
        text
    )
    assert "from rule" in run(capsys, first, "--rules", rules, "--why", "0,0")[1]


def test_a_maps_text_stays_text_in_a_suggestion(load):
    name = "水 \\ &quot; }&#10;void = &quot;blocked&quot; 😀 wall"
    level = load(WALL, objects("A", box(0, 0, 32, 32, name=name)))
    text = suggest_rules([level])
    assert text.isascii() and list(tomllib.loads(text)) == ["rules"]
    assert picture(load(WALL, objects("A", box(0, 0, 32, 32, name=name)), toml=text))[0] == "#"


def test_doubtful_guesses_are_commented_out(load):
    level = load(layer("Trees", "2... .... ...."), tiles=tileset(tile(2, props(no_collision=True))))
    text = suggest_rules([level])
    assert tomllib.loads(text) == {}
    assert all(part in text for part in ('"no_collision"', 'layer = "Trees"', "# void ="))


def test_bad_input_to_check(tmp_path, capsys):
    assert run(capsys, tmp_path) == (2, "")
    assert run(capsys, "village", "--why", "99,99") == (2, "")
    (tmp_path / "broken.tmx").write_text("<map")
    assert run(capsys, "--suggest", tmp_path) == (2, "")


@pytest.mark.parametrize("name", ["tuxemon", "manaworld"])
def test_real_games_are_understood_with_their_suggested_rules(shared, tmp_path, capsys, name):
    folder, rules = shared / "maps" / "real" / name, tmp_path / "rules.toml"
    status, before = run(capsys, folder)
    assert status == 0 and "  OK" not in before
    rules.write_text(run(capsys, "--suggest", folder)[1])
    assert all(
        each["understood"]
        for each in json.loads(run(capsys, folder, "--rules", rules, "--json")[1])
    )
