"""A hexagonal level: islands joined by piers, which are quick, and fords, which are slow."""

import numpy as np

from ..movers import FEET, movers
from ..tiles.hexagons import HEIGHT, SIDE, WIDTH, hexagons
from ..tmx import Map

# ~ sea   - ford   = pier   . sand   , grass   f forest   M mountain
# p palm   h hut   L lighthouse   b boat   g gull   @ spawn point
PLAN = """
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~..p~~~~~~~~~~~..,f.~~~~
    ~~~..,ff..~~~~~~~~.,fMMf,.~~
    ~~.,fMMf,.~~~~~~~.,,fMMf.~~~
    ~~.,fMMf,,.---~~~.,,,fM,,p~~
    ~p,,ff,,,.~----..,h,,,f.~~~~
    ~~.,,,,h,.~~~~~~~.,,@,,.~~~~
    ~~.,h,@,.~~b~~~~~~..,,.~~~~~
    ~~~.,,@,,.~~.p~~~~~~--~~~~~~
    ~~~..,g,.==.,,.~~~~~--~~~~~~
    ~~~~~p..~~~.,f,.~~~~.,.~~~~~
    ~~~~~--~~~.,fMf,===.,,f,.~~~
    ~~~~~--~~~~.,f,@.~~.,ffM,.~~
    ~~~~..p~~~~.,,h.~~.,,fMM,p~~
    ~~~.,,,.~~~~..,.~~~.,h,ff.~~
    ~~.,ff,,----p.~~~~~..,,,.~~~
    ~~.,MMf,.~~~~~~~~~~~~p..~~~~
    ~~.,f,,.~~~~~~~.,~~~~~~~~~~~
    ~~~~...~~~~~~~~pL.~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~
"""


def build() -> Map:
    plan = np.array([list(row) for row in PLAN.split()])
    shape = {"orientation": "hexagonal", "staggeraxis": "y", "staggerindex": "odd"}
    size = {"tilewidth": WIDTH, "tileheight": HEIGHT, "hexsidelength": SIDE}
    level = Map(
        *plan.shape[::-1], [hexagons(), movers()], backgroundcolor="#3d96cc", **shape, **size
    )
    level.describe("Islands", "Hexagons. The boat can't land, and the gull flies over it all.")
    land = ~np.isin(plan, list("~-=b"))

    level.paint("Sea", "sea", level.everywhere())
    level.paint("Fords", "shallows", plan == "-")
    level.paint("Surf", "surf", land)
    level.paint("Sand", "sand", land)
    level.paint("Grass", "grass", land & ~np.isin(plan, list(".p")))
    names = ("forest", "mountain", "palm", "hut", "lighthouse", "pier")
    for letter, name in zip("fMphL=", names, strict=True):
        level.paint("Details", name, plan == letter)
    level.spawn(*np.argwhere(plan.T == "@").tolist(), looks=("hero", "ranger", "wizard", "thief"))
    for letter, tile, name, speed in (
        ("b", "boat idle", "boat", 170),
        ("g", "bird idle", "gull", 240),
    ):
        (cell,) = np.argwhere(letter == plan.T).tolist()
        level.stand("Spawn points", tile, cell, FEET, name, speed=speed)
    return level
