"""Lets the parts that follow a `Game` from map to map work with a `World` that was made alone."""

from entities import Game, Neighbour, World
from pathing import Signal


class LoneWorld:
    """Stands for a game that has one world, and never changes it."""

    def __init__(self, world: World) -> None:
        self.world, self.world_changed = world, Signal()

    def neighbours(self, area: object = None) -> list[Neighbour]:
        return []


def game_of(played: Game | World) -> Game | LoneWorld:
    if isinstance(played, Game):
        return played
    return played.game if isinstance(played.game, Game) else LoneWorld(played)
