"""Makes the level of a new map, which has no file yet."""

from pathlib import Path

import numpy as np

from ..errors import within
from ..level import Level, read_level
from ..tiled.blank import blank_map
from ..tiled.writer import relocate
from .ground import Ground
from .layer_choice import GROUND, LAYERS, WALLS
from .resizing import check_new_size


def new_level(path: Path, width: int, height: int, like: Level, scenery: bool) -> Level:
    """Bare ground, with another level's tilesets and cells. See `LevelEditor.new`."""
    names = LAYERS if scenery else (GROUND, WALLS)
    with within(path):
        check_new_size(width, height, len(names))
        like.file.check_format(path)
    ground = Ground.of_map(like.stored_map, like.terrain.rules)
    if not scenery:
        ground = Ground(ground.gids[:1])
    layers = dict.fromkeys(names, np.zeros((height, width), np.uint32))
    layers[GROUND] = ground.scatter((height, width), np.random.default_rng(0))
    data = blank_map(like.file.data, layers)
    data = relocate(data, like.map.project, like.file.source.parent, path.parent, {})
    level = read_level(path, None, like.scripted, data, rules=like.named_rules)
    level.file.start_as(path)
    return level
