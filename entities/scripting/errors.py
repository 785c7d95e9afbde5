"""A fault in a script, told by the script's own file and line."""

import inspect
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

FAULTS = Exception, SystemExit
"""What a script can raise without ending the game, which may hold unsaved edits."""

_NOT_SCRIPTS = {"entities", "levels", "pathing", "tilewalk", "game", "arcade", "pyglet", "numpy"}
_NOT_SCRIPTS |= {"PIL", "shapely", *sys.stdlib_module_names}


class ScriptError(Exception):
    """Reads like `guards.py:12: Guard "north": ZeroDivisionError: division by zero`."""

    @classmethod
    def caused_by(cls, error: BaseException, culprit: str = "", *suspects: Any) -> "ScriptError":
        """If no line of a script was running, it points at the first of its own `suspects`.

        Those are functions and classes: one with the wrong parameters fails before its first line.
        """
        place = ""
        for frame, line in traceback.walk_tb(error.__traceback__):
            file = frame.f_code.co_filename
            if _is_script(frame.f_globals.get("__name__")) and file != "<string>":
                place = f"{Path(file).name}:{line}"
        cause = str(error)
        if isinstance(error, SyntaxError) and error.filename:
            place, cause = f"{Path(error.filename).name}:{error.lineno}", error.msg
        place = place or next(filter(None, map(_definition, suspects)), "")
        result = cls(": ".join(filter(None, (place, culprit, type(error).__name__, cause))))
        result.__cause__ = error
        return result


def _is_script(module: str | None) -> bool:
    return (module or "").partition(".")[0] not in _NOT_SCRIPTS


def _definition(suspect: Any) -> str:
    if _is_script(getattr(suspect, "__module__", None)):
        with suppress(OSError, TypeError, SyntaxError):  # its file may be gone, or half written
            return f"{Path(inspect.getfile(suspect)).name}:{inspect.getsourcelines(suspect)[1]}"
    return ""
