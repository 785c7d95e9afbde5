"""Runs one entity's script: its callbacks and coroutines, on game time.

All script code is entered through `Runner.call`, so an error stops the right entity, and a signal
can tell which entity is connecting to it.
"""

from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Generator
from contextvars import ContextVar
from inspect import iscoroutine
from typing import Any, Generic, TypeVar

import pathing

from .errors import FAULTS

T = TypeVar("T")
Task = Coroutine[Any, Any, Any]
Callback = Callable[..., Any]
ErrorHandler = Callable[[BaseException, object], None]  # takes the error, and what was running

running: ContextVar["Runner | None"] = ContextVar("running", default=None)


class Wait(Generic[T]):
    """Something to `await`: gives `outcome()` in the first later frame in which it isn't None."""

    def __init__(self, outcome: Callable[[], T | None]) -> None:
        self.outcome = outcome

    def __await__(self) -> Generator["Wait[T]", T, T]:
        return (yield self)


class Scheduler:
    """A world's game time, and the script code that runs in each frame."""

    def __init__(self) -> None:
        self.time = 0.0
        # Each entity's `_internal_process` and `_process`, if it overrides them.
        self.internal: dict[Runner, Callable[[float], None]] = {}
        self.processing: dict[Runner, Callable[[float], None]] = {}
        self.waiting: list[tuple[Wait[Any], Runner, Task]] = []
        self.deferred: deque[Callable[[], None]] = deque()
        self._due: list[tuple[Wait[Any], Runner, Task]] = []

    def begin_frame(self, dt: float) -> None:
        """A coroutine that starts to wait after this can't resume until the next frame."""
        self.time += dt
        self._due, self.waiting = self.waiting, []

    def run_frame(self, dt: float) -> None:
        for process in list(self.internal.values()):
            process(dt)
        for wait, runner, task in self._due:
            if runner.is_stopped:
                continue
            if (outcome := wait.outcome()) is None:
                self.waiting.append((wait, runner, task))
            else:
                runner.call(runner.resume, task, outcome)
        for process in list(self.processing.values()):
            process(dt)
        while self.deferred:
            self.deferred.popleft()()


class Runner:
    """One entity's running script: its suspended coroutines and its signal connections."""

    def __init__(self, scheduler: Scheduler, on_error: ErrorHandler) -> None:
        self.is_stopped = False
        self.connections: set[tuple[pathing.Signal, Callback]] = set()
        self._scheduler, self._on_error = scheduler, on_error
        self._suspended: dict[Task, None] = {}  # a set that keeps its order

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
        async def task() -> None:
            await awaitable

        self.call(task)
        if self.is_stopped and iscoroutine(awaitable):
            awaitable.close()  # or Python warns that it was never awaited

    def resume(self, task: Task, value: Any) -> None:
        self._suspended.pop(task, None)
        try:
            awaited = task.send(value)
            while not isinstance(awaited, Wait | pathing.Signal):
                problem = f"a script can await move_to, wait and signals, not {awaited!r}"
                awaited = task.throw(TypeError(problem))
        except StopIteration:
            return
        if self.is_stopped:  # it freed its own entity
            task.close()
            return
        self._suspended[task] = None
        if isinstance(awaited, Wait):
            self._scheduler.waiting.append((awaited, self, task))
        else:
            self._resume_on(awaited, task)

    def stop(self) -> None:
        """End every connection and coroutine. Their `finally` blocks run now."""
        self.is_stopped = True
        self._scheduler.internal.pop(self, None)
        self._scheduler.processing.pop(self, None)
        while self.connections:
            signal, callback = self.connections.pop()
            signal.disconnect(callback)
        suspended, self._suspended = self._suspended, {}
        for task in suspended:
            self.clean_up(task.close)

    def clean_up(self, function: Callable[[], None]) -> None:
        """Run a function even though the script has stopped, and report any error in it."""
        try:
            function()
        except FAULTS as error:
            self._on_error(error, function)

    def _resume_on(self, signal: pathing.Signal, task: Task) -> None:
        def once(*args: Any) -> None:
            if (signal, once) in self.connections:
                self.connections.remove((signal, once))
                signal.disconnect(once)
                # As in Godot: nothing, the one argument, or all of them.
                self.call(self.resume, task, args[0] if len(args) == 1 else args or None)

        signal.connect(once)
        self.connections.add((signal, once))
