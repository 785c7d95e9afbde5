"""The maps of the adventure, which `levels/bundled/adventure.py` plays."""

from ...tmx import World
from . import barrow, houses, thistledown, woods


def build() -> World:
    outdoors = {"thistledown": thistledown.build(), "woods": woods.build()}
    indoors = {"inn": houses.inn(), "bakery": houses.bakery(), "mill": houses.mill()}
    underground = {"crypt": barrow.crypt(), "cistern": barrow.cistern(), "hall": barrow.hall()}
    for name, level in (outdoors | indoors | underground).items():
        level.properties["place"] = name  # for the script; a copy under another name keeps it
    return World(outdoors, indoors | underground)
