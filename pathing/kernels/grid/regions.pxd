cimport cython
from .move_table cimport MoveTable

@cython.final
cdef class Regions:
    cdef MoveTable move_table
    cdef int[::1] to_parent

    cpdef int find(self, int cell) noexcept nogil
    @cython.locals(are_open=bint)
    cpdef bint joins(self, int cell, int other) noexcept
    @cython.locals(moves=int)
    cpdef void join(self, int left, int top, int right, int bottom) noexcept
    cpdef void write_roots(self, int[::1] roots) noexcept
    cdef void _merge_linked(self, int cell, int key) noexcept
    cdef void _merge(self, int cell, int other) noexcept nogil
