cimport cython
from ..grid.topology cimport Topology
from .crowd_agent cimport CrowdAgent
from .knot cimport Knot
from .progress cimport be_patient, check, note_free_step, wait_for
from .pushing cimport Pushing
from .reservations cimport Reservations
from .scheduler cimport Scheduler
from .walls cimport first_step_out

cdef int LARGEST_RING, MOST_FAILURES
cdef double NEVER, MOST_DELAY, STUCK_PATIENCE

@cython.final
cdef class Arbiter:
    cdef Topology topology
    cdef readonly Reservations reservations
    cdef Pushing pushing
    cdef readonly Scheduler scheduler
    cdef readonly dict agents, guards, stalled
    cdef long long entered
    cdef readonly long long departed
    cdef public bint unpushable_left

    cpdef bint enter(self, CrowdAgent agent, int cell, double x, double y, tuple world)
    cpdef void leave(self, CrowdAgent agent)
    cpdef void note_settings(self, CrowdAgent agent)
    @cython.locals(knot=Knot)
    cpdef void interrupt(self, CrowdAgent agent)
    @cython.locals(agent=CrowdAgent)
    cpdef Knot next_knot(self)
    @cython.locals(member=CrowdAgent)
    cpdef void fail(self, Knot knot, object failure)
    @cython.locals(halted=CrowdAgent, other=CrowdAgent)
    cpdef void recover(self, CrowdAgent agent)
    @cython.locals(agent=CrowdAgent)
    cpdef list recover_all(self)
    @cython.locals(agent=CrowdAgent)
    cpdef list advance(self, double time)
    cdef void _decide(self, CrowdAgent agent)
    cdef void _retry(self, CrowdAgent agent, double time)
    @cython.locals(retry_at=double)
    cdef void _follow_plan(self, CrowdAgent agent, Knot knot)
    cdef void _get_unstuck(self, CrowdAgent agent)
    @cython.locals(blocker=CrowdAgent, cell=int, by_link=bint, is_clear=bint, is_peer=bint)
    cdef bint _walk_on(self, CrowdAgent agent)
    cdef void _report_stall(self, CrowdAgent agent)
    @cython.locals(other=CrowdAgent)
    cdef bint _is_quiet_near(self, CrowdAgent agent)
    @cython.locals(other=CrowdAgent)
    cdef bint _swap_places(self, CrowdAgent agent, CrowdAgent blocker)
    @cython.locals(ring=list, waiting=CrowdAgent, other=CrowdAgent)
    cdef bint _rotate_places(self, CrowdAgent agent, CrowdAgent blocker)
