"""Which cells are spoken for, so that agents who each need a place of their own get one."""


class Places:
    def __init__(self, width: int) -> None:
        self._width = width
        self._holders: dict[int, object] = {}
        self._held: dict[object, list[int]] = {}

    def is_free(self, index: int, size: int, holder: object = None) -> bool:
        """A holder's own place is free to it."""
        return all(self._holders.get(at, holder) is holder for at in self._footprint(index, size))

    def claim(self, index: int, size: int, holder: object) -> bool:
        """Give up any other place, and take this one if it is free."""
        self.release(holder)
        if not self.is_free(index, size):
            return False
        self._held[holder] = self._footprint(index, size)
        self._holders.update(dict.fromkeys(self._held[holder], holder))
        return True

    def release(self, holder: object) -> None:
        for index in self._held.pop(holder, ()):
            del self._holders[index]

    def _footprint(self, index: int, size: int) -> list[int]:
        return [index + y * self._width + x for y in range(size) for x in range(size)]
