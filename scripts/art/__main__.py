"""Write the named levels, or all of them, with the tilesets they use."""

import argparse
import importlib
import pkgutil
from pathlib import Path

from . import maps
from .people import save_people
from .sounds import save_sounds
from .starter import save_starter
from .tiles.dungeon import dungeon
from .tiles.pickups import pickups

BUNDLED = Path(__file__).resolve().parents[2] / "levels" / "bundled"


def main() -> None:
    known = [module.name for module in pkgutil.iter_modules(maps.__path__)]
    parser = argparse.ArgumentParser(prog="python -m scripts.art", description=__doc__)
    parser.add_argument("levels", nargs="*", default=known, help=", ".join(known))
    parser.add_argument("--out", type=Path, default=BUNDLED)
    options = parser.parse_args()

    (options.out / "tilesets").mkdir(parents=True, exist_ok=True)
    save_people(options.out / "people")
    save_sounds(options.out / "sounds")
    tilesets = {"dungeon": dungeon(), "pickups": pickups()}  # whether or not a level uses them
    for name in options.levels:
        level = importlib.import_module(f"{maps.__name__}.{name}").build()
        level.save(options.out / f"{name}{level.suffix}")
        tilesets |= {tileset.name: tileset for tileset in level.tilesets}
    for tileset in tilesets.values():
        tileset.save(options.out / "tilesets")
    if options.out == BUNDLED:
        save_starter()  # its maps number the same tiles


if __name__ == "__main__":
    main()
