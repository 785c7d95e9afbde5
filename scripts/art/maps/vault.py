"""A small game, played by `levels/bundled/vault.py`: guards, coins, a switch and a door."""

import numpy as np

from ..tiles.dungeon import dungeon
from ..tmx import Map

PLAN = """
    #################################
    #.......#...............#.......#
    #.....$.#.......$.......#.....$.#
    #..cc...#..##..###..##..#..kk...#
    #..cc......##..###..##.....cc...#
    #..kc......................cc...#
    #.......#...............#.......#
    #.......#..##..###..##..#.......#
    #.......#..##..###..##..#.......#
    #.......#...............#.......#
    ##..#####...............#####..##
    #.......########D########.......#
    #.....k.#t.............t#.......#
    #.......#...............#c..#...#
    #.......#...##.....##...#...#...#
    #.......#.$.##.....##.$.#.......#
    #c......#...............#..c....#
    #cc.....#...............#.Sc...$#
    #kc.....#tt.....E.....tt#k.k....#
    #################################
"""
# Each guard has a room to himself, and has his back to the way through it for several seconds at
# a time. Between the rooms are places that nobody ever sees.
PATROLS = {
    "Storeman": [(6, 7), (6, 1), (1, 1)],
    "Captain": [(14, 2), (18, 2), (18, 9), (14, 9), (14, 2)],
    "Sergeant": [(30, 7), (30, 1)],
    "Sentry": [(27, 15), (31, 15)],
    "Treasurer": [(15, 16), (23, 16)],
}
TORCHES = [(4, 0), (12, 0), (20, 0), (28, 0), (5, 10), (26, 10), (14, 11), (18, 11)]


def build() -> Map:
    plan = np.array([list(row) for row in PLAN.split()])
    level = Map(*plan.shape[::-1], [dungeon()], seed=5, backgroundcolor="#17151f")
    level.describe("Vault", "A game: slip past the guards, open the vault and get away.")

    def marked(mark: str) -> list[list[int]]:
        return np.argwhere(plan == mark)[:, ::-1].tolist()

    level.paint("Floor", "floor", level.everywhere())
    level.paint("Details", "carpet", level.box(15, 12, 3, 6) | level.box(15, 9, 3, 2))
    level.paint("Details", "switch down", plan == "S")
    level.paint("Details", "open door", plan == "D")
    level.paint("Masonry", "wall", plan == "#")
    for mark, name in {"c": "crate", "k": "cask", "t": "treasure"}.items():
        level.paint("Details", name, plan == mark)
    level.paint("Torches", "torch", level.cells(*TORCHES))

    level.place("Things", "door", *marked("D")[0], name="door", kind="Door")
    door = level.last_object()
    level.place("Things", "switch up", *marked("S")[0], name="switch", kind="Switch", opens=door)
    level.place("Things", "exit", *marked("E")[0], name="exit", kind="Stairs", y_sort=False)
    for cell in marked("$"):
        level.place("Things", "coin", *cell, kind="Item")
    level.point("People", 4, 15, name="player", kind="Unit", look="thief")
    for name, cells in PATROLS.items():
        route = level.polyline("Patrols", cells, name=f"{name}'s round")
        level.point("People", *cells[0], name=name, kind="Guard", look="guard", route=route)
    return level
