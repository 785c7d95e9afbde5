"""A game's own `tilewalk.toml`."""

import itertools
import re

import pytest

from levels import LevelEditor, LevelError, check_level, load_level
from levels.depth import is_overhead
from levels.wildcards import Wildcard
from tests.levels.maps import box, layer, objects, picture, props, tag, tile, tileset, write_map

ONE = ".... .#.. ...."
NONE = ".... .... ...."


def rule(when, changes="collides = true", key="set"):
    return f"[[rules]]\nwhen = {{ {when} }}\n{key} = {{ {changes} }}\n"


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ('layer = "TREE*"', "#.## .... ...."),
        ('layer = "Outside"', "#.## .... ...."),
        ('layer = "outside", class = "oak"', "#... .... ...."),
        ('tileset = "til*"', "#.## .#.. ...."),
        ('class = "oak"', "#... .#.. ...."),
        ('class = "", layer = "Trees"', "..## .... ...."),
        ("tile = 2", "..#. .... ...."),
        ('name = "*"', ".... .#.. ...#"),
        ('name = "old *", class = "oak"', ".... .#.. ...."),
        ('property = "AGE"', "#.#. .#.. ...."),
        ('property = "age", value = 3', "..#. .... ...."),
        ('property = "kind", value = 3', NONE),
        ("value = true", ".... .... ...#"),
    ],
)
def test_what_when_picks(load, when, expected):
    level = load(
        tag("group", layer("Trees", "2.34 .... ...."), name="Outside"),
        objects(
            "A", box(32, 64, 32, 32, gid=2, name="Old Tom"), box(96, 64, 32, 32, props(a=True))
        ),
        tiles=tileset(tile(2, props(age=90), type="Oak"), tile(3, props(age=3.0, kind="ash"))),
        toml=rule(when),
    )
    assert picture(level) == expected


def test_it_beats_the_map_and_a_later_rule_an_earlier_one(load):
    thing = objects("A", box(32, 32, 32, 32, props(walkable=True), type="a"))
    first, second = (
        rule('class = "a"', 'solid = true, class = "b"'),
        rule('class = "a"', "passable = 1"),
    )
    assert picture(load(thing, toml=first)) == ONE
    assert picture(load(thing, toml=first + second)) == NONE
    assert picture(load(thing, toml=second + first)) == ONE


def test_renames_and_placeholders_reach_the_map_but_not_the_stored_one(load):
    level = load(
        objects("A", box(0, 0, 32, 32, props(To="inn", x=2.0, act="go a, b,c"), type="warp")),
        toml=rule('value = "go *,*"', 'class = "Portal", note = "{1}|{2}|{X}|{3}|{0.__class__}"')
        + 'rename = { to = "map" }',
    )
    (played,), (stored,) = level.map.objects, level.stored_map.objects
    assert (played.class_name, stored.class_name) == ("Portal", "warp")
    note = "a|b,c|2|{3}|{0.__class__}"
    assert dict(played.properties) == {"map": "inn", "x": 2, "act": "go a, b,c", "note": note}
    assert dict(stored.properties) == {"To": "inn", "x": 2, "act": "go a, b,c"}


def test_rules_can_set_depth(load):
    text = rule('layer = "Tops"', "overhead = true") + rule(
        'layer = "A", tile = 1', "y_sort = true"
    )
    tiled_map = load(layer("A", ONE), layer("Tops", ONE), toml=text).map
    assert [is_overhead(each) for each in tiled_map.layers] == [False, True]
    assert ["y_sort" in tiled_map.tile(2, each).properties for each in tiled_map.layers] == [
        True,
        False,
    ]


