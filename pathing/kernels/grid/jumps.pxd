cimport cython
from .move_table cimport MoveTable

@cython.final
cdef class Pruning:
    cdef MoveTable move_table
    cdef readonly bint applies
    cdef int turn, sweeps
    cdef unsigned char[::1] natural, forced
    cdef int[::1] lowest

    cdef int needless(self, int cell, int arrival) noexcept nogil
    @cython.locals(ahead=int, across=int, behind=int, onward=int, needless=int, moves=int)
    cdef inline int _beside(self, int cell, int arrival, int side) noexcept nogil

@cython.final
cdef class Jumps:
    cdef MoveTable move_table
    cdef Pruning pruning
    cdef short[::1] runs

    cpdef void build(self, int step) noexcept
    cpdef void repair(self, int left, int top, int right, int bottom) noexcept
    cdef void _repair_line(self, int cell, int direction, int changed, int length) noexcept nogil
    @cython.locals(run=int, changed=bint)
    cdef bint _measure(self, int cell, int direction) noexcept nogil
