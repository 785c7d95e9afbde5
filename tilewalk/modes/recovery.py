"""Offers back the unsaved edits that earlier games left behind."""

from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

from levels import LevelEditor, LevelError
from levels.editing.drafts import RestoredEditor

from .. import theme
from ..autosave import delete_draft, read_draft
from ..widgets.dialogs import Choice, Menu
from ..widgets.notices import Notices


def offer_recovery(
    files: Iterator[tuple[float, Path]], notices: Notices, restore: Callable[[LevelEditor], bool]
) -> None:
    """Ask about each of `find_drafts` in turn. `restore` says if the file is no longer needed."""

    def accept() -> None:
        if restore(editor):
            delete_draft(file)

    def decline(*, discard: bool = False) -> None:
        if discard:
            delete_draft(file)
        offer_recovery(files, notices, restore)

    for written, file in files:
        try:
            if (parts := read_draft(file)) is None:
                continue
            editor = RestoredEditor(parts)
        except LevelError as error:  # the file stays, since the user may be able to mend the fault
            notices.say(f"The edits in {file} can't be restored: {error}", theme.ERROR)
            continue
        level, detail = editor.level, f"Edited on {datetime.fromtimestamp(written):%d %b at %H:%M}."
        if editor.changed_on_disk:
            detail += " Its file has changed, so Save will offer a copy."
        choices = (
            Choice(f"Restore {theme.shorten(level.path.name, 40)}", accept, detail),
            Choice("Not now", decline, "They will be offered at the next start."),
            Choice("Discard the edits", lambda: decline(discard=True)),
        )
        place = "a bundled level" if level.is_bundled else level.path.parent
        Menu("Recover unsaved edits", choices, f"in {place}").show()
        return
