"""The vault's script: slip past the guards, step on the switch, and reach the stairs.

The patrols, the chase, the coins and the door are all built in, and are set up in the map.
"""

from entities import Area, Enemy, Exit, Item, Unit


class Guard(Enemy):
    view_distance = 124  # new defaults for Enemy's exports
    view_angle = 70
    turn_speed = 360
    pause = 2.5
    message = "Wait until a guard's back is turned. If he sees you, run: you are faster."


class Switch(Area):
    """It opens the door that is its object's `opens` property."""

    async def _ready(self) -> None:
        if self.opens and not self.opens.is_open:  # in a saved game, it may be open already
            self.world.aim = "Step on the red switch. Keep out of the guards' light."
            await self.opens.opened
        self.visible = False  # the tile beneath shows it pressed
        self.world.aim = "The vault is open. Reach the stairs inside it."


class Stairs(Exit):
    headline = "You got away!"

    def _ready(self) -> None:
        self.reached.connect(self.give_score)

    def give_score(self, thief: Unit) -> None:
        taken = self.world.inventory.count("coin")
        left = sum(isinstance(prop, Item) for prop in self.world.props)
        self.message = f"{taken} of {taken + left} coins, in {self.world.time:.0f} seconds."
