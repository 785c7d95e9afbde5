"""A slow, independent model of a grid, and Hypothesis strategies that edit both alike."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import strategies as st
from scipy.sparse.csgraph import csgraph_from_dense, dijkstra

from pathing import (
    DIAGONAL_MODES,
    Grid,
    HexLayout,
    IsometricLayout,
    SquareLayout,
    StaggeredLayout,
)

# Regular shapes whose sides' neighbours are 1 apart, so that the model can go by distance alone.
TALL, SLANT = 2 / math.sqrt(3), math.sqrt(2)
SQUARE = SquareLayout(1)
STAGGERS = [
    {"stagger_axis": axis, "stagger_index": index} for axis in "xy" for index in ("odd", "even")
]
OTHER_LAYOUTS = [
    IsometricLayout(SLANT, y_up=True),
    *(StaggeredLayout(SLANT, **options) for options in STAGGERS),
    *(HexLayout((1, TALL)[:: 1 if o["stagger_axis"] == "y" else -1], **o) for o in STAGGERS),
]


class Model:
    profiles = (None,)

    def __init__(self, costs, diagonal, diagonal_cost, layout):
        self.grid = Grid(costs, diagonal, diagonal_cost, layout)
        self.costs = np.array(costs, float)
        self.remembered = np.where(self.costs > 0, self.costs, 1)
        self.height, self.width = self.costs.shape
        self.cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        self.cuts, self.links = set(), {}
        centres = layout.centres(self.cells)
        self.apart = np.linalg.norm(centres[:, None] - centres, axis=-1)
        self.sides, self.corners = self._at(1), self._at(SLANT)

    def _at(self, distance):
        near = np.isclose(self.apart, distance)
        return {
            cell: [self.cells[other] for other in np.flatnonzero(row)]
            for cell, row in zip(self.cells, near, strict=True)
        }

    def index(self, cell):
        return cell[1] * self.width + cell[0]

    def any_point(self, rng):
        """A random cell's centre, or a point a little off it."""
        x, y = self.grid.to_world(rng.choice(self.cells))
        return x + rng.choice([0, 0, 0.3]), y + rng.choice([0, 0, -0.2])

    def any_profile(self, rng):
        return rng.choice(self.profiles) if len(self.profiles) > 1 else None

    @property
    def sizes(self):
        return [1] if isinstance(self.grid.layout, StaggeredLayout) else [1, 1, 2, 3]

    def seen_by(self, profile):
        """This model has no terrain, and so only ordinary movers."""
        return self

    def fits(self, cell, size):
        body = list(itertools.product(*(range(at, at + size) for at in cell)))
        return all(
            x < self.width and y < self.height and self.costs[y, x] for x, y in body
        ) and not any((b, a) in self.cuts and a in body and b in body for a, b in self.cuts)

    def steps(self, size=1):
        """The cost of every allowed (from, to)."""
        fitting = {cell for cell in self.cells if self.fits(cell, size)}
        shifts = list(itertools.product(range(size), repeat=2))
        needed = {
            "never": 3,
            "only_if_no_obstacles": 2,
            "at_least_one_walkable": 1,
            "always": 0,
        }

        def clear(a, b):
            moves = (((a[0] + x, a[1] + y), (b[0] + x, b[1] + y)) for x, y in shifts)
            return b in fitting and self.cuts.isdisjoint(moves)

        steps = {}
        for a in fitting:
            for b in self.sides[a]:
                if clear(a, b):
                    steps[a, b] = self.costs[b[::-1]]
            for b in self.corners[a]:
                ways = sum(clear(a, c) and clear(c, b) for c in self.sides[a] if c in self.sides[b])
                if clear(a, b) and ways >= needed[self.grid.diagonal]:
                    steps[a, b] = self.grid.diagonal_cost * self.costs[b[::-1]]
        for ends, cost in self.links.items():
            if fitting.issuperset(ends):
                steps[ends] = min(cost, steps.get(ends, math.inf))
        return steps

    def solve(self, size=1, stop_at=()):
        """The steps, and SciPy's cheapest cost [from, to] for every two cells."""
        steps = {step: cost for step, cost in self.steps(size).items() if step[0] not in stop_at}
        matrix = np.full((len(self.cells),) * 2, np.inf)
        for (a, b), cost in steps.items():
            matrix[self.index(a), self.index(b)] = cost
        cheapest = dijkstra(csgraph_from_dense(matrix, null_value=np.inf))
        cheapest[[not self.fits(cell, size) for cell in self.cells]] = np.inf
        return steps, cheapest

    def check(self, path, start, goal, solution, partial):
        steps, cheapest = solution
        costs = cheapest[self.index(start)]
        best, status = costs[self.index(goal)], "found"
        if best == math.inf:
            if not partial or costs.min() == math.inf:
                assert (path.status, path.cost, list(path)) == (
                    "unreachable",
                    math.inf,
                    [],
                )
                return
            apart = np.where(costs < math.inf, self.apart[self.index(goal)], math.inf)
            nearest = np.isclose(apart, apart.min())
            best, status = costs[nearest].min(), "partial"
            assert nearest[self.index(path[-1])]
        else:
            assert path[-1] == goal
        assert (path.status, path[0]) == (status, start)
        assert path.cost == pytest.approx(best, rel=1e-10)
        assert sum(steps[step] for step in itertools.pairwise(path)) == pytest.approx(best)

    def edit(self, rng, plain=False):
        """Make one random edit. A `plain` one only blocks or opens a cell."""
        kind = "block" if plain else rng.choice(["block", "cost", "fill", "cut", "link", "undo"])
        self.make_edit(rng, kind)

    def make_edit(self, rng, kind):
        x, y = cell = rng.choice(self.cells)
        cost, one_way = rng.choice([0, 0.25, 1, 1, 2, 7.5]), rng.random() < 0.5
        if kind == "block":
            self.grid.set_blocked(cell, bool(self.costs[y, x]))
            self.costs[y, x] = 0 if self.costs[y, x] else self.remembered[y, x]
        elif kind == "cost":
            self.grid.set_cost(cell, cost)
            self.costs[y, x] = cost
        elif kind == "fill":
            self.grid.fill(x - 1, y - 1, 3, 4, cost)
            self.costs[max(y - 1, 0) : y + 3, max(x - 1, 0) : x + 2] = cost
        elif kind == "cut" and (touching := self.sides[cell] + self.corners[cell]):
            other = rng.choice(touching)
            self.grid.cut(cell, other, one_way)
            self.cuts |= {(cell, other)} if one_way else {(cell, other), (other, cell)}
        elif kind == "link" and (other := rng.choice(self.cells)) != cell:
            self.grid.link(cell, other, cost, one_way)
            self.links |= dict.fromkeys([(cell, other), (other, cell)][: 2 - one_way], cost)
        elif kind == "undo" and one_way and self.cuts:
            a, b = rng.choice(sorted(self.cuts))
            self.grid.uncut(a, b)
            self.cuts -= {(a, b), (b, a)}
        elif kind == "undo" and self.links:
            a, b = rng.choice(sorted(self.links))
            self.grid.unlink(a, b)
            self.links = {ends: cost for ends, cost in self.links.items() if set(ends) != {a, b}}
        self.remembered = np.where(self.costs > 0, self.costs, self.remembered)


@st.composite
def models(draw, largest=14, kind=Model):
    width, height = draw(st.integers(1, largest)), draw(st.integers(1, largest))
    rng = np.random.default_rng(draw(st.integers(0, 2**16)))
    palette = draw(st.sampled_from([[1], [1], [0.3], [1, 1, 1, 4], [0.1, 1, 2.5], [1, 1, 1e9]]))
    patch = draw(st.sampled_from([1, 5]))
    costs = np.kron(rng.choice(palette, (height, width)), np.ones((patch, patch)))[:height, :width]
    costs[rng.random(costs.shape) < draw(st.sampled_from([0, 0.08, 0.2, 0.4]))] = 0
    return kind(
        costs,
        draw(st.sampled_from(DIAGONAL_MODES)),
        draw(st.sampled_from([SLANT, SLANT, 1, 1.4, 1.89, 2])),
        draw(st.just(SQUARE) | st.sampled_from(OTHER_LAYOUTS)),
    )


seeds = st.integers(0, 2**16)
