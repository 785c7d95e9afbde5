cimport cython
from ..grid.links cimport Links
from ..grid.move_table cimport MoveTable
from ..grid.topology cimport Topology
from .astar cimport AStar
from .overlay cimport Overlay

cdef double ROUNDING
cdef int BY_LINK

@cython.final
cdef class FewestTurns:
    cdef MoveTable move_table
    cdef Topology topology
    cdef AStar astar
    cdef Overlay overlay
    cdef unsigned char[::1] headings, walked
    cdef int[::1] leg_ends
    cdef list queue

    @cython.locals(goal=int, cell=int, end=int, heading=int, direction=int)
    cpdef list path(self, int start, list goals, double cost)
    @cython.locals(cell=int, before=int, step=double)
    cdef void _go_back(self, int end, int back)
    @cython.locals(links=Links, key=int, row=int, before=int)
    cdef void _go_back_by_links(self, int end)
    cdef bint _is_tight(self, int start, int end, double cost) noexcept
    cdef void _reach(self, int cell, int leg_end, int heading)