def test_the_nearest_file_is_used_unless_another_is_named(tmp_path):
    (folder := tmp_path / "game" / "maps").mkdir(parents=True)
    path, far = write_map(folder, layer("Trees", ONE)), tmp_path / "tilewalk.toml"
    far.write_text(rule('layer = "Trees"'))
    assert (picture(load_level(path)), load_level(path).files[-1]) == (ONE, far)
    (folder.parent / "tilewalk.toml").write_text("")
    assert picture(load_level(path)) == NONE
    assert picture(load_level(path, rules=far)) == ONE
    assert check_level(path, rules=far).blocked == 1
    with pytest.raises(LevelError, match=r"gone\.toml: no such file"):
        load_level(path, rules=tmp_path / "gone.toml")


def test_bundled_levels_ignore_the_game_that_they_are_installed_in(tmp_path, monkeypatch):
    (bundled := tmp_path / ".venv" / "bundled").mkdir(parents=True)
    monkeypatch.setattr("levels.convention_files.BUNDLED", bundled)
    (tmp_path / "tilewalk.toml").write_text(rule('layer = "Trees"'))
    assert picture(load_level(write_map(bundled, layer("Trees", ONE)))) == NONE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_may_be_saved_as_windows_does(tmp_path, encoding):
    (tmp_path / "tilewalk.toml").write_text(rule('layer = "BÄUME"'), encoding, newline="\r\n")
    assert picture(load_level(write_map(tmp_path, layer("Bäume", ONE)))) == ONE


