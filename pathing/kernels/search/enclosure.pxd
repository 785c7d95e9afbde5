cimport cython
from ..grid.move_table cimport MoveTable
from .overlay cimport Overlay

@cython.final
cdef class Enclosure:
    cdef MoveTable move_table
    cdef unsigned char[::1] marked
    cdef int[::1] queue
    cdef int head, tail, sealed
    cdef long long version
    cdef bint overflowed
    cdef Overlay overlay

    @cython.locals(is_stale=bint)
    cpdef void begin(self, int start, long long version, Overlay overlay) noexcept
    cpdef bint holds(self, int cell) noexcept
    cdef void _keep(self, int count) noexcept
    cpdef void add(self, int cell) noexcept
    cpdef bint shuts_out(self, int start, int limit) noexcept
