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
    window = player.window
    for text in texts:
        player.update(0)
        player.draw()
        mode = window.current_view
        buttons = [*(mode.sidebar.buttons if mode.sidebar else ()), *mode.panel.buttons]
        rect = next(rect for rect, button in buttons if button.text.strip(" *") == text)
        assert window.rect.point_in_rect(rect.center)
        player.click_at(rect.center)
    player.update(0)
    player.draw()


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
