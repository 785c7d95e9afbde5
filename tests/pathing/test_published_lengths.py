import pytest

from benchmarks.movingai import read_map, read_scenario
from pathing import COMPILED, Grid, find_path


@pytest.mark.parametrize("prepared", [False, True] if COMPILED else [False])
def test_every_query_gives_its_published_length(shared, prepared):
    maps = sorted((shared / "benchmarks/single").glob("*.map"))
    assert maps
    for path in maps:
        grid, queries = Grid(read_map(path)), read_scenario(path.with_suffix(".map.scen"))
        if prepared:
            grid.prepare()
        for start, goal, length in queries if COMPILED else queries[:400:40]:
            # Some lengths are published to six figures.
            assert find_path(grid, start, goal).cost == pytest.approx(length, rel=1e-5), path.name
