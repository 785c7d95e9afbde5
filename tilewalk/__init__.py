"""Everything that needs a window: drawing a level, and the game's modes and widgets.

A `Session` is what is being played, a `Scene` draws it, and each mode is an `arcade.View` of that
scene. `window` puts them together. Nothing is imported here, so this alone doesn't load Arcade.
"""

from tilewalk_names import require_packages

require_packages("entities", "levels", "pathing")
