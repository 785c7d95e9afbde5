"""Turn-based tactics: movement range, zones of control, attack range and fog of war.

The grid is never edited. Who stands where is passed to each query, as its own rules.
"""

from dataclasses import dataclass

import arcade
import numpy as np

from pathing import (
    Agent,
    Cell,
    Grid,
    Path,
    PathService,
    Profile,
    SquareLayout,
    cells_within,
    field_of_view,
    find_path,
    flow_field,
)

FIELD = """
    ff.....~~...fff.
    f...#..~~....f..
    .B.....==..#..R.
    ...ff..~~.......
    .H.f...~~.R.ff..
    .B....~~....f...
    ...#..~~..#.....
    ......==.....R.f
    ff....~~..ff..ff
"""
TILE, MOVES, GUN_RANGE, SIGHT = 64, 4, 3, 6
HOVERCRAFT = Profile({"river": 1, "forest": 0})
PIECES = {
    "B": ("blue", "blue", None),
    "H": ("blue", "green", HOVERCRAFT),
    "R": ("red", "red", None),
}
GROUND = {"~": "tiles/water", "=": "topdown_tanks/tileSand_roadEast"}
SCENERY = {"f": "topdown_tanks/treeGreen_large", "#": "tiles/boxCrate_double"}
MOVE, ZONE, FOG = (40, 130, 255, 95), (255, 110, 30, 150), (14, 20, 40, 165)
HELP = "Click a tank, then a cell or a target. The green one hovers. Space ends the turn."


@dataclass(eq=False)
class Piece:
    side: str
    agent: Agent
    sprite: arcade.Sprite
    health: int = 2


