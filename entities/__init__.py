"""A running level and the sprites in it, scripted much as in Godot. No window is needed.

A `World` makes an `Entity` for each map object whose class is `Unit`, one of `built_in`, or a
script that it was given.
"""

from tilewalk_names import require_packages

require_packages("levels", "pathing")

from .built_in import Area, Door, Enemy, Exit, Item, Portal
from .classes import load_scripts
from .dialogue import Dialogue
from .entity import Entity
from .input_event import InputEvent
from .scripting.coroutines import Task
from .scripting.errors import ScriptError
from .scripting.exports import export
from .scripting.signals import Signal
from .unit import Unit
from .world import World

__all__ = [
    "Area",
    "Dialogue",
    "Door",
    "Enemy",
    "Entity",
    "Exit",
    "InputEvent",
    "Item",
    "Portal",
    "ScriptError",
    "Signal",
    "Task",
    "Unit",
    "World",
    "export",
    "load_scripts",
]
