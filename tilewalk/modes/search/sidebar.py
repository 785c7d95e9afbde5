"""The search view's buttons, and the table that compares the choices."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pathing import Diagonal
from pathing.search.stepwise import Heuristic, Method

from ... import theme
from ...shapes import Shapes
from ...widgets.controls import Button, radio_buttons
from ...widgets.sidebar import Sidebar
from . import drawing
from .comparison import WITH_HEURISTIC, Algorithm, heuristics
from .narration import number, sentence, why_no_path
from .playback import SPEEDS
from .state import SearchState, Tool

_METHODS: dict[Method, tuple[str, str]] = {
    "astar": ("A*", "Expands the open cell with the lowest F: cost so far, G, plus estimate, H."),
    "dijkstra": ("Dijkstra", "A* with no estimate, so it spreads evenly in every direction."),
    "greedy": ("Greedy", "Greedy best-first: takes the lowest H, whatever the way so far cost."),
    "jump": ("Jump points", "A* that leaps along straight runs, and stops where a path may turn."),
    "wavefront": (
        "Wavefront",
        "Numbers each ring of cells from the start, ignoring costs, and then traces back from "
        "the goal through falling numbers.",
    ),
}
_HEURISTICS: dict[Heuristic | None, tuple[str, str]] = {
    None: ("Hex steps", "The number of hexagons to the goal, as if nothing were in the way."),
    "octile": (
        "Octile",
        "14 for each diagonal step and 10 for the rest, as if nothing were in the way.",
    ),
    "euclidean": ("Euclidean", "The straight line to the goal."),
    "manhattan": (
        "Manhattan",
        "Columns plus rows. A diagonal counts as 20: too much, if it is one step.",
    ),
    "chebyshev": ("Chebyshev", "Columns or rows, whichever are more. A diagonal counts as 10."),
}
_DIAGONALS: dict[Diagonal, tuple[str, str]] = {
    "never": ("Never", "Straight steps only."),
    "only_if_no_obstacles": (
        "If clear",
        "Only if neither of the cells beside the step is blocked.",
    ),
    "at_least_one_walkable": (
        "Past corners",
        "Unless both of the cells beside the step are blocked.",
    ),
    "always": ("Always", "Even between two walls that touch at a corner."),
}
_SKETCHED = "Walls drawn here are a sketch: the level doesn't change."
_TOOLS: dict[Tool, tuple[str, str]] = {
    "start": ("Start", "Or right-click, or drag it."),
    "goal": ("Goal", "Or drag it."),
    "wall": ("Walls", f"Or hold Shift. {_SKETCHED}"),
}
_NO_DIAGONALS = "Hexagons have no diagonals: all six steps are alike."
_GOOD, _BAD = theme.SELECTED, theme.ERROR.replace(g=136, b=124)


class SearchSidebar(Sidebar):
    """No control ever moves: text whose length varies comes last, in a space that never shrinks."""

    def __init__(self, shapes: Shapes, state: Callable[[], SearchState]) -> None:
        super().__init__(shapes, lambda _: self._add_all(state()))
        self._notes_height = 0.0

    def _add_all(self, state: SearchState) -> None:
        _playback(self, state)
        _choices(self, state)
        _tools(self, state)
        if state.comparison.results:
            _table(self, state)
            top = self.next_strip(0, gap=0).top
            if rules := state.sketch.rules.describe():
                self.note(rules, theme.TEXT)
            _verdict(self, state)
            # If the card shrank while it was scrolled to its end, all of it would slide down.
            used = top - self.next_strip(0, gap=0).top
            self._notes_height = max(self._notes_height, used)
            self.next_strip(self._notes_height - used, gap=0)


def _playback(bar: Sidebar, state: SearchState) -> None:
    def button(text: str, action: Callable[[], None], hint: str, selected: bool = False) -> Button:
        return Button(text, action, sentence(state.why_not) or hint, selected, applies)

    applies = state.playback is not None
    playing = "Pause" if state.is_playing else "Play"
    bar.columns(
        [
            button("Rewind", state.rewind, "Back to before the first step (Home)."),
            button("Back", state.step_back, "Undo one step (B)."),
            button("Step", state.step, "Expand one cell (N)."),
            button(playing, state.play_or_pause, "Play or pause (Space).", selected=True),
            button("Finish", state.finish, "Skip to the end (End)."),
        ]
    )
    speed, change = state.speed, state.change_speed
    bar.stepper(
        f"{speed:,} {'cell' if speed == 1 else 'cells'} a second",
        Button("-", partial(change, -1), "Slower ([).", enabled=speed > SPEEDS[0]),
        Button("+", partial(change, 1), "Faster (]).", enabled=speed < SPEEDS[-1]),
    )
    states = {"open": drawing.OPEN, "closed": drawing.CLOSED, "blocked": drawing.BLOCKED}
    ends = {"start": drawing.START, "goal": drawing.GOAL}
    if state.sketch.rules.size > 1:  # there is no room for all of them
        ends = {"too narrow": drawing.TOO_NARROW}
    bar.legend(states | ends)
    if state.method == "wavefront":
        bar.legend({"ring: the steps from the start": drawing.F})
    else:
        bar.legend({"G, so far": drawing.G, "H, estimate": drawing.H, "F = G + H": drawing.F})
    strip = bar.next_strip(14)
    bar.text(_caption(state), strip.left, strip.y, size=9, color=theme.MUTED)


def _caption(state: SearchState) -> str:
    """What a step costs, in one line."""
    if state.method == "wavefront":
        return "Every step counts as 1."
    if state.sketch.has_costs and state.sketch.uses_costs:
        return (
            f"A step costs {'10' if state.is_hexagonal else '10 or 14'}, times the ground's cost."
        )
    return "A step costs 10." if state.is_hexagonal else "A step costs 10, or 14 diagonally."


def _choices(bar: Sidebar, state: SearchState) -> None:
    bar.heading("Method")
    bar.columns(radio_buttons(_METHODS, state.method, state.set_method), 3)
    bar.heading("Heuristic")
    offered = heuristics(state.sketch.grid)
    chosen = state.heuristic if state.method in WITH_HEURISTIC else "none of them"
    bar.row(*radio_buttons({h: _HEURISTICS[h] for h in offered}, chosen, state.set_heuristic))
    bar.heading("Diagonal steps")
    buttons = radio_buttons(_DIAGONALS, state.sketch.diagonal, state.sketch.set_diagonal)
    if state.is_hexagonal:
        buttons = [replace(button, hint=_NO_DIAGONALS, enabled=False) for button in buttons]
    bar.row(*buttons)


def _tools(bar: Sidebar, state: SearchState) -> None:
    sketch = state.sketch
    bar.heading("A click places")
    reset = Button("Reset walls", sketch.clear, _SKETCHED, enabled=bool(sketch.walls))
    bar.row(*radio_buttons(_TOOLS, state.tool, state.set_tool), reset)
    costs = "Count all ground as plain, as jump points need. With costs, darker ground is slower."
    miss = "Look for a start and a goal for which Manhattan's path isn't the cheapest."
    if state.is_hexagonal:
        miss = _NO_DIAGONALS
    elif sketch.diagonal == "never":
        miss = "With no diagonals, Manhattan never overestimates."
    bar.columns(
        [
            Button(
                "Ignore costs",
                sketch.toggle_costs,
                costs if sketch.has_costs else "All the ground here costs the same.",
                not sketch.uses_costs,
                sketch.has_costs,
            ),
            Button(
                "Trying queries…" if state.is_seeking_miss else "Make Manhattan miss",
                state.seek_miss,
                miss,
                enabled=not state.is_hexagonal and sketch.diagonal != "never",
            ),
        ]
    )


def _table(bar: Sidebar, state: SearchState) -> None:
    comparison = state.comparison
    head = bar.heading("Compare")
    columns = head.right - 116, head.right - 66, head.right - 4
    for x, caption in zip(columns, ("expanded", "cost", "cheapest?"), strict=True):
        bar.text(caption, x, head.bottom + 7, size=8.5, color=theme.MUTED, anchor_x="right")
    most = max(1, *(result.expanded for result in comparison.results.values()))
    for algorithm, result in comparison.results.items():
        strip, name = bar.next_strip(18, gap=1), _name(algorithm)
        choose = partial(state.choose, algorithm)
        bar.hotspot(strip, Button(name, choose, sentence(result.why_not)))
        color = theme.DISABLED if result.why_not else theme.TEXT
        if algorithm == state.algorithm:
            color = theme.ACCENT
            bar.box(strip, color, outline=1)
        bar.text(name, strip.left + 4, strip.y, size=9, color=color)
        cell = partial(bar.text, y=strip.y, size=9, anchor_x="right")
        if result.why_not:
            cell("doesn't apply", columns[2], color=theme.DISABLED)
            continue
        width = max((columns[0] + 4 - strip.left) * result.expanded / most, 3)
        bar.box(strip.resize(width, 16).align_left(strip.left), drawing.CLOSED.replace(a=130), 3)
        cell(f"{result.expanded:,}", columns[0])
        if result.cost == math.inf:
            cell("no path", columns[2], color=theme.MUTED)
            continue
        cell(number(result.cost), columns[1])
        excess = comparison.excess(algorithm)
        verdict, color = (f"+{number(excess)}", _BAD) if excess else ("yes", _GOOD)
        cell(verdict, columns[2], color=color)
    bar.next_strip(2)


def _verdict(bar: Sidebar, state: SearchState) -> None:
    comparison, grid = state.comparison, state.sketch.grid
    results, manhattan = comparison.results, Algorithm("astar", "manhattan")
    if state.why_not:
        bar.note(sentence(state.why_not), _BAD)
        return
    if comparison.least_cost == math.inf:
        bar.note(why_no_path(state), _BAD)
    elif not state.is_hexagonal and grid.diagonal != "never":
        saved = results[Algorithm("astar", "octile")].expanded - results[manhattan].expanded
        work = f"expands {saved:,} fewer {'cell' if saved == 1 else 'cells'} than octile"
        work = work if saved > 0 else "saves no work here"
        if excess := comparison.excess(manhattan):
            bar.note(f"Manhattan {work}, and misses the cheapest path by {number(excess)}.", _BAD)
        else:
            bar.note(f"Manhattan {work}. It overestimates diagonals, so it can miss.")
    for reason in dict.fromkeys(result.why_not for result in results.values() if result.why_not):
        bar.note(sentence(reason))


def _name(algorithm: Algorithm) -> str:
    method = _METHODS[algorithm.method][0]
    if algorithm.method == "astar" or algorithm.heuristic:
        return f"{method.split()[0]}, {_HEURISTICS[algorithm.heuristic][0]}"
    return method
