"""The slow model, with terrain under its walls, and as a profile and a query's rules find it."""

import copy
import itertools
import math

import numpy as np

from pathing import Profile
from tests.pathing.reference import Model

PROFILES = [
    None,
    Profile({"water": 1}, others=0),
    Profile({"water": 1, "forest": 1}, others=1),
    Profile({"water": 3}),
    Profile({"forest": 0.5, "gate": 1}),
    Profile({"forest": 0}),
]


class TerrainModel(Model):
    profiles = PROFILES

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.walls, self.ground = self.costs == 0, np.where(self.costs > 0, self.costs, 1)
        self.terrain = np.full(self.costs.shape, None)

    def make_edit(self, rng, kind):
        grid, (x, y) = self.grid, rng.choice(self.cells)
        cost, patch = rng.choice([0, 0, 0.25, 1, 2]), np.zeros(self.costs.shape, bool)
        patch[y : y + rng.randint(1, 5), x : x + rng.randint(1, 5)] = True
        if kind in ("cut", "link", "undo"):
            super().make_edit(rng, kind)
        elif kind == "block":
            self.walls[y, x] = blocked = rng.random() < 0.4
            grid.set_blocked((x, y), blocked)
        elif kind == "cost":
            patch &= np.array([rng.random() < 0.3 for _ in self.cells]).reshape(patch.shape)
            grid.set_costs(np.argwhere(patch)[:, ::-1], cost)
            self.walls[patch] = cost == 0
            self.ground[patch] = cost or self.ground[patch]
        else:
            name, cost = rng.choice(["water", "forest", "gate", None]), rng.choice([cost, None])
            grid.set_terrain(patch, name, cost)
            self.terrain[patch] = name
            self.ground[patch] = self.ground[patch] if cost is None else cost
        self.costs = np.where(self.walls, 0, self.ground)

    def paint(self, rng):
        for _ in range(len(self.cells) // 8):
            self.make_edit(rng, "terrain")

    def seen_by(self, profile):
        """A model whose own costs are the profile's."""
        seen = copy.copy(self)
        seen.costs = self.costs.copy()
        for x, y in self.cells if profile else ():
            if self.terrain[y, x] in profile.costs and not self.walls[y, x]:
                seen.costs[y, x] = profile.costs[self.terrain[y, x]]
            elif self.costs[y, x] and profile.others is not None:
                seen.costs[y, x] = profile.others
        return seen

    def any_rules(self, rng):
        def some():
            return rng.choices(self.cells, k=rng.choice([0, 0, 1, 2, 9]))

        extra = {cell: rng.choice([0, 0.5, 4, 4, 1e7, math.inf]) for cell in some()}
        return {"blocked": some(), "extra_cost": extra, "stop_at": some()}

    def solve_under(self, profile, size, starts, blocked, extra_cost, stop_at):
        """Makes the rules as edits, to a copy."""
        seen = self.seen_by(profile)
        starts = [start for start in starts if seen.fits(start, size)]
        shifts = list(itertools.product(range(size), repeat=2))
        under = {(x + dx, y + dy) for x, y in starts for dx, dy in shifts}
        for (x, y), cost in (extra_cost | dict.fromkeys(blocked, math.inf)).items():
            if (x, y) in under and cost == math.inf:
                cost = extra_cost.get((x, y), 0) if extra_cost.get((x, y)) != math.inf else 0
            if seen.costs[y, x]:
                seen.costs[y, x] = 0 if cost == math.inf else seen.costs[y, x] + cost
        return seen.solve(size, set(stop_at) - set(starts))
