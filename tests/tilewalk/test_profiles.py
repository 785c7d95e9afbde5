"""The window shows the selected unit's rules."""

from arcade import key


def test_markers_and_overlays_follow_the_boat(play):
    player = play("islands")
    view, boat, sea, grass = player.view, player.world.find("boat"), (14, 7), (5, 8)
    markers = view.click_to_move.markers

    def is_crossed_out(cell, **options):
        player.click(cell, **options)
        player.wait(0.15)
        return markers.clicks[-1].reachable is False

    assert is_crossed_out(sea)
    view.selection.units = [boat]
    assert is_crossed_out(grass)
    assert not is_crossed_out(sea)
    assert not is_crossed_out((15, 7), shift=True)
    player.wait(3)
    assert boat.cell == (15, 7)

    player.press(key.W, key.V)
    player.hover(grass)
    assert "the selected unit can't go there" in view.cell_tip.texts
    field = view.flow._cached[1]
    assert (field.next_cell(sea), field.next_cell(grass)) == ((15, 7), None)
