cimport cython
from ..arithmetic cimport square_root
from .move_table cimport MoveTable
from .topology cimport Topology

cdef double SLACK, HALF

@cython.final
cdef class Sight:
    cdef MoveTable move_table
    cdef Topology topology
    cdef double[::1] step_x, step_y, corner_x, corner_y

    cpdef bint sees(self, int start, int end) noexcept
    @cython.locals(room=double, start_x=double, start_y=double)
    cpdef bint fits(self, int start, double x, double y, int end) noexcept
    @cython.locals(reached=int, known=int, stride=int, wanted=int)
    cpdef int farthest(self, const int[::1] cells, int first, double x, double y)
    @cython.locals(side=int, other=int, corner=int, direction=int)
    cdef bint _trace(self, int cell, double x, double y, int end, double end_x, double end_y, double cost) noexcept
