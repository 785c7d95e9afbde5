"""Seeded scenes on small random maps, each of which checks the promises in docs/crowds.md.

`python -m tests.pathing.scenes FIRST LAST` plays that range of seeds, and lists those that fail.
With `--terrain` after it, agents have profiles, ranges and paths to follow, and change their kind.
"""

import math
import random
import sys
from contextlib import suppress
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from pathing import DIAGONAL_MODES, PathService
from tests.pathing.crowds import Watch
from tests.pathing.puzzles import Piece, can_all_arrive, covers
from tests.pathing.reference import OTHER_LAYOUTS, SQUARE, Model
from tests.pathing.terrains import TerrainModel

FRAME = 0.1
SPEEDS = [1, 2, 3, 4, 4, 4.7]


def random_model(rng, kind=Model):
    width, height = rng.randint(3, 9), rng.randint(2, 7)
    palette, walls = rng.choice([[1], [1], [1, 1, 3]]), rng.choice([0.1, 0.2, 0.3, 0.4])
    costs = [
        [0 if rng.random() < walls else rng.choice(palette) for _ in range(width)]
        for _ in range(height)
    ]
    layout = SQUARE if rng.random() < 0.7 else rng.choice(OTHER_LAYOUTS)
    diagonal = rng.choice([*DIAGONAL_MODES, "only_if_no_obstacles"])
    model = kind(np.array(costs), diagonal, math.sqrt(2), layout)
    if kind is TerrainModel:
        model.paint(rng)
    for _ in range(rng.choice([0, 0, 3, 8])):
        model.edit(rng)
    return model


def random_pieces(model, rng):
    """Up to four, apart at their starts and at their targets, that could each arrive alone."""
    pieces, starts, targets = [], set(), set()
    sizes = sorted((rng.choice(model.sizes) for _ in range(rng.choice([2, 3, 4, 4]))), reverse=True)
    cheapest = cache(lambda size, profile: model.seen_by(profile).solve(size)[1])
    for wanted in sizes:
        profile = model.any_profile(rng)
        for size in wanted, 1:
            trips = np.argwhere(cheapest(size, profile) < math.inf).tolist()
            for ends in rng.sample(trips, min(len(trips), 20)):
                start, target = (model.cells[end] for end in ends)
                target = start if rng.random() < 0.15 else target
                if not (covers(start, size) & starts or covers(target, size) & targets):
                    pieces.append(Piece(size, start, target, profile))
                    starts |= covers(start, size)
                    targets |= covers(target, size)
                    break
            else:
                continue
            break
    return rng.sample(pieces, len(pieces))


def puzzle(seed, kind=Model):
    """If a few agents can all reach their targets, they do."""
    rng = random.Random(seed)
    model = random_model(rng, kind)
    while len(pieces := random_pieces(model, rng)) < 2:
        model = random_model(rng, kind)
    crowd = Watch(model.grid, rng.choice([None, None, 0]), FRAME)
    slowed = rng.random() < 0.3
    agents = [
        crowd.add(
            piece.start,
            None,
            rng.choice(SPEEDS),
            piece.size,
            slowed_by_terrain=slowed,
            profile=piece.profile,
        )
        for piece in pieces
    ]
    for agent, piece in zip(agents, pieces, strict=True):
        if piece.target != piece.start:
            agent.target_position = crowd.centre(piece.target, piece.size)
    settle(crowd)
    check_at_rest(crowd, model)
    arrived = [
        agent.cell == piece.target and (agent.is_target_reached() or piece.start == piece.target)
        for agent, piece in zip(agents, pieces, strict=True)
    ]
    assert all(arrived) or not can_all_arrive(model, pieces), "they could all have arrived"


def turmoil(seed, kind=Model):
    """After any orders and edits everybody finishes, out of the walls, and then all is still."""
    rng = random.Random(seed)
    model = random_model(rng, kind)
    crowd = Watch(model.grid, rng.choice([None, None, 0]), FRAME)
    service = crowd.service
    for _ in range(rng.randint(2, 9)):
        size = rng.choice(model.sizes) if rng.random() < 0.4 else 1
        options = {"pushable": rng.random() < 0.9, "slowed_by_terrain": rng.random() < 0.2}
        options["profile"] = model.any_profile(rng)
        try:
            crowd.add(rng.choice(model.cells), None, rng.choice(SPEEDS), size, **options)
        except ValueError as error:
            assert "no room" in str(error) or "outside the grid" in str(error)
    for _ in range(rng.randint(1, 12) if service.agents else 0):
        meddle(service, model, rng)
        for _ in range(rng.choice([0, 0, 1, 4, 15])):
            crowd.frame()
    if service.agents:
        settle(crowd)
        check_at_rest(crowd, model)


