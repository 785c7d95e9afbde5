"""Times `load_level` beside bare pytmx, and checks that its cost grows in step with the map.

python benchmarks/loading.py
"""

import argparse
import base64
import math
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from levels import load_level

MOST_OF_PYTMX = 1.5
MOST_FOR_TEN_TIMES = 13
FENCE = '<tile id="63"><objectgroup><object width="16" height="2"/></objectgroup></tile>'
MUD = '<properties><property name="move_cost" type="int" value="3"/></properties>'


def tile_layers(side: int, encoding: str, fences: bool = False) -> str:
    """Ground everywhere, mud on a tenth and walls on a fifth, in no pattern."""
    random = np.random.default_rng(side)
    layers = []
    for name, share, extra in ("Ground", 1, ""), ("Mud", 0.1, MUD), ("Walls", 0.2, ""):
        gids = random.integers(1, 64, (side, side)) * (random.random((side, side)) < share)
        if fences and name == "Walls":
            gids[gids > 32] = 64
        if encoding == "csv":
            text = ",\n".join(",".join(map(str, row)) for row in gids.tolist())
            data = f'<data encoding="csv">{text}</data>'
        else:
            text = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes())).decode()
            data = f'<data encoding="base64" compression="zlib">{text}</data>'
        layers.append(f'<layer name="{name}" width="{side}" height="{side}">{extra}{data}</layer>')
    return "".join(layers)


def object_layer(count: int, side: int) -> str:
    """Rectangles, ellipses and fences, turned and off the grid."""
    random = np.random.default_rng(count)
    shapes = "", "<ellipse/>", '<polyline points="0,0 40,8 60,50"/>'
    objects = (
        f'<object id="{i + 1}" x="{x:.1f}" y="{y:.1f}" width="40" height="24" '
        f'rotation="{i % 4 * 15}">{shapes[i % 3]}</object>'
        for i, (x, y) in enumerate(random.uniform(0, side * 16, (count, 2)))
    )
    return f'<objectgroup name="Walls">{"".join(objects)}</objectgroup>'


def write_map(folder: Path, side: int, layers: str) -> str:
    Image.new("RGB", (128, 128)).save(folder / "tiles.png")
    path = folder / "map.tmx"
    path.write_text(
        f'<map version="1.10" orientation="orthogonal" width="{side}" height="{side}" '
        'tilewidth="16" tileheight="16"><tileset firstgid="1" name="tiles" tilewidth="16" '
        f'tileheight="16"><image source="tiles.png" width="128" height="128"/>{FENCE}</tileset>'
        f"{layers}</map>"
    )
    return str(path)


def load(path: str) -> object:
    level = load_level(path)
    return level.spawns, level.warnings  # these are worked out on demand, so demand them


def best_time(loader: Callable[[str], object], path: str, repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        loader(path)
        times.append(time.perf_counter() - start)
    return min(times)


def report(name: str, ours: float, other: float, most: float) -> bool:
    met = ours <= most * other
    verdict = f"{'within' if met else 'MISSES'} {most:g}"
    print(f"  {name:<28}{ours * 1e3:8.0f} ms{other * 1e3:8.0f} ms{ours / other:8.2f}x  {verdict}")
    return met


def main() -> int:
    import pytmx  # after levels, which keeps pygame's greeting out of the output

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--side", type=int, default=1024, help="of the largest map, in cells")
    parser.add_argument("--objects", type=int, default=10_000, help="on the fullest map")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    side, small = options.side, round(options.side / math.sqrt(10))
    kinds = {"CSV": ("csv",), "Base64 and zlib": ("zlib",), "CSV, with tile shapes": ("csv", True)}
    results, large = [], {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def timed(side: int, layers: str, loader: Callable[[str], object] = load) -> float:
            return best_time(loader, write_map(folder, side, layers), options.repeats)

        print(f"{side} by {side} cells, three layers: load_level, then bare pytmx")
        for kind, form in kinds.items():
            layers = tile_layers(side, *form)
            large[kind] = timed(side, layers)
            theirs = timed(side, layers, pytmx.TiledMap)
            results.append(report(kind, large[kind], theirs, MOST_OF_PYTMX))

        print("The full map, then one with a tenth as much")
        for kind, form in kinds.items():
            tenth = timed(small, tile_layers(small, *form))
            results.append(report(f"cells: {kind}", large[kind], tenth, MOST_FOR_TEN_TIMES))
        many, few = (
            timed(256, object_layer(n, 256)) for n in (options.objects, options.objects // 10)
        )
        results.append(report(f"{options.objects} objects", many, few, MOST_FOR_TEN_TIMES))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
