"""Errors in scripts, reported with the script's own file and line."""

import inspect
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

FAULTS = Exception, SystemExit
"""What stops only the script that raised it. Ending the game could lose unsaved edits."""

_NOT_SCRIPTS = {"entities", "levels", "pathing", "tilewalk", "arcade", "pyglet", "numpy"}
_NOT_SCRIPTS |= {"PIL", "shapely", *sys.stdlib_module_names}


class ScriptError(Exception):
    """Reads like `guards.py:12: Guard "north": ZeroDivisionError: division by zero`."""

    @classmethod
    def caused_by(cls, error: BaseException, owner: str = "", *sources: Any) -> "ScriptError":
        """Gives the innermost line of script code in the traceback.

        A function with the wrong parameters fails before its first line, so there may be none.
        Then it gives the definition of the first function or class in `sources` that is a script's.
        """
        place = ""
        for frame, line in traceback.walk_tb(error.__traceback__):
            file = frame.f_code.co_filename
            if _is_script(frame.f_globals.get("__name__")) and file != "<string>":
                place = f"{Path(file).name}:{line}"
        cause = str(error)
        if isinstance(error, SyntaxError) and error.filename:
            place, cause = f"{Path(error.filename).name}:{error.lineno}", error.msg
        place = place or next(filter(None, map(_definition, sources)), "")
        result = cls(": ".join(filter(None, (place, owner, type(error).__name__, cause))))
        result.__cause__ = error
        return result


def _is_script(module: str | None) -> bool:
    return (module or "").partition(".")[0] not in _NOT_SCRIPTS


def _definition(source: Any) -> str:
    if _is_script(getattr(source, "__module__", None)):
        with suppress(OSError, TypeError, SyntaxError):  # its file may be gone, or half written
            return f"{Path(inspect.getfile(source)).name}:{inspect.getsourcelines(source)[1]}"
    return ""
