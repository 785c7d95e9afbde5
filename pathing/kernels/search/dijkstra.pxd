cimport cython
from ..grid.move_table cimport MoveTable
from ..frontier cimport Frontier
from ..grid.topology cimport Topology
from ..grid.links cimport Links
from .overlay cimport Overlay

@cython.final
cdef class Dijkstra:
    cdef MoveTable move_table
    cdef Topology topology
    cdef Links links
    cdef Frontier frontier
    cdef Overlay overlay
    cdef bint backward, ruled
    cdef double[::1] costs
    cdef int[::1] parents

    cpdef bint run(self, int limit)
    cpdef void start_at(self, int cell)
    cpdef double settled(self)
    cdef int _run(self, int limit) except -1 nogil
    @cython.locals(moves=int, phase=int, is_marked=bint, entered=int, rate=double)
    cdef int _settle(self, int cell) except -1 nogil
    @cython.locals(start=int, end=int, is_allowed=bint)
    cdef bint _can_link(self, int cell, int other) noexcept nogil
    cdef int _offer(self, int cell, double cost, int parent) except -1 nogil
