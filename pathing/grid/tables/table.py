"""What every table that speeds up searches has in common."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass
from typing import Generic, TypeVar

from ...coordinates import Box
from ...kernels.grid.move_table import MoveTable

T = TypeVar("T")
# It pauses between slices, and yields what each one cost, in cells expanded.
Job = Generator[float, None, None]


@dataclass(slots=True)
class Waste:
    """The cells that a graph's searches have expanded, beyond what going straight would take."""

    total: int = 0
    on_sealed_goals: int = 0


class Table(ABC, Generic[T]):
    def __init__(self, move_table: MoveTable, waste: Waste) -> None:
        self.move_table, self.waste = move_table, waste
        self.ready: T | None = None
        """What searches use. It is right at all times, whatever is being built or repaired."""

    @abstractmethod
    def waste_until_due(self) -> float:
        """How much more searches must waste before `build` pays; inf if it has nothing to do."""

    @abstractmethod
    def build(self) -> Job:
        """Make the table, or finish what `repair` left for later."""

    @abstractmethod
    def repair(self, box: Box, cheaper: bool, dearer: bool) -> None:
        """The moves of a box have changed. Do at once what keeps the table right."""
