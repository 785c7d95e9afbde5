"""Slips that raise on no line of the script itself."""

import pytest

from entities import ScriptError, load_scripts
from entities.tiled_types import write_types
from tests.entities.maps import make_world, run, thing


def scripts(folder, *lines, name="Guard"):
    """The class is on line 3."""
    head = ["import sys", "from entities import Unit, export", f"class {name}(Unit):"]
    (folder / "guards.py").write_text("\n".join([*head, *(f"    {line}" for line in lines)]))
    return load_scripts(folder / "guards.py")


@pytest.mark.parametrize(
    ("lines", "line", "kind"),
    [
        (["def _process(self): pass"], 4, "TypeError"),
        (["def __init__(self, lives): pass"], 4, "TypeError"),
        (
            [
                "def _ready(self): self.freed.connect(self.hear); self.freed.emit(1)",
                "def hear(self): pass",
            ],
            5,
            "TypeError",
        ),
        (["def _process(self, delta): sys.exit()"], 4, "SystemExit"),
        (["lives: 'Nothing' = export(1)"], 3, "NameError"),
        (["lives: 'sys.nothing' = export(1)"], 3, "AttributeError"),
        (["agent_options = {'sise': 2}"], 3, "TypeError"),
    ],
)
def test_a_slip_gets_a_file_and_line_and_the_game_goes_on(tmp_path, lines, line, kind):
    guard = thing(1, "Guard", (2, 0), lives=2)
    world = make_world(tmp_path, "@..", guard, scripts=scripts(tmp_path, *lines))
    run(world, 0.1)
    (error,) = world.errors
    assert str(error).startswith(f"guards.py:{line}: Guard 1: {kind}")


def test_a_unit_class_that_cant_join_doesnt_stop_a_map_with_no_spawn_points(tmp_path):
    broken = scripts(tmp_path, "agent_options = {'sise': 2}", name="Unit")
    assert str(make_world(tmp_path, "...", scripts=broken).errors[0]).startswith("guards.py:3: ")


def test_a_ready_that_yields_is_refused(tmp_path):
    with pytest.raises(ScriptError, match=r"guards.py:3: .*_ready can't yield"):
        scripts(tmp_path, "def _ready(self): yield self.wait(1)")


@pytest.mark.parametrize("field", ["lives: 'sys.nothing' = export(1)", "lives: int = export([])"])
def test_types_blames_a_bad_export_on_its_script(tmp_path, field):
    with pytest.raises(ScriptError, match=r"guards.py:3: Guard.lives"):
        write_types(tmp_path / "types.json", scripts(tmp_path, field))


@pytest.mark.parametrize("base", ["Entity", "Unit", "Area", "Door", "Enemy", "Item"])
@pytest.mark.parametrize(
    "name",
    "world map_object is_freed name freed interacted position center_x interact_at cell".split(),  # noqa: SIM905
)
def test_a_script_that_overwrites_the_engines_state_stops_only_itself(tmp_path, base, name):
    lines = ["import entities", f"class Guard(entities.{base}):", "  def _process(self, delta):"]
    lines += [f"    self.{name} = object()"]
    (tmp_path / "guards.py").write_text("\n".join(lines))
    things = thing(1, "Guard", (8, 0), "it"), thing(2, "Area", (1, 0))
    world = make_world(tmp_path, "@.#......", *things, scripts=load_scripts(tmp_path / "guards.py"))
    run(world, 0.1)
    world.interact(world.units[0], world.find("it"))
    run(world, 1)
    world.close()
    (error,) = world.errors
    assert str(error).startswith("guards.py:4: Guard")


@pytest.mark.parametrize("line", ["freed = False", "def interacted(self, unit): pass"])
def test_a_class_that_hides_the_engines_state_is_refused(tmp_path, line):
    with pytest.raises(ScriptError, match=r"guards.py:3: .*give it another name"):
        scripts(tmp_path, line)


def test_an_error_in_a_scripts_own_way_of_being_freed_doesnt_end_the_game(tmp_path):
    lines = "def _ready(self): self.queue_free()", "def remove_from_sprite_lists(self): 1 / 0"
    world = make_world(
        tmp_path, "@..", thing(1, "Guard", (2, 0)), scripts=scripts(tmp_path, *lines)
    )
    run(world, 0.1)
    assert str(world.errors[0]).startswith("guards.py:5: Guard 1: ZeroDivisionError")
