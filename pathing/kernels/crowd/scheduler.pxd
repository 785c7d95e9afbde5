cimport cython
from .crowd_agent cimport CrowdAgent
from .progress cimport be_patient

cdef double STUCK, UNDER_ORDERS, RETURNING, IDLE, HEAD_START, TICK
cdef int MOST_TURNS

@cython.final
cdef class Scheduler:
    cdef list entries, events
    cdef readonly double now
    cdef double frame_ends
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
    cdef void note_step(self, CrowdAgent agent)
    cpdef bint is_returning(self, CrowdAgent agent)

cdef double _tick(double time) noexcept
cdef bint _is_current(CrowdAgent agent, long long ticket)
