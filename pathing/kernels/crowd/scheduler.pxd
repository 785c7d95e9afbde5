cimport cython
from .crowd_agent cimport CrowdAgent
from .passing cimport exits

cdef double STUCK, BACKING_OUT, RETURNING, IDLE, HEAD_START, PATIENCE, LONG_WAIT, TICK, LEAST_GAIN, NOT_YET
cdef int MOST_SETBACKS, MOST_TURNS

@cython.final
cdef class Scheduler:
    cdef list entries, events
    cdef double now, frame_ends
    cdef long long tickets, most_entries

    cpdef void set_off(self, CrowdAgent agent, bint has_order)
    cpdef void resume(self, CrowdAgent agent)
    cdef void dismiss(self, CrowdAgent agent)
    cdef void wake(self, CrowdAgent agent, double time)
    @cython.locals(agent=CrowdAgent)
    cdef CrowdAgent next_due(self)
    cpdef bint is_busy(self)
    cdef bint is_mid_step(self, CrowdAgent agent) noexcept
    cdef bint is_ready(self, CrowdAgent agent)
    cdef bint outranks(self, CrowdAgent agent, CrowdAgent other)
    cdef double steps_waited(self, CrowdAgent agent)
    cdef double impatience(self, CrowdAgent agent)
    cdef bint is_overdue(self, CrowdAgent agent, double since)
    cdef void note_step(self, CrowdAgent agent)
    cdef void wait_for(self, CrowdAgent agent, CrowdAgent other)
    cdef void yield_to(self, CrowdAgent agent, CrowdAgent first)
    cdef void allow_setback(self, CrowdAgent agent, double time)

cdef double _tick(double time) noexcept
cdef bint _is_current(CrowdAgent agent, long long ticket)
