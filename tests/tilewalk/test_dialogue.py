"""Clicking somebody to talk to them, and answering."""

import pytest
from arcade import key

from tests.entities.maps import thing, write_map
from tests.tilewalk.test_level_view import FIELD, hero, push
from tilewalk import Unit


class Baker(Unit):
    selectable = False
    interactive = True
    text, choices = "Bread or cake?", ("Bread", "Cake", "Nothing")
    answer = "not asked"

    def _ready(self):
        self.interacted.connect(self.talk)

    async def talk(self, customer):
        self.answer = await self.ask(self.text, self.choices)


@pytest.fixture
def player(show, tmp_path):
    return show(write_map(tmp_path, FIELD, thing(1, "Baker", (6, 4), name="Marigold")), [Baker])


def talk(player, **lines):
    baker = player.world.find("Marigold")
    vars(baker).update(lines)
    player.click((6, 4))
    player.wait(2)
    return baker, player.view.dialogue_box


def test_hovering_names_what_a_click_would_use(player):
    mouse = player.view.click_to_move
    player.hover((6, 4))
    assert (mouse.hovered, mouse._hint.texts) == (player.world.find("Marigold"), ["Marigold"])
    player.hover((8, 4))
    assert (mouse.hovered, mouse._hint.texts) == (None, [])


@pytest.mark.parametrize(
    "keys", [[key.KEY_2], [key.NUM_2], [key.DOWN, key.ENTER], [key.UP, key.UP, key.SPACE], None]
)
def test_a_click_walks_up_and_talks_and_a_key_or_a_click_answers(player, keys):
    baker, box = talk(player)
    assert hero(player).distance_to(baker) < 50
    assert {"Marigold", "Bread or cake?", "Bread", "Cake"} <= set(box.texts)
    place, view = hero(player).position, player.camera.position
    player.click((1, 1))
    player.press(key.KEY_4, key.F5)
    assert baker.answer == "not asked"
    assert not player.view.save_file.exists()

    player.press(*keys) if keys else push(player, box, "Cake")
    player.wait(1)
    assert (baker.answer, box.texts) == ("Cake", [])
    assert (hero(player).position, player.camera.position) == (place, view)


@pytest.mark.parametrize(
    "text",
    ["word " * 300, "w" * 900, "one\r\ntwo\n\n{color (1,2,3,4)}<b>&amp;\t" * 4],
    ids=["words", "no spaces", "markup"],
)
def test_long_text_is_wrapped_and_paged_and_none_of_it_is_lost(player, text):
    (baker, box), read = talk(player, text=text, choices=()), ""
    for _ in range(30):
        if not player.world.dialogue:
            break
        labels = [label for same in box._labels.values() for label in same if label.font_size == 14]
        assert all(label.x + label.content_width <= box.card.right for label in labels)
        read += "".join(label.text for label in sorted(labels, key=lambda label: -label.y))
        player.click((1, 1))
        player.draw()
    assert ("".join(read.split()), baker.answer) == ("".join(text.split()), None)


def test_more_choices_than_fit_can_be_scrolled_to(player):
    baker, box = talk(player, choices=[f"Bun {number}" for number in range(40)])
    assert box.card.top < player.window.height and "Bun 39" not in box.texts
    for _ in range(120):
        player.send("on_mouse_scroll", *box.card.center, 0, -0.5)
    push(player, box, "Bun 39")
    assert baker.answer == "Bun 39"
