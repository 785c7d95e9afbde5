"""A game of turns in the terminal: reach the gold before the troll reaches you.

It needs no service: `cells_within` gives each turn's moves, and `find_path` the way there.
"""

import re
import sys
import time
from string import ascii_lowercase

from pathing import Cell, Grid, cells_within, find_path

CAVE = """
    ####################
    #.....#......#.....#
    #.....#..##..#.....#
    #..#.....##........#
    #..#..333##..####..#
    #..#.33333......#..#
    #.....333..###.....#
    #..........#.......#
    ####################
"""
GOLD = (18, 1)
YOUR_MOVES, TROLL_MOVES = 6, 3
YOU, TROLL, COIN, REACH, WALL, WATER, FLOOR = "1;97", "1;91", "1;93", "92", "90", "94", "2"


def paint(text: str, colour: str) -> str:
    return f"\x1b[{colour}m{text}\x1b[0m" if sys.stdout.isatty() else text


class Cave:
    def __init__(self) -> None:
        self.grid = Grid.from_text(CAVE, diagonal="never")
        self.you, self.troll = (1, 1), (14, 7)

    def draw(self, reach: dict[Cell, float]) -> None:
        pieces = {GOLD: ("$ ", COIN), self.you: ("@ ", YOU), self.troll: ("T ", TROLL)}
        ground = {0: ("##", WALL), 1: (". ", FLOOR), 3: ("~ ", WATER)}
        print("\x1b[H\x1b[J" if sys.stdout.isatty() else "")
        print("  ", *ascii_lowercase[: self.grid.width])
        for y, costs in enumerate(self.grid.costs):
            row = [("o ", REACH) if (x, y) in reach else ground[c] for x, c in enumerate(costs)]
            print(f"{y}  " + "".join(paint(*pieces.get((x, y), at)) for x, at in enumerate(row)))

    def ask(self) -> Cell:
        self.grid.set_blocked(self.troll)  # there is no slipping past it
        reach = cells_within(self.grid, self.you, YOUR_MOVES)
        self.draw(reach)
        while True:
            typed = input("\nFetch the $, dodge the T. Move to which o (such as e3)? ")
            square = re.fullmatch(r"([a-z])([0-9])", typed.strip().lower())
            if square and (cell := (ascii_lowercase.index(square[1]), int(square[2]))) in reach:
                return cell
            print("You can't get there this turn.")

    def show_step(self) -> None:
        if sys.stdout.isatty():
            self.draw({})
            time.sleep(0.07)

    def play(self) -> str:
        while self.troll != self.you:
            for cell in find_path(self.grid, self.you, self.ask()):
                self.you = cell
                self.show_step()
                if cell == GOLD:
                    return "The gold is yours!"
            self.grid.set_blocked(self.troll, False)
            reach = cells_within(self.grid, self.troll, TROLL_MOVES)
            for cell in find_path(self.grid, self.troll, self.you):
                if cell in reach:
                    self.troll = cell
                    self.show_step()
        return "The troll has you."


if __name__ == "__main__":
    try:
        print("\n" + Cave().play())
    except (EOFError, KeyboardInterrupt):
        print()
