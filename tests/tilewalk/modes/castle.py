"""Builds a small game in the editor with only the mouse and the keys, as a newcomer would."""

from itertools import pairwise

from arcade import key

from tests.tilewalk.modes.hands import answer, ctrl, push, type_in

KEY, DOOR, EXIT, BRIDGE = (12, 1), (14, 7), (17, 7), [(9, 7), (10, 7)]
PATROL = [(6, 9), (6, 12), (2, 12)]
# Gids in a map with the village's tilesets.
_PLANKS, _FLOWERS, _LILY, _WHEAT, _BARREL, _SHEEP = 26, 11, 15, 18, 20, 23
_OAK, _BLOSSOM, _PINE, _COTTAGE = 697, 701, 704, 710


def trace(player, *cells):
    for start, end in pairwise(cells):
        player.drag(start, end)


def dot(player, button, *cells):
    push(player, button)
    for cell in cells:
        player.click(cell)


def build_castle(player):
    """It ends with the enemy selected."""
    push(player, "Edit")
    ctrl(player, key.N)
    answer(player, "Small")

    push(player, "Meadow", "3")
    trace(player, (0, 0), (2, 1), (1, 3))
    trace(player, (13, 13), (19, 13))
    trace(player, (0, 12), (3, 13))
    push(player, "Water", "2")
    trace(player, (8, 0), (8, 3), (9, 4), (9, 9), (8, 10), (8, 13))
    push(player, "Road", "1")
    trace(player, (0, 7), DOOR)
    trace(player, (5, 7), (5, 5))
    trace(player, (12, 7), (12, 2))
    push(player, "Rampart")
    trace(player, (14, 3), (18, 3), (18, 11), (14, 11), (14, 3))
    push(player, "Fence")
    trace(player, (11, 9), (11, 12), (13, 12))
    push(player, "Rectangle", "Paving")
    player.drag((15, 4), (17, 10))
    push(player, "Mud")
    player.drag((3, 9), (4, 10))

    push(player, "Tiles", f"Tile {_WHEAT}")
    player.drag((2, 5), (3, 6))
    push(player, "Brush", f"Tile {_PLANKS}")
    trace(player, *BRIDGE)
    dot(player, f"Tile {_FLOWERS}", (7, 6), (1, 9), (11, 4), (13, 5), (16, 1))
    dot(player, f"Tile {_LILY}", (8, 2), (9, 11))
    dot(player, f"Tile {_BARREL}", (15, 4), (17, 10))
    dot(player, f"Tile {_SHEEP}", (12, 10))
    push(player, "trees")
    dot(player, f"Tile {_OAK}", (0, 3), (2, 1), (15, 1), (0, 11))
    dot(player, f"Tile {_PINE}", (1, 2), (18, 1), (19, 2), (17, 13), (19, 13))
    dot(player, f"Tile {_BLOSSOM}", (7, 2))
    push(player, "buildings")
    dot(player, f"Tile {_COTTAGE}", (4, 4))

    push(player, "Objects")
    dot(player, "Locked door", DOOR)
    dot(player, "Key", KEY)
    dot(player, "Coin", (16, 5), (16, 9))
    dot(player, "Exit", EXIT)
    push(player, "needs")
    type_in(player, "2 coins")
    dot(player, "Enemy", PATROL[0])
    push(player, "look", "goblin", "look")
    dot(player, "route", *PATROL[1:])
    player.press(key.ENTER)