GOOD = rule('layer = "A"')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("void = ", r"isn't valid TOML.*(line 1|end of document)"),
        ("x = " + "[\n" * 5000, "isn't valid TOML"),
        ("a" + ".a" * 60_000 + " = 1", "line 1 is over the limit"),
        (rule("tile = 0x" + "f" * 5000), "line 2 is over the limit"),
        (rule('type = "a"'), r"rule 1: .*did you mean class\?"),
        ('viod = "blocked"', r'unknown key "viod"; did you mean void\?'),
        ("void = true", r'void is "true"; it must be "blocked" or "open"'),
        ('diagonal = "often"', r'diagonal is "often"'),
        ('project = "yes"', "project is"),
        ('[rules]\nwhen = { layer = "A" }', r"start each rule with \[\[rules\]\]"),
        (GOOD + 'void = "blocked"', r"rule 1: void is about the whole game"),
        (GOOD + rule('layr = "A"'), r'rule 2: when has an unknown key "layr"'),
        (GOOD + rule('layer = "A"', key="sett"), r'rule 2: .*"sett"; did you mean set\?'),
        (rule(""), "rule 1: it needs a when"),
        ('[[rules]]\nwhen = { layer = "A" }', "rule 1: it needs a set or a rename"),
        ('[[rules]]\nwhen = "A"', "rule 1: when is .* must be a table"),
        (rule("layer = 3"), r"rule 1: when\.layer is"),
        (rule('class = ["a", "b"]'), r"rule 1: when\.class is"),
        (rule('class = "a"', 'collides = "maybe"'), "rule 1: collides is .* true or false"),
        (rule('class = "a"', "class = 3"), "rule 1: class is"),
        (rule('class = "a"', "move_cost = 0"), "rule 1: move_cost is"),
        (rule('class = "a"', 'enter_from = "north"'), "rule 1: enter_from is"),
        (rule('class = "a"', "born = 2020-01-01"), "rule 1: born is"),
        (rule('class = "a"', "size = nan"), "rule 1: size is"),
        (rule('class = "a"', "old = true", "rename"), r"rule 1: rename\.old is"),
        (rule(f'name = "{"*" * 501}"'), "rule 1: .*500 characters at most"),
        (rule('class = "a"', f'text = "{"{name}" * 11}"'), "rule 1: .*10 {braces} at most"),
        (GOOD * 1001, "the limit is 1000"),
        ("#" * 300_000, "256 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_file_names_itself_and_the_place(load, tmp_path, text, message):
    with pytest.raises(LevelError, match=r"tilewalk\.toml: .*" + message) as caught:
        load(toml=text)
    assert tmp_path / "tilewalk.toml" in caught.value.files


def test_wildcards_match_as_a_regular_expression_would_without_its_backtracking():
    texts = ["".join(each) for size in range(5) for each in itertools.product("aB", repeat=size)]
    for size in range(5):
        for letters in itertools.product("Ab*", repeat=size):
            pattern = "".join(letters)
            slow = re.compile(pattern.replace("*", "(.*?)"), re.IGNORECASE)
            for text in texts:
                match = slow.fullmatch(text)
                assert Wildcard(pattern).match(text) == (match and match.groups())
    assert not Wildcard("*a" * 500 + "*b*").matches("a" * 100_000)


def flagged(**values):
    return [objects("A", box(32, 32, 32, 32, props(**values)))]


def point(**attributes):
    return tag("object", tag("point"), x=48, y=48, **attributes)


@pytest.mark.parametrize(
    ("inside", "text", "walls", "spawns"),
    [
        ([layer("Blockers", ONE)], rule('layer = "Blockers"', "collides = false"), NONE, []),
        (
            [objects("A", box(32, 32, 32, 32, type="blocker"))],
            rule('class = "blocker"', "collides = false"),
            NONE,
            [],
        ),
        (
            [objects("A", box(32, 32, 32, 32, name="wall"))],
            rule('name = "wall"', "collides = false"),
            NONE,
            [],
        ),
        *(
            (
                flagged(**{name: value}),
                rule(f'property = "{name}"', f'{name} = "mine"', "rename"),
                NONE,
                [],
            )
            for name, value in [
                ("isSolid", True),
                ("enter_from", ""),
                ("exit_from", "up"),
                ("collides_left", True),
                ("opaque", True),
            ]
        ),
        (
            flagged(terrain="ice", solid=True),
            rule('property = "terrain"', 'terrain = "mine"', "rename"),
            ONE,
            [],
        ),
        (
            [objects("A", point(name="player 1", type="hero"))],
            rule('name = "player*"', 'class = "spawn"'),
            NONE,
            [(1, 1)],
        ),
        ([objects("A", point(name="start"))], rule('name = "start"', 'class = "marker"'), NONE, []),
        (
            [objects("Player", point())],
            rule('layer = "Player", class = ""', 'class = "marker"'),
            NONE,
            [],
        ),
    ],
)
def test_a_rule_gives_back_what_a_map_meant_before_these_words_counted(
    load, inside, text, walls, spawns
):
    def result(level):
        return picture(level), level.spawns, level.grid.cuts, level.grid.opaque_mask.tolist()

    old = walls, spawns, [], [[cell == "#" for cell in row] for row in walls.split()]
    assert result(load(*inside)) != old
    assert result(load(*inside, toml=text)) == old


def test_an_empty_value_beats_the_maps_too(load):
    tiles = tileset(tile(2, props(terrain="ice", exit_from="up")))
    text = rule("tile = 1", 'terrain = "", exit_from = "", Class = "floor"')
    level = load(layer("A", ONE), tiles=tiles, toml=text)
    assert (level.grid.terrain_at((1, 1)), level.grid.cuts) == (None, [])
    assert level.map.tile(2).class_name == "floor"


def test_a_maps_own_setting_is_an_exception_to_the_games(load):
    assert picture(load(layer("A", ONE), toml='void = "blocked"')) == "#### #.## ####"
    assert picture(load(props(void="open"), layer("A", ONE), toml='void = "blocked"')) == NONE


def test_a_map_that_is_saved_into_another_game_takes_its_diagonal_mode(tmp_path):
    (other := tmp_path / "other").mkdir()
    (other / "tilewalk.toml").write_text('diagonal = "never"')
    editor = LevelEditor(write_map(tmp_path, layer("Walls", ONE)))
    editor.save(other / "copy.tmx")
    editor.set_blocked((0, 0), True)
    assert (editor.level.grid.diagonal, picture(editor.level)) == ("never", "#... .#.. ....")
