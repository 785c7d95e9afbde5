"""Who owns each cell, and when a step can be taken without coming too near anybody.

This alone keeps a crowd apart. Every member is committed to one straight step and then to resting
for ever, and a new step is allowed only if it stays clear of all of those commitments.
"""

from .lattice import Lattice
from .member import Member

# In cells. Passing a neighbour on a diagonal comes within 0.7071.
GAP = 0.703
NEVER = 1e300


class Traffic:
    def __init__(self, lattice: Lattice) -> None:
        self.lattice = lattice
        self.owners: dict[int, Member] = {}
        self.largest = 1
        self.begins = self.ends = 0.0  # what `schedule` found

    def owner(self, cell: int) -> Member | None:
        return self.owners.get(cell)

    def claim(self, member: Member) -> None:
        self.largest = max(self.largest, member.size)
        for y in range(member.size):
            for x in range(member.size):
                self.owners[member.cell + y * self.lattice.width + x] = member

    def release(self, member: Member) -> None:
        for y in range(member.size):
            for x in range(member.size):
                del self.owners[member.cell + y * self.lattice.width + x]

    def near(self, member: Member, cell: int, reach: int) -> list[Member]:
        """The others that own a cell within `reach` of where this one would be on `cell`."""
        width, height = self.lattice.width, self.lattice.height
        left, top = cell % width, cell // width
        across, down = reach << self.lattice.odd_columns, reach << self.lattice.odd_rows
        found = []
        for y in range(max(top - down, 0), min(top + member.size + down, height)):
            for x in range(max(left - across, 0), min(left + member.size + across, width)):
                other = self.owner(y * width + x)
                if other is not None and other is not member and other not in found:
                    found.append(other)
        return found

    def has_post(self, member: Member, cell: int) -> bool:
        """Whether somebody who won't move stands where the member would be on this cell."""
        for y in range(member.size):
            for x in range(member.size):
                other = self.owner(cell + y * self.lattice.width + x)
                if other is not None and other is not member and other.is_post_to(member):
                    return True
        return False

    def bulk_in_way(self, member: Member, cell: int, jump: bool) -> list[Member]:
        """Those whose cells a step would sweep, where either of the two is a large body."""
        found = []
        if self.largest > 1:
            x, y = self.lattice.ground_x(cell), self.lattice.ground_y(cell)
            from_x, from_y = x if jump else member.to_x, y if jump else member.to_y
            for other in self.near(member, cell, 1):
                at_x, at_y = self.lattice.ground_x(other.cell), self.lattice.ground_y(other.cell)
                if (
                    member.size + other.size > 2
                    and _overlap(from_x, x, member.size, at_x, at_x, other.size)
                    and _overlap(from_y, y, member.size, at_y, at_y, other.size)
                ):
                    found.append(other)
        return found

    def schedule(self, member: Member, cell: int, now: float) -> bool:
        """Find the soonest safe timing for a step to a free cell, as `begins` and `ends`.

        Behind somebody slower it slows down if it can, which looks calmer than stopping.
        """
        x, y = self.lattice.ground_x(cell), self.lattice.ground_y(cell)
        others, time = self.near(member, cell, 3 if member.adrift else 2), member.time_to(cell)
        horizon = now
        for other in others:
            horizon = max(horizon, other.ends)
        stride, delay = max(time / 8, (horizon - now) / 12, 1e-6), 0.0
        leader = self.owner(member.way(2)) if cell == member.way(1) else None
        if leader is not None and leader.ends > now + time and leader.source == cell:
            self.begins, self.ends = now, leader.ends  # any sooner, it would only have to wait
            if self._is_clear(member, x, y, others):
                return True
        while True:
            self.begins, self.ends = now, now + delay + time
            if 0 < delay <= 2 * time and self._is_clear(member, x, y, others):
                return True
            self.begins = now + delay
            if self._is_clear(member, x, y, others):
                return True
            if now + delay >= horizon:
                return False
            delay = min(delay + stride, horizon - now + 1e-9)

    def clears_at(self, member: Member, cell: int, x: float, y: float, now: float) -> float:
        """From when the member could appear at a place on the ground; NEVER if it can't."""
        time = now
        for other in self.near(member, cell, 2):
            if self.meets(member, x, y, other, now):
                time = max(time, other.ends if other.ends > now else NEVER)
        return time

    def meets(self, member: Member, x: float, y: float, other: Member, now: float) -> bool:
        """Whether the other will come too near a member that rests at (x, y) from now on."""
        if member.size + other.size > 2:
            return _overlap(
                x, x, member.size, other.x_at(now), other.to_x, other.size
            ) and _overlap(y, y, member.size, other.y_at(now), other.to_y, other.size)
        return _too_near(other.x_at(now) - x, other.y_at(now) - y, other.to_x - x, other.to_y - y)

    def _is_clear(self, member: Member, x: float, y: float, others: list[Member]) -> bool:
        """Whether a step to (x, y), from `begins` to `ends`, is safe. Resting until then is."""
        # One that was halted partway still takes the step from where that began.
        from_cell = member.cell
        if x == self.lattice.ground_x(from_cell) and y == self.lattice.ground_y(from_cell):
            from_cell = member.source
        sum_x, sum_y = self.lattice.ground_x(from_cell) + x, self.lattice.ground_y(from_cell) + y
        for other in others:
            if member.size + other.size > 2:
                # Large bodies don't follow closely: each keeps all the ground that it sweeps.
                from_x, from_y = other.x_at(self.begins), other.y_at(self.begins)
                if _overlap(member.to_x, x, member.size, from_x, other.to_x, other.size) and (
                    _overlap(member.to_y, y, member.size, from_y, other.to_y, other.size)
                ):
                    return False
                continue
            # Two steps with one midpoint are the diagonals of a square.
            apart_x = sum_x - self.lattice.ground_x(other.source) - other.to_x
            apart_y = sum_y - self.lattice.ground_y(other.source) - other.to_y
            if abs(apart_x) + abs(apart_y) < 1e-6 and other.ends > self.begins:
                return False
            # Between the times at which either starts or stops, their offset moves in a line.
            time = self.begins
            dx, dy = other.x_at(time) - member.to_x, other.y_at(time) - member.to_y
            while time < NEVER:
                following = self.ends if self.ends > time else NEVER
                if other.begins > time:
                    following = min(following, other.begins)
                elif other.ends > time:
                    following = min(following, other.ends)
                time, done = following, 1.0
                if time < self.ends:
                    done = (time - self.begins) / (self.ends - self.begins)
                next_dx = other.x_at(time) - (member.to_x + (x - member.to_x) * done)
                next_dy = other.y_at(time) - (member.to_y + (y - member.to_y) * done)
                if _too_near(dx, dy, next_dx, next_dy):
                    return False
                dx, dy = next_dx, next_dy
        return True


def _too_near(x: float, y: float, far_x: float, far_y: float) -> bool:
    """Whether a line segment comes within the gap of (0, 0)."""
    dx, dy = far_x - x, far_y - y
    along = min(max(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-30), 0.0), 1.0)
    x += along * dx
    y += along * dy
    return x * x + y * y < GAP * GAP - 1e-9


def _overlap(a: float, b: float, size: int, c: float, d: float, other_size: int) -> bool:
    """Whether bodies that sweep from a to b and from c to d overlap, along one axis."""
    return min(a, b) + 1e-6 < max(c, d) + other_size and min(c, d) + 1e-6 < max(a, b) + size
