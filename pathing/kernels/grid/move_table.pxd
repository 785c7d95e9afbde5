cimport cython
from .topology cimport Topology
from .links cimport Links

@cython.final
cdef class MoveTable:
    cdef readonly Topology topology
    cdef public Links links
    cdef readonly int width, height, size, clear_sides, irregular_count, open_count
    cdef readonly bint four_way, has_cuts
    cdef public bint has_one_way
    cdef public double min_cost, max_cost
    cdef double[::1] costs
    cdef unsigned char[::1] cuts, moves, irregular

    @cython.locals(x=int, y=int, cuts_near=int, moves=int, direction=int, irregular=bint, is_open=bint, inner=bint)
    cpdef void refresh(self, int left, int top, int right, int bottom) noexcept
    cdef int allowed(self, int cell, int phase, int moves, bint cuts_near) noexcept nogil
    cpdef list neighbors(self, int cell)
    cpdef bint is_symmetric(self) noexcept nogil
    cdef bint can(self, int cell, int direction) noexcept nogil
    cdef int entries(self, int cell) noexcept nogil
    cpdef double move_cost(self, int cell, int other) noexcept
    cpdef double link_cost(self, int cell, int other) noexcept
    cpdef double step_cost(self, int cell, int other) noexcept
    cpdef int price(self, const int[::1] cells, double[::1] remaining)
