"""Named animations that face several ways, played as by Godot's AnimatedSprite2D."""

from .animator import Animator
from .frames import Animation, SpriteFrames
from .sprite import AnimatedSprite

__all__ = ["AnimatedSprite", "Animation", "Animator", "SpriteFrames"]
