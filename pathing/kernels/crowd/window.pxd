cimport cython
from ..grid.move_table cimport MoveTable
from .crowd_agent cimport CrowdAgent
from .reservations cimport Reservations

@cython.final
cdef class Window:
    cdef readonly list cells
    cdef readonly dict slots
    cdef readonly int count
    cdef readonly bint is_whole
    cdef int[::1] x, y

@cython.final
cdef class Step:
    cdef Window window
    cdef int size, start, end, left, top, right, bottom
    cdef bint is_diagonal

    @cython.locals(x=int, y=int)
    cdef bint is_blocked_by(self, int slot, int size) noexcept

@cython.final
cdef class Floor:
    cdef Window window
    cdef int size
    cdef list steps_from, steps_to

    @cython.locals(other=CrowdAgent, cell=int, neighbor=int, end=int)
    cdef void _find_steps(self, CrowdAgent member, Reservations reservations)
    @cython.locals(distances='int[::1]', slot=int, step=Step)
    cpdef object distances(self, list goals)
