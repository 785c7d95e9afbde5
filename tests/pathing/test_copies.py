"""Every way of copying a grid keeps what a game added to it."""

import copy
import pickle

import pytest

from pathing import Grid, find_path

SHALLOW = [Grid.copy, copy.copy]
DEEP = [copy.deepcopy, lambda grid: pickle.loads(pickle.dumps(grid))]


class Dungeon(Grid):
    __slots__ = ("__secret", "depth", "never_set")

    def __init__(self, name):
        super().__init__([[1, 5, 1]])
        self.name, self.rooms, self.depth, self.__secret = name, ["hall"], 3, "key"

    def secret(self):
        return self.__secret


@pytest.mark.parametrize("duplicate", SHALLOW + DEEP)
def test_a_subclass_keeps_its_attributes_and_has_cells_of_its_own(duplicate):
    grid = Dungeon("crypt")
    twin = duplicate(grid)
    assert type(twin) is Dungeon
    assert (twin.name, twin.rooms, twin.depth, twin.secret()) == ("crypt", ["hall"], 3, "key")
    assert (twin.rooms is grid.rooms) == (duplicate in SHALLOW)
    assert not hasattr(twin, "never_set")
    twin.set_blocked((1, 0))
    assert find_path(grid, (0, 0), (2, 0)) and not find_path(twin, (0, 0), (2, 0))


@pytest.mark.parametrize("duplicate", DEEP)
def test_an_attribute_may_lead_back_to_the_grid(duplicate):
    grid = Grid([[1]])
    grid.floors = [grid]
    twin = duplicate(grid)
    assert twin.floors[0] is twin
