"""The one query that tells every area who is in it."""

import random

import pytest
import shapely

from entities import Area, Entity, Item, Unit
from tests.entities.maps import make_world, run, send, thing


def test_areas_agree_with_a_test_of_every_pair(tmp_path):
    rng = random.Random(1)

    def cell():
        return rng.randrange(12), rng.randrange(12)

    corners = [(rng.uniform(0, 11), rng.uniform(0, 11)) for _ in range(30)]
    things = [thing(id, "Area", corner, size=(3, 2)) for id, corner in enumerate(corners, 1)]
    world = make_world(tmp_path, "\n".join(["." * 12] * 12), *things)
    areas = list(world.props)
    for kind in [Unit, Entity] * 10:
        world.spawn(kind, world.grid.to_world(cell()))
    for frame in range(120):
        send(rng.choice(world.units), cell())
        rng.choice(world.props).center_x += rng.uniform(-40, 40)
        if frame % 20 == 0:
            areas.pop().kill()
        world.update(1 / 30)
        for area in areas:
            x, y = area.position
            box = shapely.box(x - 48, y - 32, x + 48, y + 32)
            inside = {e for e in world.entities if shapely.intersects_xy(box, *e.position)}
            found = {*area.get_overlapping_bodies(), *area.get_overlapping_entities()}
            assert found == inside - {area}


@pytest.mark.parametrize("mover", ["ball", "area"])
def test_a_plain_entity_enters_and_leaves_an_area(tmp_path, mover):
    world = make_world(tmp_path, "@....", thing(1, "Area", (4, 0), "area"))
    area, ball, log = world.find("area"), world.spawn(Entity, (80, 16), name="ball"), []
    area.entity_entered.connect(lambda entity: log.append(("in", entity)))
    area.entity_exited.connect(lambda entity: log.append(("out", entity)))
    area.body_entered.connect(log.append)
    run(world, 0.1)
    world.find(mover).center_x = 144 if mover == "ball" else 80
    run(world, 0.1)
    assert (log, area.get_overlapping_entities()) == ([("in", ball)], [ball])
    ball.kill()
    run(world, 0.1)
    assert log == [("in", ball), ("out", ball)]


def test_a_frame_tests_only_the_pairs_that_are_near(tmp_path, monkeypatch):
    world = make_world(tmp_path, "\n".join(["." * 40] * 20))
    for x in range(0, 40, 2):
        for y in range(0, 20, 2):
            world.spawn(Unit, world.grid.to_world((x, y)), selectable=False)
            world.spawn(Area if y % 4 else Item, world.grid.to_world((x, y)))
    calls, original = [], shapely.intersects_xy
    monkeypatch.setattr(shapely, "intersects_xy", lambda *a: calls.append(a[1]) or original(*a))
    run(world, 0.05)
    assert len(calls) <= 4
    assert 200 <= max(map(len, calls)) <= len(world.units)


def test_every_way_of_moving_a_prop_or_an_area_is_noticed(tmp_path):
    class Cloud(Area, Unit):
        def _enter_world(self):
            Area._enter_world(self)
            Unit._enter_world(self)

    world = make_world(tmp_path, "......@")
    area, cloud = world.spawn(Area, (16, 16)), world.spawn(Cloud, (176, 16))
    run(world, 0.1)
    crate = world.spawn(Entity, (16, 16))

    def holders():
        run(world, 1)
        return [each for each in (area, cloud) if crate in each.get_overlapping_entities()]

    assert holders() == [area]
    crate.center_x += 64
    assert holders() == []
    cloud.move_to(crate.position)
    assert holders() == [cloud]
    cloud.kill()
    assert holders() == []
    area.center_x += 64
    assert holders() == [area]
