cimport cython
from .board cimport Board
from .pocket cimport Pocket
from .regions cimport Regions

@cython.final
cdef class Nearest:
    cdef Board board
    cdef Regions regions
    cdef Pocket pocket
    cdef int x, y, centre_x, centre_y, start, ring
    cdef double best
    cdef readonly list cells

    @cython.locals(column=int, row=int)
    cpdef bint run(self, int limit)
    cdef double _ring_distance(self) noexcept
    cdef void _consider(self, int x, int y)
