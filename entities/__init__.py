"""The running level and what lives in it, scripted much as in Godot.

A `World` plays a level's objects with `Entity` classes: the built-in `Unit`, `Door`, `Area` and
`Portal`, and the scripts that it is given. Entities are Arcade sprites, but need no window.
"""

from .built_in.area import Area
from .built_in.door import Door
from .built_in.portal import Portal
from .entity import Entity
from .scripting.errors import ScriptError
from .scripting.exports import export
from .scripting.loading import load_scripts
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
