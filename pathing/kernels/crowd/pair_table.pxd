cimport cython
from .window cimport Floor, Step

@cython.final
cdef class PairTable:
    cdef Floor first, second
    cdef int count, done, queued
    cdef int[::1] steps, queue

    @cython.locals(step=Step, pair=int, first=int, second=int)
    cpdef bint run(self, int limit)
    cpdef int steps_from(self, int first, int second) noexcept
    cdef void _offer(self, int pair, int steps) noexcept
