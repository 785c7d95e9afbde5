cimport cython
from ..grid.topology cimport Topology
from .crowd_agent cimport CrowdAgent
from .passing cimport steps_to_let_out
from .pushing cimport Pushing
from .reservations cimport Reservations
from .scheduler cimport Scheduler

cdef int LARGEST_RING
cdef double MOST_DELAY

@cython.final
cdef class Arbiter:
    cdef Topology topology
    cdef Reservations reservations
    cdef Pushing pushing
    cdef readonly Scheduler scheduler
    cdef readonly list agents
    cdef long long entered
    cdef public bint unpushable_left

    cpdef bint enter(self, CrowdAgent agent, int cell, double x, double y, tuple world)
    cpdef void leave(self, CrowdAgent agent)
    @cython.locals(halted=CrowdAgent, other=CrowdAgent)
    cpdef void recover(self, CrowdAgent agent)
    @cython.locals(agent=CrowdAgent)
    cpdef list recover_all(self)
    @cython.locals(agent=CrowdAgent)
    cpdef list advance(self, double time)
    @cython.locals(making_way=bint)
    cdef void _decide(self, CrowdAgent agent)
    @cython.locals(blocker=CrowdAgent, cell=int, by_link=bint, unpushable=bint)
    cdef bint _walk_on(self, CrowdAgent agent)
    cdef bint _let_out(self, CrowdAgent agent, CrowdAgent blocker)
    cdef bint _swap_places(self, CrowdAgent agent, CrowdAgent blocker)
    @cython.locals(ring=list, waiting=CrowdAgent, other=CrowdAgent)
    cdef bint _rotate_places(self, CrowdAgent agent, CrowdAgent blocker)
