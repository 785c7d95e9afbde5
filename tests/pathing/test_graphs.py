"""A grid keeps a navigation graph for each profile and size."""

import random
from dataclasses import dataclass

import numpy as np
from hypothesis import given, settings

from pathing import Grid
from tests.pathing.reference import models, seeds


@dataclass(frozen=True)
class Wader:
    """Can't enter ground that costs more than `deepest`."""

    deepest: float

    def costs(self, ordinary, box):
        return np.where(ordinary > self.deepest, 0, ordinary)


def test_equal_profiles_share_a_graph():
    graphs = Grid.from_text("...\n...").graphs
    assert graphs.get(2, Wader(1)) is graphs.get(np.uint8(2), Wader(1))
    assert len({graphs.get(size, p) for size in (1, 2) for p in (None, Wader(1), Wader(2))}) == 6


@settings(max_examples=40)
@given(models(largest=8), seeds)
def test_a_profile_s_graph_follows_every_edit(model, seed):
    rng = random.Random(seed)
    size = rng.choice(model.sizes)
    graph = model.grid.graphs.get(size, Wader(2))
    for _ in range(12):
        model.edit(rng)
    model.costs[model.costs > 2] = 0
    steps = {
        (graph.cell(start), graph.cell(end))
        for start in range(len(model.cells))
        for end in graph.move_table.neighbors(start)
    }
    assert steps == set(model.steps(size))
