import pytest

import pathing
from entities import Door, Entity, ScriptError, Signal, Unit, export, load_scripts
from tests.entities.maps import Ref, make_world, run, send, thing


@pytest.fixture
def world(tmp_path):
    return make_world(
        tmp_path,
        """
        @......#.
        .......#.
        """,
    )


class Bell(Entity):
    rang = Signal()


def record(entity, make_awaitable):
    """Start awaiting, and return a list that will get the result."""
    results = []

    async def script():
        results.append(await make_awaitable())

    entity.start(script())
    return results


def test_ready_runs_once_when_the_whole_level_stands(tmp_path):
    seen = []

    class Early(Entity):
        def _ready(self):
            seen.append((self.world.find("late").name, self.world.grid.is_walkable((2, 0))))

    things = thing(1, "Early", (1, 0)), thing(2, "Door", (2, 0), "late")
    run(make_world(tmp_path, "@..", *things, scripts=[Early]), 0.1)
    assert seen == [("late", False)]


def test_process_gets_each_frames_time(world):
    class Counter(Entity):
        deltas: list = export([])

        def _process(self, delta):
            self.deltas.append(delta)

    counter = world.spawn(Counter, (0, 0))
    world.update(0.25)
    world.update(0.5)
    assert counter.deltas == [0.25, 0.5]


@pytest.mark.parametrize("hook", ["_process", "_enter_world", "_internal_process", "_exit_world"])
def test_only_ready_can_be_async(hook):
    async def method(self, *args): ...

    with pytest.raises(TypeError, match=f"Bad.{hook} can't be async"):
        type("Bad", (Entity,), {hook: method})


@pytest.mark.parametrize("dt", [-1, float("nan"), float("inf")])
def test_a_bad_dt_changes_nothing(world, dt):
    with pytest.raises(ValueError, match="dt"):
        world.update(dt)
    assert world.time == 0


def test_wait_runs_on_game_time(world):
    unit = world.units[0]
    done = record(unit, lambda: unit.wait(1))
    run(world, 59 / 60)
    assert not done
    run(world, 1 / 60)
    assert done


def test_a_loop_of_moves_that_go_nowhere_takes_a_frame_each(world):
    class Fidget(Unit):
        laps = 0

        async def _ready(self):
            while await self.move_to(self.position):
                self.laps += 1

    fidget = world.spawn(Fidget, world.grid.to_world((3, 0)))
    assert fidget.laps == 0
    run(world, 10 / 60)
    assert fidget.laps == 10


@pytest.mark.parametrize(
    ("cell", "meddle", "arrived"),
    [
        ((5, 0), lambda unit: None, True),
        ((5, 0), lambda unit: send(unit, (5, 0)), True),
        ((8, 0), lambda unit: None, False),
        ((7, 0), lambda unit: None, False),
        ((5, 0), lambda unit: unit.stop(), False),
        ((5, 0), lambda unit: unit.agent.stop(), False),
        ((5, 0), lambda unit: send(unit, (2, 1)), False),
        ((5, 0), lambda unit: setattr(unit.agent, "target_position", (1, 1)), False),
        ((5, 0), lambda unit: unit.world.move_group([unit], (1, 1)), False),
        ((5, 0), lambda unit: unit.kill(), False),
    ],
)
def test_move_to_gives_whether_it_arrived(world, cell, meddle, arrived):
    unit = world.units[0]
    results = record(world.spawn(Entity, (0, 0)), lambda: send(unit, cell))
    run(world, 0.2)
    meddle(unit)
    run(world, 3)
    assert results == [arrived]


@pytest.mark.parametrize(("args", "result"), [((), None), ((0,), 0), ((1, 2), (1, 2))])
def test_awaiting_a_signal_gives_its_arguments(world, args, result):
    bell = world.spawn(Bell, (0, 0))
    results = record(bell, lambda: bell.rang)
    bell.rang.emit(*args)
    bell.rang.emit(*args)
    assert results == [result]


def test_a_loop_hears_every_emission_of_one_frame(world):
    heard = []

    class Listener(Bell):
        async def _ready(self):
            while True:
                heard.append(await self.rang)

    bell = world.spawn(Listener, (0, 0))
    bell.rang.emit(1)
    bell.rang.emit(2)
    assert heard == [1, 2]


def test_any_signal_can_be_awaited(world):
    unit, plain = world.units[0], pathing.Signal()
    results = record(unit, lambda: unit.agent.target_reached), record(unit, lambda: plain)
    send(unit, (2, 0))
    run(world, 1)
    plain.emit("hello")
    assert results == ([None], ["hello"])


def test_each_entity_has_its_own_signal(world):
    first, second = world.spawn(Bell, (0, 0)), world.spawn(Bell, (0, 0))
    heard = []
    first.rang.connect(heard.append)
    second.rang.emit("second")
    first.rang.emit("first")
    first.rang.disconnect(heard.append)
    first.rang.emit("again")
    assert heard == ["first"]


def test_freeing_ends_coroutines_and_connections(world):
    log, bell, unit = [], world.spawn(Bell, (0, 0)), world.units[0]

    class Listener(Entity):
        async def _ready(self):
            self.add_to_group("ears")
            bell.rang.connect(lambda: log.append("lambda"))
            unit.agent.target_reached.connect(lambda: log.append("agent"))
            try:
                await self.wait(0.5)
                log.append("woke")
            finally:
                log.append("cleaned up")

        async def hear(self):
            log.append("method")
            await bell.rang
            log.append("twice")

    listener = world.spawn(Listener, (0, 0), name="ear")
    bell.rang.connect(listener.hear)
    listener.queue_free()
    bell.rang.emit()
    assert log == ["lambda", "method"]
    assert world.get_nodes_in_group("ears") == [listener]

    send(unit, (1, 0))
    run(world, 1)
    bell.rang.emit()
    assert log[2:] == ["cleaned up"]
    assert (world.find("ear"), world.get_nodes_in_group("ears"), world.errors) == (None, [], [])


