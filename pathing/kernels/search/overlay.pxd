cimport cython
from ..grid.move_table cimport MoveTable
from ..grid.topology cimport Topology

cdef int NEAR, BLOCKED, STOP, DEARER, FAR

@cython.final
cdef class Overlay:
    cdef MoveTable move_table
    cdef Topology topology
    cdef int width, height, margin
    cdef unsigned char[::1] marks
    cdef double[::1] extra_costs
    cdef readonly double most_extra
    cdef list ruled
    cdef int[::1] first_marks, last_marks

    @cython.locals(cell=int, x=int, y=int, row=int, column=int)
    cpdef void block(self, list cells, int size)
    @cython.locals(cell=int)
    cpdef void stop_at(self, list cells)
    @cython.locals(cell=int, cost=double)
    cpdef void add_costs(self, dict costs)
    @cython.locals(cell=int, x=int, y=int, row=int, column=int, line=int)
    cpdef void clear(self)
    @cython.locals(x=int, y=int, row=int, column=int)
    cdef void _rule(self, int cell, int bit)
    cdef inline void _note(self, int line, int place) noexcept
    @cython.locals(cost=double, mark=int)
    cpdef double cost(self, int cell) noexcept nogil
    cdef bint can_leave(self, int cell) noexcept nogil
    cdef bint allows_link(self, int start, int end) noexcept nogil
    @cython.locals(moves=int, direction=int, neighbor=int)
    cdef int moves(self, int cell) noexcept nogil
    @cython.locals(entries=int, direction=int, back=int)
    cdef int entries(self, int cell) noexcept nogil
    @cython.locals(moves=int, direction=int)
    cpdef list neighbors(self, int cell)
    @cython.locals(line=int, place=int, near=int, far=int, steps=int)
    cdef int steps_to_mark(self, int x, int y, int direction, int most) noexcept nogil
