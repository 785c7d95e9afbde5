cimport cython
from .board cimport Board
from .estimate cimport Estimate
from .frontier cimport Frontier
from .jumps cimport Jumps, Pruning
from .landmarks cimport Landmarks
from .lattice cimport Lattice
from .links cimport Links

cdef int NO_DIRECTION, ARRIVAL, CLOSED, GOAL, NEXT_QUERY, LONGEST_SWEEP
cdef double TIE_BREAK

@cython.final
cdef class AStar:
    cdef Board board
    cdef Lattice lattice
    cdef Links links
    cdef Pruning pruning
    cdef Frontier frontier
    cdef readonly Estimate estimate
    cdef object scratch
    cdef double[::1] costs
    cdef int[::1] words
    cdef short[::1] runs
    cdef public int query
    cdef readonly int found, last, expanded
    cdef readonly long long work
    cdef bint prune, jumping, approaching
    cdef int aim_x, aim_y
    cdef double nearest

    @cython.locals(goal=int)
    cpdef void begin(self, int start, list goals, bint prune, Jumps jumps, Landmarks landmarks)
    @cython.locals(cell=int)
    cpdef void avoid(self, list cells)
    cpdef bint run(self, int limit)
    cdef int _run(self, long long until) except -1 nogil
    @cython.locals(moves=int, phase=int)
    cdef int _expand(self, int cell, int arrival) except -1 nogil
    cdef int _follow_links(self, int cell, double cost) except -1 nogil
    cdef int _sweep(self, int origin, int x, int y, double cost, int direction) except -1 nogil
    @cython.locals(run=int, near=int, far=int, to_box=int)
    cdef int _jump(self, int cell, int x, int y, double cost, int parent, int direction) except -1 nogil
    cdef bint _improves(self, int cell, double cost) noexcept nogil
    cdef int _reach(self, int cell, int x, int y, double cost, int parent, int arrival) except -1 nogil
    cpdef double cost_to(self, int cell)
    cpdef int parent(self, int cell) noexcept nogil
    @cython.locals(pairs=cython.int[:, ::1], cell=int, x=int, y=int)
    cpdef trace(self, int end)
    cdef int _steps_from_parent(self, int cell) noexcept nogil
