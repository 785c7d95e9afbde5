"""Signals, as in Godot."""

from collections.abc import Callable, Generator
from typing import Any


class Signal:
    """Calls what is connected to it, in order, each time it is emitted.

    >>> opened = Signal()
    >>> opened.connect(print)
    >>> opened.emit("the gate")
    the gate
    """

    __slots__ = ("__weakref__", "_callbacks", "_on_listening")

    def __init__(self, on_listening: Callable[[bool], None] | None = None) -> None:
        """`on_listening` is told whether anything is connected, so idle work can be skipped."""
        self._on_listening = on_listening
        self._callbacks: tuple[Callable[..., object], ...] = ()

    def connect(self, callback: Callable[..., object]) -> None:
        """Connecting the same callback again does nothing."""
        if not callable(callback):
            raise TypeError(f"connect needs something to call, not {callback!r}")
        if callback not in self._callbacks:
            self._set((*self._callbacks, callback))

    def disconnect(self, callback: Callable[..., object]) -> None:
        """Does nothing if it isn't connected."""
        self._set(tuple(other for other in self._callbacks if other != callback))

    def is_connected(self, callback: Callable[..., object]) -> bool:
        return callback in self._callbacks

    def emit(self, *args: Any) -> None:
        callbacks = self._callbacks
        for callback in callbacks:
            if callbacks is self._callbacks or callback in self._callbacks:
                callback(*args)

    def __await__(self) -> Generator["Signal", Any, Any]:
        """Yields itself to whatever runs the coroutine, and gives back what that sends."""
        return (yield self)

    def _set(self, callbacks: tuple[Callable[..., object], ...]) -> None:
        self._callbacks = callbacks
        if self._on_listening is not None:
            self._on_listening(bool(callbacks))
