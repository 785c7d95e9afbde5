"""What the modes share, so that switching between them keeps the view, the panel and the news."""

import arcade

from ..pointer import Pointer
from ..scene import Scene
from ..session import Session
from ..widgets.notices import Notices
from ..widgets.panel import Panel
from .files import Files


class Workspace:
    def __init__(self, session: Session, window: arcade.Window) -> None:
        self.scene, self.pointer = Scene(session, window), Pointer(window)
        self.panel, self.notices = Panel(self.scene.shapes), Notices(self.scene.shapes)
        self.files = Files(session, self.notices)
        self.scene.camera.set_margins(self.panel.margin, 0)
        self.scene.look_at_start()
