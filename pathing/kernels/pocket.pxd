cimport cython
from .board cimport Board

@cython.final
cdef class Pocket:
    cdef Board board
    cdef unsigned char[::1] marked
    cdef int[::1] queue
    cdef int head, tail
    cdef bint overflowed

    cpdef void clear(self) noexcept
    cpdef void add(self, int cell) noexcept
    cpdef bint shuts_out(self, int start, int limit) noexcept
