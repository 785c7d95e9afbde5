"""A tank that Arcade's physics moves. Its agent has no speed, and only says where to steer."""

import arcade
from pyglet.math import Vec2

from pathing import Cell, Grid, PathService, SquareLayout

YARD = """
    ###############
    #.....#.......#
    #.....#..###..#
    #..#..#....#..#
    #..#.......#..#
    #..####..###..#
    #.....#.......#
    #.........#...#
    ###############
"""
TILE, SPEED = 64, 240
IMAGES = ":resources:images/"


class Yard(arcade.Window):
    def __init__(self) -> None:
        super().__init__(15 * TILE, 9 * TILE, "Left click drives. Right click adds a crate.")
        # Arcade's y runs up the window, so the map's top row lies at the window's height.
        layout = SquareLayout(TILE, origin=(0, self.height), y_up=True)
        self.grid = Grid.from_text(YARD, layout=layout)
        self.physics = arcade.PymunkPhysicsEngine(damping=0.01)
        self.ground, self.bodies = arcade.SpriteList(), arcade.SpriteList()
        for y in range(self.grid.height):
            for x in range(self.grid.width):
                self.ground.append(self.sprite("topdown_tanks/tileSand1.png", (x, y), TILE))
                if not self.grid.is_walkable((x, y)):
                    self.add_crate((x, y))
        # The grid knows nothing of the tumbleweed: the tank just shoves it aside.
        for cell in (5, 4), (8, 4), (8, 6), (12, 3):
            self.add_body(self.sprite("topdown_tanks/treeBrown_large.png", cell, 40), mass=0.2)
        self.tank = self.sprite("topdown_tanks/tank_blue.png", (1, 1), 36)
        self.add_body(self.tank, moment_of_inertia=self.physics.MOMENT_INF)

        self.service = PathService(self.grid)
        self.agent = self.service.add_agent(self.tank.position, speed=None, smooth=True)

    def sprite(self, image: str, cell: Cell, width: int) -> arcade.Sprite:
        texture = arcade.load_texture(IMAGES + image)
        return arcade.Sprite(texture, width / texture.width, *self.grid.to_world(cell))

    def add_body(self, sprite: arcade.Sprite, **options) -> None:
        self.bodies.append(sprite)
        self.physics.add_sprite(sprite, friction=0, **options)

    def add_crate(self, cell: Cell) -> None:
        crate = self.sprite("tiles/boxCrate_double.png", cell, TILE)
        self.add_body(crate, body_type=self.physics.STATIC)
        self.grid.set_blocked(cell)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        cell = self.grid.to_cell((x, y))
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.agent.target_position = x, y
        elif self.grid.contains(cell) and self.grid.is_walkable(cell) and cell != self.agent.cell:
            self.add_crate(cell)

    def on_fixed_update(self, delta_time: float) -> None:
        self.agent.position = self.tank.position
        self.service.update(delta_time)
        # With nowhere to go the next position is its own, so this also stops it.
        way = Vec2(*self.agent.get_next_path_position()) - self.tank.position
        body = self.physics.get_physics_object(self.tank).body
        body.velocity = body.velocity.interpolate_to(way.normalize() * SPEED, 0.3)
        if way.length():
            body.angle = body.velocity.perpendicular().angle  # its picture faces down
        self.physics.step(delta_time)

    def on_draw(self) -> None:
        self.clear()
        self.ground.draw()
        agent = self.agent
        ahead = agent.get_current_navigation_path()[agent.get_current_navigation_path_index() :]
        if ahead and not agent.is_navigation_finished():
            arcade.draw_line_strip([self.tank.position, *ahead], arcade.color.WHITE, 3)
            arcade.draw_circle_filled(*ahead[-1], 8, arcade.color.WHITE)
        self.bodies.draw()


if __name__ == "__main__":
    Yard().run()
