cimport cython
from .crowd_agent cimport CrowdAgent
from .knot cimport Knot
from .progress cimport be_patient
from .pushing cimport Pushing
from .reservations cimport Reservations
from .scheduler cimport Scheduler
from .window cimport Window

cdef int MOST_FAILURES, CRAMPED
cdef double NEVER

@cython.final
cdef class Knots:
    cdef readonly Reservations reservations
    cdef readonly Scheduler scheduler
    cdef Pushing pushing
    cdef readonly dict stalled

    cdef void report_stall(self, CrowdAgent leader)
    cdef bint must_look_ahead(self, CrowdAgent agent, int cell)
    @cython.locals(agent=CrowdAgent)
    cpdef Knot begin_next(self)
    cdef double follow_plan(self, CrowdAgent agent, Knot knot)
    @cython.locals(member=CrowdAgent)
    cpdef void fail(self, Knot knot, object failure)
    cdef bint must_give_up(self, CrowdAgent agent) noexcept
    cpdef void interrupt(self, CrowdAgent agent)
