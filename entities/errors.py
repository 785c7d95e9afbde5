"""A fault in a script, told by the script's own file and line."""

import sys
import traceback
from pathlib import Path

_NOT_SCRIPTS = {"entities", "levels", "pathing", "ui", "game", "arcade", "pyglet", "numpy"}
_NOT_SCRIPTS |= {"PIL", "shapely", *sys.stdlib_module_names}


class ScriptError(Exception):
    """Reads like `guards.py:12: Guard "north": ZeroDivisionError: division by zero`."""

    @classmethod
    def caused_by(cls, error: BaseException, culprit: str = "") -> "ScriptError":
        place = ""
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_globals.get("__name__", "").partition(".")[0] not in _NOT_SCRIPTS:
                place = f"{Path(frame.f_code.co_filename).name}:{line}"
        cause = str(error)
        if isinstance(error, SyntaxError) and error.filename:
            place, cause = f"{Path(error.filename).name}:{error.lineno}", error.msg
        result = cls(": ".join(filter(None, (place, culprit, type(error).__name__, cause))))
        result.__cause__ = error
        return result
