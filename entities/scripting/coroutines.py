"""Runs one entity's script: its callbacks and coroutines, on game time.

All script code is entered through `Runner.call`. That is how an error finds the entity to stop,
and how a connection learns whose it is.
"""

from collections.abc import Awaitable, Callable, Coroutine, Generator
from contextvars import ContextVar
from inspect import iscoroutine
from typing import Any, Generic, TypeVar

import pathing

from .errors import FAULTS

T = TypeVar("T")
Script = Coroutine[Any, Any, Any]
Callback = Callable[..., Any]

running: ContextVar["Runner | None"] = ContextVar("running", default=None)


class Wait(Generic[T]):
    """Something to `await`: gives `outcome()` in the first later frame in which it isn't None."""

    def __init__(self, outcome: Callable[[], T | None]) -> None:
        self.outcome = outcome

    def __await__(self) -> Generator["Wait[T]", T, T]:
        return (yield self)


class Clock:
    """A world's game time, and the coroutines that are waiting on it."""

    def __init__(self) -> None:
        self.time = 0.0
        self._due: list[tuple[Wait[Any], Runner, Script]] = []
        self._later: list[tuple[Wait[Any], Runner, Script]] = []

    def add(self, wait: Wait[Any], runner: "Runner", script: Script) -> None:
        self._later.append((wait, runner, script))

    def begin_frame(self, dt: float) -> None:
        self.time += dt
        self._due, self._later = self._later, []

    def wake(self) -> None:
        """Resume what was waiting when the frame began, and needn't any longer."""
        for wait, runner, script in self._due:
            if runner.is_stopped:
                continue
            if (outcome := wait.outcome()) is None:
                self.add(wait, runner, script)
            else:
                runner.call(runner.resume, script, outcome)
        self._due = []


class Runner:
    def __init__(self, clock: Clock, on_error: Callable[[BaseException, object], None]) -> None:
        """`on_error` is given the error, and what was being run."""
        self.is_stopped = False
        self.connections: set[tuple[pathing.Signal, Callback]] = set()
        self._clock, self._on_error = clock, on_error
        self._suspended: dict[Script, None] = {}  # a set that keeps its order

    def call(self, function: Callback, *args: Any) -> None:
        """Run a function of the script. An `async` one goes on as a coroutine."""
        if self.is_stopped:
            return
        token = running.set(self)
        try:
            result = function(*args)
            if result is not None and iscoroutine(result):
                self.resume(result, None)
        except FAULTS as error:
            self._on_error(error, function)
        finally:
            running.reset(token)

    def start(self, awaitable: Awaitable[Any]) -> None:
        async def script() -> None:
            await awaitable

        self.call(script)

    def resume(self, script: Script, value: Any) -> None:
        self._suspended.pop(script, None)
        try:
            awaited = script.send(value)
            while not isinstance(awaited, Wait | pathing.Signal):
                problem = f"a script can await move_to, wait and signals, not {awaited!r}"
                awaited = script.throw(TypeError(problem))
        except StopIteration:
            return
        if self.is_stopped:  # it freed its own entity
            script.close()
            return
        self._suspended[script] = None
        if isinstance(awaited, Wait):
            self._clock.add(awaited, self, script)
        else:
            self._resume_on(awaited, script)

    def stop(self) -> None:
        """End every connection and coroutine. Their `finally` blocks run now."""
        self.is_stopped = True
        while self.connections:
            signal, callback = self.connections.pop()
            signal.disconnect(callback)
        suspended, self._suspended = self._suspended, {}
        for script in suspended:
            try:
                script.close()
            except FAULTS as error:
                self._on_error(error, script)

    def _resume_on(self, signal: pathing.Signal, script: Script) -> None:
        def once(*args: Any) -> None:
            if (signal, once) in self.connections:
                self.connections.remove((signal, once))
                signal.disconnect(once)
                # As in Godot: nothing, the one argument, or all of them.
                self.call(self.resume, script, args[0] if len(args) == 1 else args or None)

        signal.connect(once)
        self.connections.add((signal, once))
