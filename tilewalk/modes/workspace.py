"""What the modes share, so that switching between them keeps the view, the panel and the news."""

import arcade

from ..session import Session
from ..stage import Stage
from ..widgets.panel import Panel
from .files import Files


class Workspace:
    def __init__(self, session: Session, window: arcade.Window) -> None:
        self.session, self.stage = session, Stage(session.game, window)
        self.panel, self.files = Panel(self.stage.shapes), Files(session, self.stage)
        session.opened.connect(self.stage.open)
        self.stage.camera.set_margins(self.panel.margin, 0)
        self.stage.look_at_start()
