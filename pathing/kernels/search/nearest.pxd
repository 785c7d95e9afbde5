cimport cython
from ..grid.move_table cimport MoveTable
from .enclosure cimport Enclosure
from ..grid.regions cimport Regions

@cython.final
cdef class Nearest:
    cdef MoveTable move_table
    cdef Regions regions
    cdef Enclosure enclosure
    cdef int x, y, centre_x, centre_y, start, ring
    cdef double best
    cdef readonly list cells

    @cython.locals(column=int, row=int)
    cpdef bint run(self, int limit)
    cdef double _ring_distance(self) noexcept
    cdef void _consider(self, int x, int y)
