"""Tower defence. The preview of a tower shows the detour, or that it would seal the way.

The preview is a query with `blocked`, so the grid doesn't change and no tank plans again.
"""

import math
from dataclasses import dataclass

import arcade
import numpy as np

from pathing import Agent, Cell, Grid, Path, PathService, SquareLayout, find_path, flow_field

FIELD = """
    ##......#.......##
    #.......#........#
    ....#.......T.....
    ....#.............
    ....T...T....#....
    ........#....#....
    ........#.........
    #....#..#........#
    ##...#..#...#...##
"""
ENTRANCE, BASE = (0, 4), (17, 4)
TILE, GUN_RANGE, SECONDS_APART, PRICE = 56, 130, 1.4, 3
GOOD, BAD, ROUTE = (40, 170, 90), (225, 50, 50), (120, 90, 50, 130)


@dataclass
class Tank:
    sprite: arcade.Sprite
    health: float  # seconds of fire that it can take


class Towers(arcade.Window):
    def __init__(self) -> None:
        plan = np.array([list(row) for row in FIELD.split()])
        super().__init__(plan.shape[1] * TILE, plan.shape[0] * TILE + 36, "Tower defence")
        layout = SquareLayout(TILE, origin=(0, self.height), y_up=True)
        self.grid = Grid.from_walls(plan == "#", layout=layout)
        self.service = PathService(self.grid)
        self.ground, self.towers, self.tanks = (arcade.SpriteList() for _ in range(3))
        for (y, x), mark in np.ndenumerate(plan):
            self.ground.append(self.sprite("topdown_tanks/tileSand1", (x, y), TILE))
            if mark == "#":
                self.ground.append(self.sprite("topdown_tanks/treeGreen_large", (x, y), TILE))
            elif mark == "T":
                self.build((x, y))
        self.ground.append(self.sprite("tiles/signRight", ENTRANCE, 44))
        self.ground.append(self.sprite("items/flagGreen1", BASE, 48))
        self.gold, self.lives, self.sent, self.until_next = 5 * PRICE, 10, 0, 0.0
        self.hovered, self.shots = None, []
        self.status = arcade.Text("", 12, 12, font_size=13)

    # The rules

    def route(self, tower: Cell | None = None) -> Path:
        """The way that new tanks take, or would take if there were one more tower."""
        return find_path(self.grid, ENTRANCE, BASE, blocked=tower)

    def objection(self, cell: Cell) -> str | None:
        """Why no tower can go on a cell."""
        tanks = self.service.agents
        ahead = [self.grid.to_cell(tank.get_next_path_position()) for tank in tanks]
        in_use = [ENTRANCE, *ahead, *(tank.cell for tank in tanks)]
        if not self.grid.is_walkable(cell) or cell in (BASE, *in_use):
            return "Something is there."
        # One field answers for the entrance, and for every tank that might be shut in.
        costs = flow_field(self.grid, [BASE], blocked=[cell]).costs
        if any(costs[y, x] == math.inf for x, y in in_use):
            return "That would seal the way."
        return "Not enough gold." if self.gold < PRICE else None

    def build(self, cell: Cell) -> None:
        self.grid.set_blocked(cell)  # the service sends the tanks round it
        self.ground.append(self.sprite("tiles/stoneCenter_rounded", cell, TILE - 4))
        self.towers.append(self.sprite("topdown_tanks/tank_blue", cell, 34))

    def send_tank(self) -> None:
        self.sent += 1
        sprite = self.sprite("topdown_tanks/tank_red", ENTRANCE, 32)
        self.tanks.append(sprite)
        agent = self.service.add_agent(sprite.position, speed=1.6 * TILE)
        agent.user_data = Tank(sprite, health=3 + self.sent / 4)
        agent.target_position = self.grid.to_world(BASE)

    def remove(self, agent: Agent) -> None:
        agent.user_data.sprite.kill()
        self.service.remove_agent(agent)

    def on_update(self, delta_time: float) -> None:
        if self.lives <= 0:
            return
        self.until_next -= delta_time
        if self.until_next <= 0:
            self.until_next = SECONDS_APART
            self.send_tank()
        self.service.update(delta_time)
        self.shots = []
        for tower in self.towers:
            tanks = self.service.agents
            near = [tank for tank in tanks if math.dist(tank.position, tower.position) < GUN_RANGE]
            if near:
                leader = min(near, key=steps_left)
                leader.user_data.health -= delta_time
                face(tower, leader.position)
                self.shots += tower.position, leader.position
        for agent in self.service.agents:
            tank = agent.user_data
            face(tank.sprite, agent.position)
            tank.sprite.position = agent.position
            if agent.is_target_reached():
                self.lives -= 1
                self.remove(agent)
            elif tank.health <= 0:
                self.gold += 1
                self.remove(agent)

    # The window

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        cell = self.grid.to_cell((x, y))
        self.hovered = cell if self.grid.contains(cell) else None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)
        if self.hovered and self.lives > 0 and not self.objection(self.hovered):
            self.gold -= PRICE
            self.build(self.hovered)

    def on_draw(self) -> None:
        self.clear((14, 20, 40))
        self.ground.draw()
        self.draw_route(self.route(), ROUTE)
        advice = f"Click to build a tower, for {PRICE} gold."
        if self.lives <= 0:
            advice = f"The base has fallen, after {self.sent} tanks."
        elif cell := self.hovered:
            objection, centre = self.objection(cell), self.grid.to_world(cell)
            advice, colour = objection or advice, BAD if objection else GOOD
            arcade.draw_circle_filled(*centre, GUN_RANGE, (*colour, 45))
            arcade.draw_rect_filled(arcade.XYWH(*centre, TILE - 4, TILE - 4), (*colour, 190))
            if not objection:
                self.draw_route(self.route(cell), GOOD)
        self.tanks.draw()
        if self.shots:
            arcade.draw_lines(self.shots, (255, 130, 30), 3)
        self.towers.draw()
        self.status.text = f"Lives {max(self.lives, 0)}     Gold {self.gold}     {advice}"
        self.status.draw()

    def draw_route(self, path: Path, colour: tuple) -> None:
        arcade.draw_line_strip(list(map(self.grid.to_world, path)), colour, 5)

    def sprite(self, image: str, cell: Cell, width: int) -> arcade.Sprite:
        sprite = arcade.Sprite(f":resources:images/{image}.png", 1, *self.grid.to_world(cell))
        sprite.scale = width / sprite.width
        return sprite


def steps_left(agent: Agent) -> int:
    return len(agent.get_current_navigation_path()) - agent.get_current_navigation_path_index()


def face(sprite: arcade.Sprite, point: tuple[float, float]) -> None:
    if point != sprite.position:  # the pictures face down
        sprite.angle = arcade.math.get_angle_degrees(*sprite.position, *point) - 90


if __name__ == "__main__":
    Towers().run()
