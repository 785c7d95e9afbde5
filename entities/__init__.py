"""The running level and what lives in it, scripted much as in Godot.

A `World` plays a level's objects with `Entity` classes: the built-in `Unit`, `Door`, `Area` and
`Portal`, and the scripts that it is given. Entities are Arcade sprites, but need no window.
"""

from .area import Area
from .door import Door
from .entity import Entity
from .errors import ScriptError
from .exports import export
from .portal import Portal
from .scripts import load_scripts
from .signals import Signal
from .unit import Unit
from .world import World

__all__ = [
    "Area",
    "Door",
    "Entity",
    "Portal",
    "ScriptError",
    "Signal",
    "Unit",
    "World",
    "export",
    "load_scripts",
]
