import gc
import weakref

import pytest

from entities import Area, Door, Entity, Portal, Signal, Unit, World, export
from tests.entities.maps import Ref, make_world, run, send, thing


def test_the_hooks_run_in_order(tmp_path):
    log = []

    class Lamp(Entity):
        fuel: int = export(0)

        def _enter_world(self):
            log.append(f"enter {self.name} with {self.fuel}")

        def _ready(self):
            log.append(f"ready {self.name}")

        def _internal_process(self, delta):
            log.append(f"internal {self.name}")

        def _process(self, delta):
            log.append(f"process {self.name}")
            self.queue_free()

        def _exit_world(self):
            log.append(f"exit {self.name}")

    lamps = thing(1, "Lamp", (1, 0), "a", fuel=3), thing(2, "Lamp", (2, 0), "b")
    run(make_world(tmp_path, "@..", *lamps, scripts=[Lamp]), 0.1)
    later = [f"{hook} {name}" for hook in ("ready", "internal", "process", "exit") for name in "ab"]
    assert log == ["enter a with 3", "enter b with 0", *later]


@pytest.mark.parametrize("fault", [RuntimeError, SystemExit])
@pytest.mark.parametrize("base", [Unit, Door, Area, Portal])
def test_an_entity_that_fails_to_enter_leaves_nothing_behind(tmp_path, base, fault):
    class Broken(base):
        def _enter_world(self):
            super()._enter_world()
            raise fault

    things = thing(1, "Broken", (1, 0), target=Ref(2)), thing(2, "", (3, 0))
    world = make_world(tmp_path, "@...", *things, scripts=[Broken])
    assert world.try_spawn(Broken, (80, 16)) is None
    run(world, 0.1)
    assert (len(world.errors), len(world.entities), len(world.service.agents)) == (2, 1, 1)
    assert world.grid.costs.all()
    assert not world.grid.links


def test_an_error_in_exit_world_does_not_stop_a_reload(tmp_path):
    class Clingy(Entity):
        def _exit_world(self):
            raise RuntimeError("no")

    old = make_world(tmp_path, "@..", thing(1, "Clingy", (1, 0)), scripts=[Clingy])
    assert len(World(old.level, previous=old).units) == 1
    assert not old.entities
    assert "Clingy 1: RuntimeError: no" in str(*old.errors)


def test_an_entity_that_frees_itself_in_init_never_enters(tmp_path):
    class Shy(Unit):
        def __init__(self):
            super().__init__()
            self.kill()

    world = make_world(tmp_path, "@..", thing(1, "Shy", (1, 0)), scripts=[Shy])
    assert (len(world.units), len(world.service.agents), world.errors) == (1, 1, [])


def test_a_connection_made_on_entering_ends_with_its_entity(tmp_path):
    bell, heard = Signal(), []

    class Ear(Entity):
        def _enter_world(self):
            bell.connect(lambda: heard.append("rang"))

    ear = make_world(tmp_path, "@").spawn(Ear, (0, 0))
    bell.emit()
    ear.kill()
    bell.emit()
    assert heard == ["rang"]


def test_the_world_lets_go_of_a_freed_unit(tmp_path):
    class Walker(Unit):
        async def _ready(self):
            self.add_to_group("walkers")
            await send(self, (5, 0))

        def _process(self, delta): ...

    world = make_world(tmp_path, "@.....", thing(1, "Area", (4, 0)))
    walker = weakref.ref(world.spawn(Walker, (48, 16)))
    run(world, 0.1)
    walker().kill()
    run(world, 0.1)
    gc.collect()
    assert walker() is None


@pytest.mark.parametrize("base", [Entity, Unit, Door, Area, Portal])
def test_the_engine_takes_no_private_name_that_a_script_might_use(tmp_path, base):
    entity = make_world(tmp_path, "@..").spawn(base, (48, 16))
    ours = [cls for cls in base.__mro__ if issubclass(cls, Entity)]
    names = set(vars(entity)).union(*map(vars, ours))
    hooks = {"_ready", "_process", "_enter_world", "_internal_process", "_exit_world"}
    hooks |= {"_input", "_save", "_load", "_internal_save", "_internal_load"}
    assert {name for name in names if name.startswith("_") and "__" not in name} == hooks


class Fast:
    speed = 300


class FastExport:
    speed = export(300)


@pytest.mark.parametrize(
    ("bases", "members"),
    [
        ((Unit,), {"speed": 300}),
        ((Unit,), {"speed": export(300)}),
        ((Fast, Unit), {}),
        ((FastExport, Unit), {}),
    ],
)
def test_a_new_default_keeps_the_exports_setter(tmp_path, bases, members):
    unit = make_world(tmp_path, "@..").spawn(type("Hare", bases, members), (48, 16))
    assert unit.agent.speed == 300
    unit.speed = 5
    with pytest.raises(ValueError, match="speed is -1; it must not be negative"):
        unit.speed = -1
    assert unit.speed == unit.agent.speed == 5
