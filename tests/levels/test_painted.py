"""Maps that the editor of any release painted open whole. Never write these files again."""

from pathlib import Path

import pytest

from levels import LevelEditor

COSTS = {
    "orthogonal": [[1, 0, 0, 2.5, 2.5], [1, 1, 1, 1, 1], [0, 0, 0, 0, 0], [0, 0, 1, 0, 0]],
    "staggered": [[1, 0, 0, 2.5, 2.5], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 0, 0]],
}


@pytest.mark.parametrize("orientation", COSTS)
def test_painted_objects_of_version_1_open_and_can_be_painted_out(orientation):
    editor = LevelEditor(Path(__file__).with_name("painted") / f"{orientation}-version-1.tmx")
    assert editor.level.grid.costs.tolist() == COSTS[orientation]
    editor.set_blocked([(1, 0), (2, 0)], False)
    editor.set_blocked((2, 3))
    editor.erase_cost([(3, 0), (4, 0)])
    assert [item.id for item in editor.level.map.objects] == [1]