def test_an_entity_can_kill_itself_in_a_coroutine(world):
    class Mayfly(Unit):
        async def _ready(self):
            await self.wait(0)
            self.kill()
            await self.wait(0)
            raise AssertionError("it outlived itself")

    world.spawn(Mayfly, (16, 16))
    run(world, 0.1)
    assert (len(world.units), len(world.service.agents), world.errors) == (1, 1, [])


def test_groups(world):
    units = [world.spawn(Unit, (16, 16)) for _ in range(3)]
    for unit in units:
        unit.add_to_group("red")
    units[1].remove_from_group("red")
    world.call_group("red", "move_to", world.grid.to_world((4, 0)))
    assert [unit.is_in_group("red") for unit in units] == [True, False, True]
    assert [unit.agent.target_position is not None for unit in units] == [True, False, True]


def test_spawn_sets_exports_and_rejects_others(world):
    assert world.spawn(Unit, (16, 16), speed=7).agent.speed == 7
    with pytest.raises(TypeError, match="no export called 'sped'"):
        world.spawn(Unit, (16, 16), sped=7)


FAULTS = {
    "init": "def __init__(self): super().__init__(); 1 / 0",
    "ready": "def _ready(self): 1 / 0",
    "coroutine": "async def _ready(self): await self.wait(0.1); 1 / 0",
    "process": "def _process(self, delta): 1 / 0",
    "library": "def _process(self, delta): self.move_to(None)",
    "signal": "def _ready(self): self.world.units[0].agent.path_changed.connect(lambda: 1 / 0)",
    "asyncio": "async def _ready(self): await asyncio.sleep(0)",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_an_error_gives_its_line_and_stops_only_its_entity(tmp_path, fault):
    script = tmp_path / "guards.py"
    script.write_text(
        f"import asyncio, entities\nclass Guard(entities.Unit):\n    {FAULTS[fault]}\n"
    )
    guard = thing(1, "Guard", (0, 1), "north")
    world = make_world(tmp_path, "@...\n....", guard, scripts=load_scripts(script))
    send(world.units[0], (3, 0))
    run(world, 2)
    (error,) = world.errors
    assert str(error).startswith('guards.py:3: Guard "north": ')
    assert world.units[0].cell == (3, 0)


def test_a_fault_in_an_overridden_method_or_default_stops_only_its_entity(tmp_path):
    class Jammed(Door):
        def open(self):
            raise RuntimeError("rust")

    class Reckless(Unit):
        speed = "fast"

    things = thing(1, "Jammed", (3, 0)), thing(2, "Area", (1, 0), opens=Ref(1))
    things += (thing(3, "Reckless", (4, 0)),)
    world = make_world(tmp_path, "@....", *things, scripts=[Jammed, Reckless])
    send(world.units[0], (2, 0))
    run(world, 1)
    reckless, jammed = map(str, world.errors)
    assert "Reckless 3" in reckless
    assert "Jammed 1: RuntimeError: rust" in jammed
    assert [unit.cell for unit in world.units] == [(2, 0)]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\ndef broken(:\n", r"guards.py:2: SyntaxError"),
        ("\n\nimport nowhere\n", r"guards.py:3: ModuleNotFoundError"),
        ("import sys\nsys.exit(3)", r"guards.py:2: SystemExit"),
        ("from entities import *\nclass A(Unit):\n  width = export(1)", r"guards.py:2: .*hide"),
        ("\0", r"guards.py"),
        (None, r"guards.py: can't be read"),
    ],
)
def test_a_file_that_cannot_load_says_where(tmp_path, source, message):
    if source:
        (tmp_path / "guards.py").write_text(source)
    with pytest.raises(ScriptError, match=message):
        load_scripts(tmp_path / "guards.py")


@pytest.mark.parametrize("awaited", ["wait", "signal"])
def test_a_started_coroutine_can_be_cancelled(world, awaited):
    entity, log = world.spawn(Entity, (0, 0)), []

    async def blink(name):
        try:
            await (entity.wait(1) if awaited == "wait" else entity.interacted)
            log.append(name)
        finally:
            log.append(f"{name} ends")

    doomed, spared = entity.start(blink("doomed")), entity.start(blink("spared"))
    run(world, 0.5)
    doomed.cancel()
    assert (log, doomed.is_done, spared.is_done) == (["doomed ends"], True, False)
    run(world, 1)
    entity.interacted.emit(None)
    spared.cancel()
    assert (log[1:], spared.is_done, world.errors) == (["spared", "spared ends"], True, [])


def test_a_coroutine_that_cancels_itself_ends_at_its_next_await(world):
    entity, log = world.spawn(Entity, (0, 0)), []

    async def count():
        for number in range(5):
            await entity.wait(0)
            if number == 1:
                task.cancel()
            log.append(number)

    task = entity.start(count())
    run(world, 1)
    assert (log, world.errors) == ([0, 1], [])


@pytest.mark.parametrize("kind", ["Unit", "Door"])
@pytest.mark.parametrize(("drawing", "arrives"), [("@....", True), ("@.#..", False)])
def test_a_move_to_an_entity_arrives_beside_it(tmp_path, kind, drawing, arrives):
    world = make_world(tmp_path, drawing, thing(1, kind, (3, 0), "it"))
    unit = world.units[0]
    result = record(unit, lambda: unit.move_to(world.find("it")))
    run(world, 3)
    assert result == [arrives]
