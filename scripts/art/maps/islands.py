"""A hexagonal level: islands joined by piers, which are quick, and fords, which are slow."""

import numpy as np

from ..tiles.hexagons import HEIGHT, SIDE, WIDTH, hexagons
from ..tmx import Map

# ~ sea   - ford   = pier   . sand   , grass   f forest   M mountain
# p palm   h hut   L lighthouse   b boat   @ spawn point
PLAN = """
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~..p~~~~~~~~~~~..,f.~~~~
    ~~~..,ff..~~~~b~~~.,fMMf,.~~
    ~~.,fMMf,.~~~~~~~.,,fMMf.~~~
    ~~.,fMMf,,.---~~~.,,,fM,,p~~
    ~p,,ff,,,.~----..,h,,,f.~~~~
    ~~.,,,,h,.~~~~~~~.,,@,,.~~~~
    ~~.,h,@,.~~~~~~~~~..,,.~~~~~
    ~~~.,,@,,.~~.p~~~~~~--~~~b~~
    ~~~..,,,.==.,,.~~~~~--~~~~~~
    ~~~~~p..~~~.,f,.~~~~.,.~~~~~
    ~~~~~--~~~.,fMf,===.,,f,.~~~
    ~~~~~--~~~~.,f,@.~~.,ffM,.~~
    ~~~~..p~~~~.,,h.~~.,,fMM,p~~
    ~~~.,,,.~~~~..,.~~~.,h,ff.~~
    ~~.,ff,,----p.~~~~~..,,,.~~~
    ~~.,MMf,.~~~~~~~~~~~~p..~~~~
    ~~.,f,,.~~~~~~~.,~~~~~~~~~~~
    ~~~~...~~~b~~~~pL.~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~
"""


def build() -> Map:
    plan = np.array([list(row) for row in PLAN.split()])
    shape = {"orientation": "hexagonal", "staggeraxis": "y", "staggerindex": "odd"}
    size = {"tilewidth": WIDTH, "tileheight": HEIGHT, "hexsidelength": SIDE}
    level = Map(*plan.shape[::-1], [hexagons()], backgroundcolor="#3d96cc", **shape, **size)
    level.describe("Islands", "Hexagons. Piers are quick; fords and forests are slow.")
    land = ~np.isin(plan, list("~-=b"))

    level.paint("Sea", "sea", level.everywhere())
    level.paint("Fords", "shallows", plan == "-")
    level.paint("Surf", "surf", land)
    level.paint("Sand", "sand", land)
    level.paint("Grass", "grass", land & ~np.isin(plan, list(".p")))
    names = ("forest", "mountain", "palm", "hut", "lighthouse", "boat", "pier")
    for letter, name in zip("fMphLb=", names, strict=True):
        level.paint("Details", name, plan == letter)
    level.spawn(*np.argwhere(plan.T == "@").tolist(), looks=("hero", "ranger", "wizard", "thief"))
    return level
