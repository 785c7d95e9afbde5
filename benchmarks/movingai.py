"""Reads the maps and scenarios of the Moving AI benchmarks (movingai.com/benchmarks)."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathing import Cell


class Query(NamedTuple):
    start: Cell
    goal: Cell
    length: float


def read_map(path: Path) -> NDArray[np.bool_]:
    """True where a cell is open."""
    rows = path.read_text().splitlines()[4:]
    return np.array([[mark in ".GS" for mark in row] for row in rows if row])


def read_scenario(path: Path) -> list[Query]:
    rows = [line.split()[-5:] for line in path.read_text().splitlines()[1:] if line.strip()]
    return [Query((int(a), int(b)), (int(c), int(d)), float(cost)) for a, b, c, d, cost in rows]
