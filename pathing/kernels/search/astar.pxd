cimport cython
from ..grid.move_table cimport MoveTable
from .event_log cimport EventLog
from .heuristic cimport Heuristic
from .overlay cimport Overlay
from ..frontier cimport Frontier
from ..grid.jumps cimport Jumps, Pruning
from ..grid.landmarks cimport Landmarks
from ..grid.topology cimport Topology
from ..grid.links cimport Links

cdef int NO_DIRECTION, ARRIVAL, CLOSED, GOAL, NEXT_QUERY, LAST_QUERY, LONGEST_SWEEP, ANY_RUN
cdef double TIE_BREAK, UNREACHED

@cython.final
cdef class AStar:
    cdef MoveTable move_table
    cdef Topology topology
    cdef Links links
    cdef Pruning pruning
    cdef Frontier frontier
    cdef readonly Heuristic heuristic
    cdef EventLog log
    cdef Overlay overlay
    cdef object scratch
    cdef double[::1] costs, next_costs
    cdef int[::1] words, next_cells
    cdef short[::1] runs
    cdef public int query
    cdef readonly int found, last, expanded
    cdef readonly long long work
    cdef bint prune, jumping, approaching, watched, greedy, ruled
    cdef int aim_x, aim_y, gathered, fetched, least_run
    cdef double nearest

    cpdef void use(self, bint prune, Jumps jumps, Landmarks landmarks, Overlay overlay=*)
    cpdef void watch(self, EventLog log, bint greedy)
    @cython.locals(goal=int)
    cpdef void begin(self, int start, list goals)
    @cython.locals(start=int)
    cpdef void begin_at_all(self, list starts)
    cdef int solve(self, int start, int goal) except -1 nogil
    @cython.locals(done=int, row=int)
    cpdef int solve_many(self, int[::1] ends, double[::1] costs, int[::1] lengths, int[:, ::1] pairs)
    @cython.locals(pairs=cython.int[:, ::1])
    cpdef find(self, int start, int goal)
    cdef void _next_query(self) noexcept nogil
    cdef void _mark(self, int cell, int flag) noexcept nogil
    cdef int _start_at(self, int cell) except -1 nogil
    @cython.locals(cell=int)
    cpdef void avoid(self, list cells)
    cpdef bint run(self, int limit)
    @cython.locals(closed=int)
    cpdef void run_to(self, double most)
    cdef int _run(self, long long until) except -1 nogil
    @cython.locals(moves=int, x=int, y=int, fetched=int, lanes=int)
    cdef int _expand(self, int cell, int arrival) except -1 nogil
    @cython.locals(direction=int, other=int, total=double)
    cdef int _expand_under_rules(self, int cell, double cost) except -1 nogil
    cdef int _follow_links(self, int cell, double cost) except -1 nogil
    cdef inline void _gather(self, int cell, int x, int y, double cost, int direction, bint wanted) noexcept nogil
    @cython.locals(phase=int)
    cdef inline void _gather_steps(self, int cell, int x, int y, double cost, int moves) noexcept nogil
    cdef void _gather_jumps(self, int cell, int x, int y, double cost, int moves) noexcept nogil
    @cython.locals(swept=int, longest=int, is_level=bint, moves=int, left=int, right=int)
    cdef void _sweep(self, int cell, int x, int y, double cost, double rate, int direction) noexcept nogil
    @cython.locals(run=int, near=int, far=int, to_box=int, heading=int)
    cdef inline void _jump(self, int cell, int x, int y, double cost, double rate, int direction, bint is_level) noexcept nogil
    cdef inline bint _is_level_with_goals(self, int x, int y, int end_x, int end_y) noexcept nogil
    @cython.locals(index=int, at=int, start=int, end=int, steps=int, run=int, direction=int, x=int, y=int)
    cdef void _check_runs(self) noexcept nogil
    cdef inline bint _improves(self, int cell, double cost) noexcept nogil
    cdef inline int _reach(self, int cell, int x, int y, double cost, int parent, int arrival) except -1 nogil
    cpdef double cost_to(self, int cell) noexcept nogil
    cpdef int parent(self, int cell) noexcept nogil
    @cython.locals(pairs=cython.int[:, ::1])
    cpdef trace(self, int end)
    cdef int length(self, int cell) noexcept nogil
    @cython.locals(x=int, y=int, dx=int, dy=int, steps=int, run=int, across=bint, parent=int)
    cdef void write(self, int cell, int count, int[:, ::1] pairs, int row) noexcept nogil
    cdef int _steps_from_parent(self, int cell) noexcept nogil