def meddle(service, model, rng):
    agent, roll = rng.choice(service.agents), rng.random()
    if isinstance(model, TerrainModel) and rng.random() < 0.4:
        change_rules(service, agent, model, rng)
    elif roll < 0.25:
        model.edit(rng)
    elif roll < 0.65:
        agent.target_position = model.any_point(rng)
    elif roll < 0.85:
        service.move_group(service.agents[rng.choice([0, 0, 1]) :], model.any_point(rng))
    elif roll < 0.9:
        agent.stop()
    elif roll < 0.94:
        with suppress(ValueError):  # there may be no room for a large body
            agent.position = model.any_point(rng)
    elif roll < 0.97:
        agent.speed = max(agent.speed, rng.choice(SPEEDS))
    elif len(service.agents) > 1:
        service.remove_agent(agent)


def change_rules(service, agent, model, rng):
    roll = rng.random()
    if roll < 0.35:
        agent.profile = model.any_profile(rng)
    elif roll < 0.5:
        with suppress(ValueError):  # there may be no room
            agent.size = rng.choice(model.sizes)
    elif roll < 0.65:
        agent.target_desired_distance = rng.choice([0, 1, 1.6, 3])
    elif roll < 0.75 and agent.avoidance_enabled:
        agent.avoidance_enabled = False
        try:
            agent.avoidance_enabled = True
        except ValueError:  # on a packed grid, it has lost the cell that it was stepping to
            service.remove_agent(agent)
    elif roll < 0.75:
        agent.smooth = not agent.smooth
    else:
        steps, path = model.seen_by(agent.profile).steps(agent.size), [agent.cell]
        for _ in range(rng.randint(1, 12)):
            if onward := sorted(end for start, end in steps if start == path[-1]):
                path.append(rng.choice(onward))
        if model.grid.contains(agent.cell):
            agent.follow(path)


def stroll(seed, kind=Model):
    """An agent without avoidance ends as near its target as it can get, whatever is edited."""
    rng = random.Random(seed)
    model = random_model(rng, kind)
    service, size = PathService(model.grid, rng.choice([None, 0])), rng.choice(model.sizes)
    point = model.grid.to_world(rng.choice(model.cells))
    agent = service.add_agent(point, rng.choice(SPEEDS), size=size, smooth=rng.random() < 0.7)
    for _ in range(rng.randint(1, 12)):
        meddle(service, model, rng)
        service.update(rng.choice([0, 1 / 60, 0.1, 0.37]))
    agent.target_position = model.any_point(rng)
    for _ in range(100):
        service.update(0.5)
    assert agent.is_navigation_finished(), "it never finished"
    assert agent.is_target_reached() == agent.is_target_reachable(), "it stopped short"
    model, size = model.seen_by(agent.profile), agent.size
    assert model.fits(agent.cell, size) or not any(model.fits(cell, size) for cell in model.cells)


def settle(crowd):
    if crowd.service.budget_ms == 0:  # one slice a frame is too slow for the hardest knots
        for _ in range(150):
            crowd.frame()
        crowd.service.budget_ms = None
    # One that has finished may wait some steps before it goes back to its place, or leaves a wall.
    for _ in range(10):
        crowd.run(600)
        positions = crowd.service.positions
        for _ in range(12):
            crowd.service.update(5)
            crowd.time += 5
            if (crowd.service.positions != positions).any():
                break
        else:
            return
    raise AssertionError("somebody kept moving again")


def check_at_rest(crowd, ground):
    """What each agent says of itself is true."""
    service = crowd.service
    for agent in service.agents:
        model = ground.seen_by(agent.profile)
        assert agent.is_navigation_finished()
        is_in_range = agent.distance_to_target() <= agent.target_desired_distance + 1e-6
        if agent.is_target_reached() and not is_in_range:
            apart = np.abs(np.subtract(agent.position, agent.target_position))
            assert apart.max() < 0.8, f"{agent} isn't on its target"
        if not model.fits(agent.cell, agent.size):
            taken = [covers(a.cell, a.size) for a in service.agents if a is not agent]
            assert not any(
                model.fits(cell, agent.size) and not covers(cell, agent.size) & set().union(*taken)
                for cell in model.cells
            ), f"{agent} stayed in a wall"
        if path := list(agent.path):
            steps = model.steps(agent.size)
            costs = [steps.get(step) for step in pairwise(path)]
            assert path[-1] == agent.cell, f"{agent} isn't at the end of its path"
            assert None in costs or agent.path.cost == pytest.approx(sum(costs)), "wrong cost"


def play(seed, kind=Model):
    (stroll if seed % 10 == 9 else turmoil if seed % 2 else puzzle)(seed, kind)


if __name__ == "__main__":
    seeds, failures = range(int(sys.argv[1]), int(sys.argv[2])), 0
    kind = TerrainModel if "--terrain" in sys.argv else Model
    for seed in seeds:
        try:
            play(seed, kind)
        except AssertionError as error:
            failures += 1
            print(seed, str(error).partition("\n")[0], flush=True)
    print(f"{failures} of {len(seeds)} scenes failed")
