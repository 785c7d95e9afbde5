cimport cython
from ..arithmetic cimport square_root
from ..grid.move_table cimport MoveTable
from ..frontier cimport Frontier
from ..grid.topology cimport Topology
from .crowd_agent cimport CrowdAgent
from .reservations cimport Reservations

cdef int RADIUS, SIDE, LOOKAHEAD, FARTHEST, MOST_SEARCHED
cdef double UNKNOWN, TURN_BACK, SIDE_EXIT, THROUGH_WALL, INTO_WALL, LEAST_WASTE, LEAST_GAIN

@cython.final
cdef class Detours:
    cdef Reservations reservations
    cdef Topology topology
    cdef Frontier frontier
    cdef int[::1] cells, toward
    cdef double[::1] cost_to_go
    cdef int u, v

    cdef list options(self, CrowdAgent agent)
    cdef bint gains(self, CrowdAgent agent, double waste, int cell)
    @cython.locals(slot=int)
    cdef bint reroute(self, CrowdAgent agent, int cell)
    cdef bint lead_through(self, CrowdAgent agent, int cell)
    @cython.locals(move_table=MoveTable, here=int, following=int, cost_to_go=double, cost=double)
    cdef list _steps(self, CrowdAgent agent)
    @cython.locals(nearer=int, past_halfway=bint, here_is_open=bint, back_is_open=bint, may_turn=bint)
    cdef list _steps_to_centre(self, CrowdAgent agent)
    @cython.locals(is_side=bint)
    cdef list _steps_out_of_wall(self, CrowdAgent agent)
    @cython.locals(move_table=MoveTable, topology=Topology, slot=int, previous=int, cell=int, steps=int)
    cdef void _search(self, CrowdAgent agent)
    cdef void _offer(self, int cell, double cost_to_go, int toward)
    cdef int _slot(self, int cell) noexcept
    cdef double _squared_distance(self, CrowdAgent agent, int cell) noexcept
    cdef double between(self, int cell, int other) noexcept
