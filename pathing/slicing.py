"""Long jobs are generators that pause between slices of work, so that a frame can stop them."""

from collections.abc import Generator
from typing import Any, TypeVar

from .kernels import COMPILED

T = TypeVar("T")
Sliced = Generator[None, None, T]

# These count cells expanded. Decisions are made only at the end of a round, which is the same in
# every build. So plain Python, though it must pause far more often, finds the same paths.
ROUND = 512
SLICE = ROUND if COMPILED else 8
UNPAUSED = 1 << 20  # for callers that never pause; Ctrl-C still gets a turn


def finish(job: Generator[Any, None, T]) -> T:
    """Run a job straight through."""
    try:
        while True:
            next(job)
    except StopIteration as done:
        result: T = done.value
        return result
