"""How everything is timed, and the form of a result."""

from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import geometric_mean, median
from time import perf_counter

ROUNDS = 3


@dataclass
class Result:
    work: str
    unit: str
    """What the ratios are of, as in "times pyastar2d's speed"."""
    ratios: dict[str, float] = field(default_factory=dict)
    """By map."""
    at_least: float | None = None
    at_most: float | None = None
    note: str = ""

    @property
    def mean(self) -> float:
        return geometric_mean(self.ratios.values())

    @property
    def met(self) -> bool:
        return (self.at_least or 0) <= self.mean <= (self.at_most or self.mean)


def seconds(work: Callable[[], object], clock: Callable[[], float] = perf_counter) -> float:
    began = clock()
    work()
    return clock() - began


def race(*works: Callable[[], object], rounds: int = ROUNDS) -> list[float]:
    """The median time of each. They take turns, so none runs on caches that it warmed itself."""
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def speedup(
    ours: Callable[[], object], theirs: Callable[[], object], rounds: int = ROUNDS
) -> float:
    our_time, their_time = race(ours, theirs, rounds=rounds)
    return their_time / our_time


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.1f}" if value >= 1 else f"{value:.2f}"
