"""The game's colours and lettering."""

from functools import cache

import arcade
from arcade.types import Color

BACKDROP = Color(44, 53, 67)
CARD = Color(20, 25, 34, 228)
KEYCAP = Color(255, 255, 255, 30)
FAINT = Color(255, 255, 255, 10)
INK = Color(28, 30, 36)
DISABLED = Color(104, 114, 128)
TEXT = Color(238, 242, 247)
MUTED = Color(160, 172, 188)
ACCENT = Color(255, 214, 92)
SHADOW = Color(12, 16, 22, 110)
ROUTE = Color(255, 255, 255)
SELECTED = Color(120, 255, 214)
ERROR = Color(255, 96, 88)

MARGIN = 12
PADDING = 12


@cache
def font() -> str:
    """The family of all text. Headings are its bold: Arcade's display fonts draw K and X as H."""
    arcade.load_font(":system:fonts/ttf/Liberation/Liberation_Sans_Regular.ttf")
    arcade.load_font(":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf")
    return "Liberation Sans"


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