class Tactics(arcade.Window):
    def __init__(self) -> None:
        plan = np.array([list(row) for row in FIELD.split()])
        super().__init__(plan.shape[1] * TILE, plan.shape[0] * TILE + 36, "Tactics")
        layout = SquareLayout(TILE, origin=(0, self.height), y_up=True)
        self.grid = Grid.from_walls(plan == "#", diagonal="never", layout=layout)
        self.grid.set_terrain(plan == "~", "river", cost=0)  # it hides nothing
        self.grid.set_terrain(plan == "f", "forest", cost=2)
        self.grid.set_opaque(plan == "f")
        self.service = PathService(self.grid)
        self.ground, self.pieces = arcade.SpriteList(), []
        for (y, x), mark in np.ndenumerate(plan):
            self.ground.append(self.sprite(GROUND.get(mark, "topdown_tanks/tileSand1"), (x, y)))
            if mark in SCENERY:
                self.ground.append(self.sprite(SCENERY[mark], (x, y), 54))
            if mark in PIECES:
                side, colour, profile = PIECES[mark]
                sprite = self.sprite(f"topdown_tanks/tank_{colour}", (x, y), 40)
                agent = self.service.add_agent(sprite.position, speed=6 * TILE, profile=profile)
                self.pieces.append(Piece(side, agent, sprite))
        self.status = arcade.Text(HELP, 12, 12, font_size=13)
        self.waiting = self.team("blue")  # those yet to act in this turn; the first is selected
        self.acting = self.target = self.hovered = None
        self.shot, self.pause = [], 0.0  # a line that stays on the screen for a moment

    # The rules

    def team(self, side: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.side == side]

    def foes(self, piece: Piece) -> list[Piece]:
        return [other for other in self.pieces if other.side != piece.side]

    def rules(self, piece: Piece) -> dict:
        """Foes can't be passed, and a step beside one ends the move. Allies are no obstacle."""
        foes = [foe.agent.cell for foe in self.foes(piece)]
        sides = [(x + dx, y + dy) for x, y in foes for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
        zones = list(filter(self.grid.contains, sides))
        return {"profile": piece.agent.profile, "blocked": foes, "stop_at": zones}

    def moves(self, piece: Piece) -> dict[Cell, float]:
        """Where it can end this turn, cheapest first. It may pass an ally, but not stop on one."""
        taken = {other.agent.cell for other in self.pieces if other is not piece}
        reach = cells_within(self.grid, piece.agent.cell, MOVES, **self.rules(piece))
        return {cell: cost for cell, cost in reach.items() if cell not in taken}

    def route(self, piece: Piece, cell: Cell) -> Path:
        return find_path(self.grid, piece.agent.cell, cell, fewest_turns=True, **self.rules(piece))

    def seen_by(self, side: str) -> np.ndarray:
        views = [field_of_view(self.grid, piece.agent.cell, SIGHT) for piece in self.team(side)]
        return np.any(views or [np.zeros_like(self.grid.wall_mask)], axis=0)

    def attacks(self, piece: Piece) -> dict[Piece, Cell]:
        """Each foe that its side sees and it can hit this turn, and the cell to fire from."""
        seen, found = self.seen_by(piece.side), {}
        for cell in self.moves(piece):
            in_range = field_of_view(self.grid, cell, GUN_RANGE) & seen
            for foe in self.foes(piece):
                if in_range[foe.agent.cell[::-1]]:
                    found.setdefault(foe, cell)
        return found

    def act(self, piece: Piece, cell: Cell, target: Piece | None = None) -> None:
        self.waiting.remove(piece)
        self.acting, self.target = piece, target
        piece.agent.follow(self.route(piece, cell))

    def play_red(self, piece: Piece) -> None:
        if attacks := self.attacks(piece):
            target = min(attacks, key=lambda foe: foe.health)
            self.act(piece, attacks[target], target)
        else:
            costs = flow_field(self.grid, [foe.agent.cell for foe in self.foes(piece)]).costs
            self.act(piece, min(self.moves(piece), key=lambda cell: costs[cell[::-1]]))

    def end_action(self) -> None:
        piece, side, target = self.acting, self.acting.side, self.target
        self.acting = self.target = None
        if target:
            self.shot, self.pause = [piece.agent.position, target.agent.position], 0.4
            target.health -= 1
            if not target.health:
                self.pieces.remove(target)
                self.service.remove_agent(target.agent)
        if not (self.team("red") and self.team("blue")):
            self.waiting, self.status.text = [], f"The {side} side has won."
        elif not self.waiting:
            self.waiting = self.team("red" if side == "blue" else "blue")

    # The window

    @property
    def selected(self) -> Piece | None:
        is_ready = self.waiting and not self.acting and self.waiting[0].side == "blue"
        return self.waiting[0] if is_ready else None

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.hovered = self.grid.to_cell((x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if piece := self.selected:
            cell = self.grid.to_cell((x, y))
            other = next((other for other in self.pieces if other.agent.cell == cell), None)
            if other in self.waiting:
                self.waiting.sort(key=lambda each: each is not other)
            elif other in (attacks := self.attacks(piece)):
                self.act(piece, attacks[other], other)
            elif cell in self.moves(piece):
                self.act(piece, cell)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == arcade.key.SPACE and self.selected:
            self.waiting = self.team("red")

    def on_update(self, delta_time: float) -> None:
        if self.pause > 0:
            self.pause -= delta_time
        elif piece := self.acting:
            self.service.update(delta_time)
            piece.sprite.position = piece.agent.position
            if any(piece.agent.velocity):  # its picture faces down
                piece.sprite.angle = arcade.math.get_angle_degrees(0, 0, *piece.agent.velocity) - 90
            if piece.agent.is_navigation_finished():
                self.end_action()
        elif self.waiting and self.waiting[0].side == "red":
            self.play_red(self.waiting[0])

    def on_draw(self) -> None:
        self.clear(FOG[:3])
        self.ground.draw()
        seen = self.seen_by("blue")
        for y, x in np.argwhere(~seen).tolist():
            self.shade((x, y), FOG, TILE)
        if piece := self.selected:
            moves, zones = self.moves(piece), self.rules(piece)["stop_at"]
            for cell in moves:
                self.shade(cell, ZONE if cell in zones else MOVE, TILE - 6)
            if self.hovered in moves:
                points = list(map(self.grid.to_world, self.route(piece, self.hovered)))
                arcade.draw_line_strip(points, arcade.color.WHITE, 5)
                arcade.draw_circle_filled(*points[-1], 9, arcade.color.WHITE)
            arcade.draw_circle_outline(*piece.agent.position, 31, arcade.color.WHITE, 4)
            for foe in self.attacks(piece):
                arcade.draw_circle_outline(*foe.agent.position, 31, arcade.color.RED, 4)
        for piece in self.pieces:
            if seen[piece.agent.cell[::-1]]:
                arcade.draw_sprite(piece.sprite)
                x, y = piece.sprite.position
                for pip in range(piece.health):
                    arcade.draw_circle_filled(x - 24 + 10 * pip, y + 26, 4.5, arcade.color.CRIMSON)
        if self.pause > 0:
            arcade.draw_lines(self.shot, arcade.color.ORANGE_RED, 5)
            arcade.draw_circle_filled(*self.shot[1], 60 * self.pause, arcade.color.ORANGE)
        self.status.draw()

    def shade(self, cell: Cell, colour: tuple, side: int) -> None:
        arcade.draw_rect_filled(arcade.XYWH(*self.grid.to_world(cell), side, side), colour)

    def sprite(self, image: str, cell: Cell, width: int = TILE) -> arcade.Sprite:
        sprite = arcade.Sprite(f":resources:images/{image}.png", 1, *self.grid.to_world(cell))
        sprite.scale = width / sprite.width
        return sprite


if __name__ == "__main__":
    Tactics().run()
