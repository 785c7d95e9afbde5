"""The fewest steps in which two bodies reach their goals, from every two slots of a window.

It is exact for the two alone, dead ends and passing places included, so it is what guides the
joint search. It is filled by one breadth-first search backward from the goals.
"""

import numpy as np

from ..buffers import ints
from .window import Floor


class PairTable:
    def __init__(
        self, first: Floor, first_goals: list[int], second: Floor, second_goals: list[int]
    ) -> None:
        self.first, self.second = first, second
        self.count = self.first.window.count
        goals = np.add.outer(np.multiply(first_goals, self.count), second_goals).ravel()
        steps, queue = np.full(self.count**2, -1, np.intc), np.empty(self.count**2, np.intc)
        steps[goals], queue[: len(goals)] = 0, goals
        self.steps, self.queue = ints(steps), ints(queue)
        self.done, self.queued = 0, len(goals)

    def run(self, limit: int) -> bool:
        """Expand up to `limit` pairs. True when the table is full."""
        for _ in range(limit):
            if self.done == self.queued:
                self.queue = ints([])
                return True
            pair = self.queue[self.done]
            self.done += 1
            first, second = pair // self.count, pair % self.count
            for step in self.first.steps_to[first]:
                if not step.is_blocked_by(second, self.second.size):
                    self._offer(step.start * self.count + second, self.steps[pair] + 1)
            for step in self.second.steps_to[second]:
                if not step.is_blocked_by(first, self.first.size):
                    self._offer(first * self.count + step.start, self.steps[pair] + 1)
        return False

    def steps_from(self, first: int, second: int) -> int:
        """-1 if they can't both get there."""
        return self.steps[first * self.count + second]

    def _offer(self, pair: int, steps: int) -> None:
        if self.steps[pair] < 0:
            self.steps[pair], self.queue[self.queued] = steps, pair
            self.queued += 1
