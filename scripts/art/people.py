"""People seen from straight above and facing down, so that a unit can turn to face its way."""

from pathlib import Path

from .canvas import Canvas, shade

SIZE = 96
SKIN, LEATHER, OUTLINE = "#f6c9a0", "#8b5a36", "#232338"


def save_people(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, colour in {"blue": "#3f86e0", "red": "#dc4639", "gold": "#eab532"}.items():
        # Sprites have no mipmaps, so one much larger than a cell would shimmer.
        image = person(colour, guard=name == "red").image().resize((64, 64))
        image.save(folder / f"{name}.png", optimize=True)


def person(tunic: str, *, guard: bool) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    for radius in (42, 37):
        canvas.oval(48, 48, radius + 3, radius - 5, "#14202820")
    # Back to front: boots, hands, arms, pack and shoulders, as x, y, across, down and colour.
    body = [(37, 72, 8, 12, "#5d3d2a"), (60, 66, 8, 11, "#5d3d2a")]
    body += [(17, 62, 7.5, 7.5, SKIN), (78, 70, 7.5, 7.5, SKIN)]
    body += [(17, 50, 10, 13, shade(tunic, -0.15)), (78, 54, 10, 16, shade(tunic, -0.15))]
    body += [(48, 25, 21, 13, LEATHER), (48, 45, 36, 18, tunic)]
    for x, y, across, down, _ in body:
        canvas.oval(x, y, across + 3, down + 3, OUTLINE)
    for part in body:
        canvas.oval(*part)
    canvas.oval(48, 42, 31, 12, shade(tunic, 0.16))
    canvas.rect(36, 16, 24, 6, shade(LEATHER, 0.3), 3)

    canvas.disc(48, 51, 22, OUTLINE)
    canvas.disc(48, 51, 19.5, SKIN)
    canvas.disc(48, 70, 3.5, SKIN)
    for x in (40.5, 55.5):
        canvas.oval(x, 64, 2.2, 2.6, OUTLINE)
    top = "#b9c0cc" if guard else "#74452a"
    canvas.oval(48, 45, 19.5, 15.5, shade(top, -0.2))
    canvas.oval(48, 43.5, 16.5, 12.5, top)
    if guard:
        canvas.oval(48, 40, 4.5, 17, shade(tunic, -0.1))
    else:
        for x in (37, 47, 57):
            canvas.oval(x, 53, 6.5, 6, top)
        canvas.oval(43, 39, 7, 4, shade(top, 0.22))
    return canvas
