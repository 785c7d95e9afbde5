"""Click, and a sheep walks there: pygame-ce draws a Tiled map, and the service moves the sheep."""

from pathlib import Path

import numpy as np
import pygame
import pytmx

from pathing import Grid, PathService, SquareLayout

MAP = Path(__file__).with_name("farm.tmx")


class Farm:
    def __init__(self) -> None:
        self.screen = pygame.display.set_mode((768, 480))
        pygame.display.set_caption("Click to walk. Mud is slow.")
        tmx = pytmx.load_pygame(str(MAP))
        self.background = self.screen.copy()
        for index in tmx.visible_tile_layers:
            for x, y, image in tmx.layers[index].tiles():
                self.background.blit(image, (x * tmx.tilewidth, y * tmx.tileheight))

        walls, mud = (np.array(tmx.get_layer_by_name(name).data) > 0 for name in ("Walls", "Mud"))
        costs = np.where(walls, 0, np.where(mud, 3, 1))
        self.service = PathService(Grid(costs, layout=SquareLayout(tmx.tilewidth)))

        sheep = tmx.get_object_by_name("sheep")
        centre = sheep.x + sheep.width / 2, sheep.y + sheep.height / 2
        self.sheep = self.service.add_agent(centre, speed=160, smooth=True, slowed_by_terrain=True)
        self.image, self.faces_left = sheep.image, False

    def frame(self, dt: float) -> bool:
        """Play one frame, and say whether to go on."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self.sheep.target_position = event.pos
        self.service.update(dt)
        self.draw()
        return True

    def draw(self) -> None:
        sheep = self.sheep
        self.screen.blit(self.background, (0, 0))
        ahead = sheep.get_current_navigation_path()[sheep.get_current_navigation_path_index() :]
        if ahead and not sheep.is_navigation_finished():
            pygame.draw.lines(self.screen, "white", False, [sheep.position, *ahead], 2)
            colour = "white" if sheep.path.status == "found" else "tomato"
            pygame.draw.circle(self.screen, colour, ahead[-1], 7)
        if sheep.velocity[0]:
            self.faces_left = sheep.velocity[0] < 0
        image = pygame.transform.flip(self.image, self.faces_left, False)
        self.screen.blit(image, image.get_rect(center=sheep.position))
        pygame.display.flip()


if __name__ == "__main__":
    farm, clock = Farm(), pygame.time.Clock()
    while farm.frame(clock.tick(60) / 1000):
        pass
