"""Signals whose connections belong to entities, and end with them."""

from collections.abc import Generator
from functools import partial
from inspect import iscoroutinefunction
from typing import Any

import pathing

from .coroutines import Callback, Runner, running


class Signal(pathing.Signal):
    """Declare one in a class, as `spotted = Signal()`, and each entity gets its own.

    A connection belongs to the entity whose method it calls, or else to the one whose script made
    it. It ends when that entity is freed, and an error in the callback stops that entity.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._owned: dict[Callback, tuple[Runner, Callback]] = {}

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, entity: object, value: object) -> None:
        """The engine emits some signals itself, so they must stay signals."""
        if not isinstance(value, pathing.Signal):
            raise AttributeError(f"{self._name} is a signal; give yours another name")
        vars(entity)[self._name] = value

    def __await__(self) -> Generator[pathing.Signal, Any, Any]:
        """The world resumes its scripts itself, even while an asyncio loop is running."""
        return (yield self)

    def connect(self, callback: Callback) -> None:
        if callback in self._owned:
            return
        receiver = getattr(getattr(callback, "func", callback), "__self__", None)
        runner = getattr(receiver, "__runner__", None)
        if not isinstance(runner, Runner):
            runner = running.get()
        if runner is None or not callable(callback):
            if iscoroutinefunction(callback):
                raise TypeError("only an entity's script can connect an async function")
            super().connect(callback)
        elif not runner.is_stopped:
            guarded = partial(runner.call, callback)
            self._owned[callback] = runner, guarded
            runner.connections.add((self, callback))
            super().connect(guarded)

    def is_connected(self, callback: Callback) -> bool:
        return callback in self._owned or super().is_connected(callback)

    def disconnect(self, callback: Callback) -> None:
        if callback in self._owned:
            runner, guarded = self._owned.pop(callback)
            runner.connections.discard((self, callback))
            callback = guarded
        super().disconnect(callback)
