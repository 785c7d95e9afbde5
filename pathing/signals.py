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

    def __await__(self) -> Generator[Any, Any, Any]:
        """Under asyncio, gives what is emitted: None, the one value, or a tuple.

        Any other runner of coroutines is yielded the signal, and sends back the result.
        """
        import asyncio  # here, because it is slow to import and few games need it

        try:
            future = asyncio.get_running_loop().create_future()
        except RuntimeError:
            future = None
        if future is None:
            return (yield self)

        def resolve(*args: Any) -> None:
            if not future.done():
                future.set_result(args if len(args) > 1 else next(iter(args), None))

        self.connect(resolve)
        try:
            return (yield from future)
        finally:
            self.disconnect(resolve)

    def _set(self, callbacks: tuple[Callable[..., object], ...]) -> None:
        self._callbacks = callbacks
        if self._on_listening is not None:
            self._on_listening(bool(callbacks))
