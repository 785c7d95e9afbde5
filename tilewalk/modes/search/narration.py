"""Says in plain words what the search has just done, and why."""

from collections.abc import Callable

from pathing import Cell, Scores, Step
from pathing.search.stepwise import Method

from .miss import Miss
from .moment import Moment, are_equal
from .playback import Playback
from .state import SearchState

_MOST_NAMED = 4  # cells in one sentence; the map marks them all

RANKED_BY: dict[Method, str] = {
    "astar": "F",
    "dijkstra": "G",
    "greedy": "H",
    "jump": "F",
    "wavefront": "ring number",
}


def number(value: float) -> str:
    return f"{value:,.1f}".removesuffix(".0") if 0.1 <= value < 1e6 else f"{value:.2g}"


def sentence(text: str) -> str:
    return text and f"{text[0].upper()}{text[1:]}."


def _rank(method: Method, scores: Scores) -> float:
    """What the method orders its open list by."""
    return scores.h if method == "greedy" else scores.f


def why_no_path(state: SearchState) -> str:
    for name, cell in zip(("start", "goal"), state.query, strict=True):
        if not state.sketch.grid.is_walkable(cell):
            return f"The {name} is blocked."
        if not state.sketch.fits[cell[::-1]]:
            return f"The unit doesn't fit at the {name}."
    return "No way leads from the start to the goal."


def describe(state: SearchState, coordinates: Callable[[Cell], str]) -> str:
    """The step that is shown, or why there is none."""
    playback, moment = state.playback, state.moment
    if playback is None or moment is None:
        return sentence(state.why_not)
    return _Narrator(state, playback, coordinates).describe(moment)


class _Narrator:
    def __init__(
        self, state: SearchState, playback: Playback, coordinates: Callable[[Cell], str]
    ) -> None:
        self._state, self._playback, self._search = state, playback, playback.search
        self._coordinates = coordinates

    def describe(self, moment: Moment) -> str:
        playback, step = self._playback, moment.step
        if not len(playback.trail):
            if step is None:
                return self._beginning()
            return f"{self._choice(step)}. {self._effect(step, moment.improved)}"
        if playback.is_over:
            return self._result()
        x, y = playback.trail[0].tolist()
        is_wavefront = self._search.method == "wavefront"
        way = "through falling numbers" if is_wavefront else "from each cell to its parent"
        return (
            f"The path is traced back from the goal, {way}, and has reached {self._name((x, y))}."
        )

    def _name(self, cell: Cell) -> str:
        return f"({self._coordinates(cell)})".replace(" ", "\N{NO-BREAK SPACE}")

    def _beginning(self) -> str:
        search = self._search
        if search.done:
            return f"{why_no_path(self._state)} There is nothing to search."
        return (
            f"Only the start, {self._name(search.start)}, is open. Each step takes the open cell "
            f"with the lowest {RANKED_BY[search.method]} and closes it, until that is the goal."
        )

    def _choice(self, step: Step) -> str:
        search, method = self._search, self._search.method
        expanded = search.expanded
        search.seek(expanded - 1)
        rivals = search.open_list()[1:]
        runner_up = search.scores(rivals[0]) if rivals else None
        search.seek(expanded)

        took, own = f"Took {self._name(step.cell)}", search.scores(step.cell)
        score = f"its {RANKED_BY[method]} of {number(_rank(method, own))}"
        if RANKED_BY[method] == "F":
            adds_up = number(round(own.g, 1) + round(own.h, 1)) == number(own.f)
            score += f" ({'' if adds_up else 'about '}G {number(own.g)} + H {number(own.h)})"
        if runner_up is None:
            return f"{took}, the only open cell"
        lowest = f"the lowest of the {len(rivals) + 1:,} open cells"
        if not are_equal(_rank(method, own), _rank(method, runner_up)):
            return f"{took} because {score} was {lowest}"
        if own.h < runner_up.h and not are_equal(own.h, runner_up.h):
            return f"{took} because {score} tied for {lowest}, and a tie goes to the lowest H"
        return f"{took} because {score} tied for {lowest}. Any of the tied cells would have done"

    def _effect(self, step: Step, improved: dict[Cell, Scores]) -> str:
        search = self._search
        if step.cell == search.goal:
            return "It is the goal, so the search stops."
        did = f"opened {counted(len(step.opened), 'cell')}"
        linked = [cell for cell in step.opened if self._state.sketch.takes_link(step.cell, cell)]
        if linked:
            did += f" ({len(linked)} through a portal)"
        if search.method == "jump":
            did = f"scanned {counted(len(step.scans), 'line')} and {did}"
        if search.done:
            return f"It {did}, and none is left open. {why_no_path(self._state)}"
        if not improved:
            # Every step of a wavefront counts the same, so the first way to a cell is the best.
            if search.method == "wavefront":
                return f"It {did}."
            return f"It {did}, and no neighbour got a better parent."
        gains: list[str] = []
        for cell, before in improved.items():
            fall = _contrast(before.g, "to", search.scores(cell).g)
            gains.append(f"{self._name(cell)}, {'' if gains else 'whose G fell '}from {fall}")
        if len(gains) > _MOST_NAMED:
            gains[_MOST_NAMED:] = [f"{len(gains) - _MOST_NAMED} more"]
        if len(gains) > 1:
            gains[-1] = f"and {gains[-1]}"
        return f"It {did}, and became a better parent for {'; '.join(gains)}."

    def _result(self) -> str:
        cost, miss = self._playback.cost, self._state.miss
        if self._search.start == self._search.goal:
            return "The start is the goal, so the path has no steps and costs nothing."
        costs = f"The path costs {number(cost)}"
        if self._state.comparison.cheapest is None:  # not yet known
            return f"{costs}."
        if miss is None:
            return f"{costs}, and none is cheaper."
        more = f"{number(cost - miss.cheapest.cost)} more than the cheapest, the green line"
        return f"{costs}, which is {more}. {self._why_it_missed(miss)}"

    def _why_it_missed(self, miss: Miss) -> str:
        if self._search.method == "greedy":
            return "Greedy search goes by H alone, and never asks what the way so far has cost."
        if self._search.method == "wavefront":
            return "A wavefront counts steps, whatever they cost."
        if miss.blamed is None:
            return "H overestimates, so the cheapest way looked dearer than it is."
        cell, true_g, is_closed = miss.blamed
        g, h, *_ = self._search.scores(cell)
        if is_closed:
            return (
                f"On that line, {self._name(cell)} was closed too soon, because H overestimates: "
                f"its G could have fallen from {_contrast(g, 'to', true_g)}."
            )
        return (
            f"On that line, {self._name(cell)} was never taken, because H overestimates: it puts "
            f"the rest of the way at {_contrast(h, 'instead of', miss.cheapest.cost - g)}."
        )


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}" if count else f"no {noun}s"


def _contrast(first: float, word: str, second: float) -> str:
    """Two unequal numbers, with as many digits as it takes to tell them apart."""
    texts = number(first), number(second)
    for digits in range(4, 18):
        if texts[0] == texts[1]:
            texts = f"{first:,.{digits}g}", f"{second:,.{digits}g}"
    return f" {word} ".join(texts)
