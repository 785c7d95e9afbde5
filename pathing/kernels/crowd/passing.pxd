cimport cython
from ..grid.move_table cimport MoveTable
from .crowd_agent cimport CrowdAgent
from .reservations cimport Reservations

cdef int LONGEST, LANE

@cython.locals(moves=int, count=int)
cpdef int exits(MoveTable move_table, int cell) noexcept
cpdef bint is_queueing(CrowdAgent agent, CrowdAgent behind)
@cython.locals(move_table=MoveTable, last=int)
cpdef int steps_to_let_out(CrowdAgent agent, CrowdAgent blocker)
cdef int _way_out(MoveTable move_table, int previous, int cell)
@cython.locals(cell=int, steps=int, ring=list, following=list, seen=set)
cpdef int steps_to_clear(Reservations reservations, CrowdAgent agent, int start)
@cython.locals(other=CrowdAgent)
cdef bint _is_taken(Reservations reservations, CrowdAgent agent, int cell)
@cython.locals(width=int, previous=int, at=int, x=int, y=int, left=int, right=int, top=int, other=CrowdAgent, on_path=bint)
cdef bint _in_lane(CrowdAgent agent, int cell)
