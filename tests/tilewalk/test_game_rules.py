"""A game's own rules in the window: reloading them, and the card that says why a cell blocks."""

import json

from arcade import key

from tests.entities.maps import thing, write_map
from tilewalk.session import Session

RULE = '[[rules]]\nwhen = { class = "Bush" }\nset = { collides = true }\n'


def garden(folder):
    folder.mkdir(exist_ok=True)
    return write_map(folder, "@..#\n....", thing(1, "Bush", (1, 1), size=(1, 1)))


def test_a_rules_file_or_project_is_followed_as_it_is_made_broken_and_deleted(play, tmp_path):
    player = play(garden(tmp_path / "maps"))
    rules, project = tmp_path / "tilewalk.toml", tmp_path / "game.tiled-project"

    def blocks():
        player.wait(0.3)
        return not player.world.grid.is_walkable((1, 1))

    assert not blocks()
    rules.write_text(RULE)
    assert blocks()
    rules.write_text(RULE.replace("when", "wen"))
    assert blocks() and "rule 1" in player.notices.texts[0]
    rules.unlink()
    assert not blocks()
    members = [{"name": "solid", "type": "bool", "value": True}]
    bush = {"name": "Bush", "type": "class", "useAs": ["object"], "members": members}
    project.write_text(json.dumps({"propertyTypes": [bush]}))
    assert blocks()
    project.write_text("{}")
    assert not blocks()


def test_a_named_rules_file_outlasts_a_restart(tmp_path):
    (rules := tmp_path / "mine.toml").write_text(RULE)
    session = Session(path := garden(tmp_path), rules=rules)
    session.restart()
    session.open(path)
    assert not session.world.grid.is_walkable((1, 1))


def test_with_the_walls_shown_a_card_says_why_the_cell_under_the_pointer_blocks(play, tmp_path):
    (tmp_path / "tilewalk.toml").write_text(RULE)
    player = play(garden(tmp_path))
    tip = player.view.cell_tip
    player.hover((1, 1))
    assert tip.texts == []
    player.press(key.W)
    player.hover((1, 1))
    assert tip.texts[0] == "Cell 1,1 is blocked"
    assert "rule 1 of tilewalk.toml" in tip.texts[1]
    player.hover((2, 1))
    assert tip.texts == []


def test_a_map_saved_into_another_game_is_played_in_its_diagonal_mode(tmp_path):
    (other := tmp_path / "other").mkdir()
    (other / "tilewalk.toml").write_text('diagonal = "never"')
    session = Session(garden(tmp_path / "maps"))
    session.editor.save(other / "copy.tmx")
    session.rebuild_world()
    assert session.world.grid.diagonal == "never"
