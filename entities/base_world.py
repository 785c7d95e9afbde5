"""A world as its entities see it: the type of `self.world`."""

import logging
import math
from abc import ABC, abstractmethod
from collections import defaultdict, deque
from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import arcade
import shapely

from levels import Level
from pathing import PathService, Point

from .motion import Motion, UnitT
from .orders import Orders
from .scripting.coroutines import Scheduler
from .scripting.errors import FAULTS, ScriptError
from .scripting.signals import Signal

# Entity and Unit import this module, so here they are the type parameters EntityT and UnitT.
EntityT = TypeVar("EntityT", bound=arcade.Sprite)
T = TypeVar("T", bound=arcade.Sprite)


class Ending(NamedTuple):
    headline: str
    detail: str
    won: bool


class BaseWorld(ABC, Generic[EntityT, UnitT]):
    """`World` adds whatever needs the entity classes themselves."""

    def __init__(self, level: Level, classes: dict[str, type[EntityT]], budget_ms: float | None):
        level.set_scripted(classes)
        self.level, self.classes = level, classes
        self.grid = level.grid
        self.cell_size = math.sqrt(shapely.Polygon(self.grid.layout.corners((0, 0))).area)
        self.service = PathService(self.grid, budget_ms=budget_ms)
        self.service.signal_type = Signal
        self.units: arcade.SpriteList[UnitT] = arcade.SpriteList(lazy=True)
        self.props: arcade.SpriteList[EntityT] = arcade.SpriteList(lazy=True)
        """The entities that aren't units."""
        self.errors: list[Exception] = []
        self.messages: deque[str] = deque(maxlen=20)
        """What `say` was given, for the game to take and show."""
        self.aim = ""
        """What the player should do next. The game shows it for as long as it is set."""
        self.ending: Ending | None = None

        # The parts that the world shares with Entity, Unit and the built-in classes.
        self.scheduler = Scheduler()
        self.motion = Motion[UnitT](self.service)
        self.orders = Orders(self.service, self.motion.agents)
        self.groups: dict[str, dict[EntityT, None]] = defaultdict(dict)  # sets that keep order
        self.spawned_by = WeakKeyDictionary[EntityT, Literal["script", "game", "default"]]()
        """For entities that have no map object. "default" is for a map with no spawn points."""

    @property
    def time(self) -> float:
        """Seconds of game time."""
        return self.scheduler.time

    @property
    def entities(self) -> list[EntityT | UnitT]:
        return [*self.units, *self.props]

    def get_nodes_in_group(self, group: str) -> list[EntityT]:
        return list(self.groups.get(group, ()))

    def move_group(self, units: Sequence[UnitT], point: Point, *, queued: bool = False) -> None:
        """Send units to a point, each to a cell of its own.

        If `queued`, they set off together once they have all ended their earlier walks.
        """
        self.grid.to_cell(point)  # rejects what isn't a point
        self.orders.move_group(units, point, queued)

    def say(self, text: str) -> None:
        """Show a line of text to the player."""
        self.messages.append(str(text))

    def end(self, headline: str, detail: str = "", *, won: bool) -> None:
        """End the game: once this frame is over, `update` does nothing. The first call counts."""
        self.ending = self.ending or Ending(str(headline), str(detail), won)

    def try_spawn(self, script: type[T], position: Point, *, name: str = "") -> T | None:
        """Like `spawn`, but a class that can't be spawned goes to `errors`, and gives None."""
        try:
            return self.spawn(script, position, name=name)
        except FAULTS as error:
            self.report(ScriptError.caused_by(error, script.__name__, script))
            return None

    def report(self, error: Exception) -> None:
        self.errors.append(error)
        logging.getLogger(__name__).error("%s", error)

    @abstractmethod
    def find(self, name: str) -> EntityT | None:
        """The first entity of this name, as given in Tiled or to `spawn`."""

    @abstractmethod
    def spawn(self, script: type[T], position: Point, *, name: str = "", **exports: Any) -> T:
        """Add an entity, with any of its exports set, and run its `_ready`."""

    @abstractmethod
    def call_group(self, group: str, method: str, *args: Any) -> None:
        """Call a method on each member that has it. An error stops only that member."""
