"""The classes that a map can use with no script, besides Unit. List a new one here."""

from .area import Area as Area
from .door import Door as Door
from .enemy import Enemy as Enemy
from .exit import Exit as Exit
from .item import Item as Item
from .portal import Portal as Portal

BUILT_IN = (Door, Area, Portal, Enemy, Item, Exit)
