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
    #c......#...............#.......#
    #cc.....#...............#.S...$.#
    #kc.....#tt.....E.....tt#......k#
    #################################
"""
PATROLS = {
    "Storeman": [(6, 2), (1, 2), (1, 7), (6, 7)],
    "Captain": [(10, 5), (22, 5)],
    "Watchman": [(22, 9), (10, 9)],
    "Sergeant": [(30, 2), (30, 8)],
    "Sentry": [(26, 12), (30, 12), (30, 15), (30, 12)],
    "Treasurer": [(10, 16), (22, 16), (22, 13), (10, 13)],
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
    level.place("Things", "exit", *marked("E")[0], name="exit", kind="Exit")
    for cell in marked("$"):
        level.place("Things", "coin", *cell, kind="Coin")
    level.point("People", 4, 15, name="player", kind="Thief")
    for name, cells in PATROLS.items():
        route = level.polyline("Patrols", cells, name=f"{name}'s round")
        level.point("People", *cells[0], name=name, kind="Guard", route=route)
    return level
