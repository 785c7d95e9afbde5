"""The vault's script: slip past the guards, step on the switch, and reach the stairs."""

from arcade.types import Color

from entities import Area, Signal, Unit, export
from pathing import Point

CALM, ALARMED = Color(255, 226, 120), Color(255, 70, 60)
CATCH_DISTANCE = 48  # pixels: more than a 32-pixel cell, because units never share one
TRACKING_TIME = 0.7  # seconds for which a guard keeps following a thief who is out of sight
GIVE_UP_TIME = 2.5  # seconds out of sight before the chase ends


class Thief(Unit):
    coins = 0

    def _ready(self) -> None:
        self.add_to_group("thieves")
        self.world.aim = "Step on the red switch. Keep out of the guards' light."


class Guard(Unit):
    selectable = False  # new defaults for Unit's exports
    view_distance = 150
    view_angle = 70
    turn_speed = 270

    route: list[Point] = export([])  # a polyline in Tiled
    pause: float = export(1.0)
    walk_speed: float = export(70.0)
    run_speed: float = export(185.0)  # a little faster than the thief

    spotted = Signal()
    chasing = False

    async def _ready(self) -> None:
        self.spotted.connect(self.chase)
        self.speed, self.view_color = self.walk_speed, CALM
        while self.route:
            for point in self.route:
                self.look_at(point)
                await self.wait(self.pause)
                while self.chasing or not await self.move_to(point):
                    await self.wait(0.1)

    def _process(self, delta: float) -> None:
        for thief in filter(self.can_see, self.world.get_nodes_in_group("thieves")):
            if not self.chasing:
                self.spotted.emit(thief)

    async def chase(self, thief: Thief) -> None:
        self.chasing, self.view_color, self.speed = True, ALARMED, self.run_speed
        self.stop()
        self.look_at(thief.position)
        await self.wait(0.35)  # give the thief a head start
        last_seen = self.world.time
        while self.world.time < last_seen + GIVE_UP_TIME:
            if self.distance_to(thief) < CATCH_DISTANCE:
                self.world.end("Caught!", "Wait until a guard's back is turned.", won=False)
            if self.can_see(thief):
                last_seen = self.world.time
            if self.world.time < last_seen + TRACKING_TIME:
                self.move_to(thief)
            await self.wait(0.1)
        self.chasing, self.view_color, self.speed = False, CALM, self.walk_speed


class Prize(Area):
    """Something that only the thief can take."""

    async def thief_steps_in(self) -> Thief:
        while not isinstance(body := await self.body_entered, Thief):
            pass
        return body


class Coin(Prize):
    async def _ready(self) -> None:
        self.add_to_group("coins")
        (await self.thief_steps_in()).coins += 1
        self.queue_free()


class Switch(Prize):
    """The door needs no code: it is the object's `opens` property."""

    async def _ready(self) -> None:
        await self.thief_steps_in()
        self.visible = False  # the tile beneath shows it pressed
        self.world.aim = "The vault is open. Reach the stairs inside it."


class Exit(Prize):
    async def _ready(self) -> None:
        thief = await self.thief_steps_in()
        coins = thief.coins + len(self.world.get_nodes_in_group("coins"))
        score = f"{thief.coins} of {coins} coins, in {self.world.time:.0f} seconds."
        self.world.end("You got away!", score, won=True)
