"""A running level and the sprites in it, scripted much as in Godot. No window is needed.

A `World` makes an `Entity` for each map object whose class is `Unit`, one of `built_in`, or a
script that it was given.
"""

from tilewalk_names import require_packages

require_packages("levels", "pathing")

from .built_in import Area, Door, Portal
from .classes import load_scripts
from .entity import Entity
from .scripting.errors import ScriptError
from .scripting.exports import export
from .scripting.signals import Signal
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
