"""A validator that knows nothing of the planner: it sees the grid and each frame's positions."""

import itertools

import numpy as np
from scipy.spatial import KDTree

from pathing import PathService

FRAME = 1 / 30


class Watch:
    """Needs a layout whose cells' sides are 1 apart."""

    def __init__(self, grid, budget_ms=None, dt=FRAME):
        self.grid, self.service, self.dt = grid, PathService(grid, budget_ms), dt
        self._least_cost, self._checked, self._fitted_at = 1, None, {}
        self.time, self.first_reached, self._jumped, self._slowed = 0, {}, set(), set()

    def add(self, cell, goal=None, speed=4, size=1, **options):
        agent = self.service.add_agent(
            self.centre(cell, size), speed, size=size, avoidance_enabled=True, **options
        )
        if options.get("slowed_by_terrain"):
            self._slowed.add(agent)
        agent.link_reached.connect(lambda *_: self._jumped.add(agent))
        agent.target_reached.connect(lambda: self.first_reached.setdefault(agent, self.time))
        if goal is not None:
            agent.target_position = self.centre(goal, size)
        return agent

    def centre(self, cell, size=1):
        return self.grid.layout.centres([cell, np.add(cell, size - 1)]).mean(axis=0)

    def frame(self):
        agents, before = self.service.agents, self.service.positions
        cells = [agent.cell for agent in agents]
        self._jumped.clear()
        if self._slowed:
            costs = np.array(
                [self.grid.costs_for(profile) for profile in {a.profile for a in agents}]
            )
            self._least_cost = costs.min(initial=self._least_cost, where=costs > 0)
        self.time += self.dt
        self.service.update(self.dt)
        after = self.service.positions
        self.moved = np.hypot(*(after - before).T)
        if not self.moved.any() and self._checked == after.tobytes():
            return
        self._checked = after.tobytes()
        sizes = np.array([agent.size for agent in agents])
        for a, b in KDTree(after).query_pairs(sizes.max() * 1.5 - 0.75):
            apart = after[a] - after[b]
            if sizes[a] + sizes[b] > 2:  # between the nearest cells of the two
                axes = self.grid.layout.centres([(1, 0), (0, 1)]) - self.grid.to_world((0, 0))
                apart = np.abs(axes @ apart)
                apart = np.maximum(apart - (sizes[a] + sizes[b]) / 2 + 1, 0)
            assert np.hypot(*apart) >= 0.7, f"{agents[a]} overlaps {agents[b]}"
        for index in np.flatnonzero(self.moved):
            agent, old = agents[index], cells[index]
            # One who can't walk out of a wall is put on a free cell, after trying for a while.
            if self.fits(old, agent.size, agent.profile):
                self._fitted_at[agent] = self.time
            is_rescued = self.time - self._fitted_at.get(agent, 0) > 7 / agent.speed
            if agent not in self._jumped and not is_rescued:
                fastest = agent.speed * self.dt
                if agent in self._slowed:  # and so hastened, on ground that costs less than 1
                    fastest /= self._least_cost
                assert self.moved[index] <= fastest + 1e-5, f"{agent} jumped"
                if fastest < 0.7:  # or it may have taken two steps
                    self._check_step(agent, old, agent.cell)
        self._check_crossings(after[self.moved > 0], (after - before)[self.moved > 0])

    def run(self, seconds=120, calm=15):
        """Until everybody has finished, and has stood still for `calm` frames."""
        still, until = 0, self.time + seconds
        while still < calm:
            assert self.time < until, "they never came to rest"
            self.frame()
            finished = all(agent.is_navigation_finished() for agent in self.service.agents)
            still = still + 1 if finished and not self.moved.any() else 0

    def fits(self, cell, size, profile=None):
        body = set(itertools.product(*(range(at, at + size) for at in cell)))
        astride = any({a, b} <= body and (b, a) in self.cuts for a, b in self.cuts)
        is_open = all(
            self.grid.contains(part) and self.grid.is_walkable(part, profile) for part in body
        )
        return is_open and not astride

    def _check_step(self, agent, old, new):
        if old == new or not self.fits(old, agent.size, agent.profile):
            return
        # On the very corner of a diagonal step, its position may be given to a cell beside it.
        if np.hypot(*(agent.position - self.centre(new, agent.size))) < 0.7:
            assert self.fits(new, agent.size, agent.profile), f"{agent} went into a wall"
            assert not self.cuts or (old, new) not in self.cuts, f"{agent} crossed a cut"

    @property
    def cuts(self):
        if getattr(self, "_version", None) != self.grid.version:
            self._version, self._cuts = self.grid.version, set(self.grid.cuts)
        return self._cuts

    def _check_crossings(self, positions, motions):
        """On square cells, no two may be on the two diagonals of one square."""
        if self.grid.layout.steps((0, 0))[1] == (1, 1) and self.grid.to_world((1, 0)) == (1.5, 0.5):
            slanted = np.isclose(*np.abs(motions.T)) & (np.abs(positions % 1 - 0.5) > 1e-3).all(1)
            slopes = {}
            for square, motion in zip(np.rint(positions[slanted]), motions[slanted], strict=True):
                slope = motion[0] * motion[1] > 0
                assert slopes.setdefault(tuple(square), slope) == slope, f"crossing at {square}"
