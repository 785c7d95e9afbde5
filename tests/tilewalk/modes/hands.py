"""Works a mode's buttons by their text, on maps of any orientation."""

from arcade import key

from tests.entities.maps import write_map

ORIENTATIONS = {
    "orthogonal": '"orthogonal"',
    "isometric": '"isometric"',
    "staggered": '"staggered" staggeraxis="y" staggerindex="odd"',
    "staggered-x": '"staggered" staggeraxis="x" staggerindex="even"',
    "hexagonal": '"hexagonal" staggeraxis="y" staggerindex="even" hexsidelength="16"',
    "hexagonal-x": '"hexagonal" staggeraxis="x" staggerindex="odd" hexsidelength="12"',
}


def write_turned(folder, drawing, orientation):
    file = write_map(folder, drawing)
    file.write_text(file.read_text().replace('"orthogonal"', ORIENTATIONS[orientation]))
    return file


def push(player, *texts):
    """Click each button in turn, first scrolling the sidebar to it if need be."""
    for text in texts:
        player.update(0)
        rect = button_rect(player, text)
        if not 0 < rect.y < player.window.height:
            bar = player.window.current_view.sidebar
            point = bar.card.left + 3, player.window.height / 2
            player.send("on_mouse_motion", *point, 0, 0)
            player.send("on_mouse_scroll", *point, 0, (rect.y - point[1]) / 40)
            rect = button_rect(player, text)
        assert player.window.rect.point_in_rect(rect.center)
        player.click_at(rect.center)
    player.update(0)
    player.draw()


def button_rect(player, text):
    player.draw()
    mode = player.window.current_view
    widgets = filter(None, (mode.sidebar, mode.panel, *mode.own_widgets()))
    buttons = (each for widget in widgets for each in widget.buttons)
    return next(rect for rect, button in buttons if button.text.strip(" *") == text)


def answer(player, text):
    player.draw()
    menu = player.dialog
    player.click_at(menu.rows[[choice.name for choice in menu.choices].index(text)].center)


def type_in(player, text):
    player.wait(0.05)
    player.send("on_text", text)
    player.press(key.ENTER)


def ctrl(player, symbol, shift=False):
    player.press(symbol, modifiers=key.MOD_CTRL | key.MOD_SHIFT * shift)
