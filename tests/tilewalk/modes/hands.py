"""Works a mode's buttons by their text, on maps of any orientation."""

from arcade import MOUSE_BUTTON_LEFT, key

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


def click_at(player, point):
    player.window.on_mouse_press(*point, MOUSE_BUTTON_LEFT, 0)
    player.window.on_mouse_release(*point, MOUSE_BUTTON_LEFT, 0)


def push(player, *texts):
    window = player.window
    for text in texts:
        window.on_update(0)
        window.on_draw()
        buttons = [*window.sidebar.buttons * window.mode.has_sidebar, *window.panel.buttons]
        rect = next(rect for rect, button in buttons if button.text.strip(" *") == text)
        assert window.rect.point_in_rect(rect.center)
        click_at(player, rect.center)
    window.on_update(0)
    window.on_draw()


def answer(player, text):
    player.window.on_draw()
    menu = player.window.menu
    click_at(player, menu.rows[[choice.name for choice in menu.choices].index(text)].center)


def type_in(player, text):
    player.window.on_draw()
    player.window.on_text(text)
    player.press(key.ENTER)


def ctrl(player, symbol, shift=False):
    player.window.on_key_press(symbol, key.MOD_CTRL | key.MOD_SHIFT * shift)
