cimport cython
from .crowd_agent cimport CrowdAgent
from .reservations cimport Reservations

cdef int LONGEST, LANE

@cython.locals(cell=int, steps=int, ring=list, following=list, seen=set)
cpdef int steps_to_clear(Reservations reservations, CrowdAgent agent, int start)
@cython.locals(other=CrowdAgent)
cdef bint _is_taken(Reservations reservations, CrowdAgent agent, int cell)
@cython.locals(width=int, previous=int, at=int, x=int, y=int, left=int, right=int, top=int, other=CrowdAgent, on_path=bint)
cdef bint _in_lane(CrowdAgent agent, int cell)
