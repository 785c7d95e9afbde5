"""Small maps written on the spot, and pictures of them."""

import base64
import zlib

import arcade
import numpy as np
from PIL import Image

from levels import load_level

RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)
BLACK, MAGENTA = (0, 0, 0), (255, 0, 255)
SHAPES = {
    "orthogonal": 'orientation="orthogonal" tilewidth="32" tileheight="32"',
    "odd-sized": 'orientation="orthogonal" tilewidth="31" tileheight="23"',
    "isometric": 'orientation="isometric" tilewidth="64" tileheight="32"',
} | {
    f"{kind}-{axis}-{index}": (
        f'orientation="{kind}" {size} staggeraxis="{axis}" staggerindex="{index}"'
    )
    for kind, size in {
        "staggered": 'tilewidth="64" tileheight="32"',
        "hexagonal": 'tilewidth="40" tileheight="40" hexsidelength="20"',
    }.items()
    for axis in "xy"
    for index in ("odd", "even")
}


def tileset(folder, images, inside="", name="tiles", first_gid=1, attributes="", image=""):
    """Save equal-sized images as a sheet, and return the tileset's element."""
    width, height = images[0].size
    Image.fromarray(np.hstack([picture.convert("RGBA") for picture in images])).save(
        folder / f"{name}.png"
    )
    return (
        f'<tileset firstgid="{first_gid}" name="{name}" tilewidth="{width}" tileheight="{height}" '
        f'tilecount="{len(images)}" columns="{len(images)}" {attributes}>'
        f'<image source="{name}.png" width="{width * len(images)}" height="{height}" {image}/>'
        f"{inside}</tileset>"
    )


def plain_tiles(folder, inside="", size=(32, 32)):
    """Gids 1, 2 and 3 are red, green and blue."""
    return tileset(folder, [Image.new("RGB", size, rgb) for rgb in (RED, GREEN, BLUE)], inside)


def layer(gids, attributes="", name="Ground"):
    gids = np.asarray(gids, "<u4")
    data = base64.b64encode(zlib.compress(gids.tobytes(), 1)).decode()
    return (
        f'<layer name="{name}" width="{gids.shape[1]}" height="{gids.shape[0]}" {attributes}>'
        f'<data encoding="base64" compression="zlib">{data}</data></layer>'
    )


def make_level(folder, size, *content, shape="orthogonal", attributes=""):
    path = folder / "scene.tmx"
    path.write_text(
        f'<map version="1.8" width="{size[0]}" height="{size[1]}" {SHAPES[shape]} {attributes}>'
        f"{''.join(content)}</map>"
    )
    return load_level(path)


def cell_tile(folder, shape, colour):
    """An opaque tile of exactly a cell's outline."""
    layout = make_level(folder, (1, 1), shape=shape).grid.layout
    (x, y), (width, height) = layout.to_world((0, 0)), map(int, layout.size)
    image = Image.new("RGBA", (width, height))
    for row, column in np.ndindex(height, width):
        if layout.to_cell((x - width / 2 + column + 0.501, y + height / 2 - row - 0.5003)) == (
            0,
            0,
        ):
            image.putpixel((column, row), colour)
    return image


def look(window, view, centre, zoom=1, background=BLACK):
    """The window's pixels, top row first, when it looks at a world point."""
    camera = arcade.Camera2D(position=centre, zoom=zoom)
    with camera.activate():
        window.clear(color=background)
        view.draw(camera)
    return np.asarray(arcade.get_image().convert("RGB")).astype(int)


def colour_at(window, view, point, zoom=1):
    return tuple(look(window, view, point, zoom)[150, 200])
