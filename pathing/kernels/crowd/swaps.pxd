cimport cython
from .crowd_agent cimport CrowdAgent
from .progress cimport wait_for
from .reservations cimport Reservations
from .scheduler cimport Scheduler

cdef int LARGEST_RING

cpdef bint exchange_places(Reservations reservations, Scheduler scheduler, CrowdAgent agent, CrowdAgent blocker)
@cython.locals(other=CrowdAgent)
cdef bint _swap(Scheduler scheduler, CrowdAgent agent, CrowdAgent blocker)
@cython.locals(ring=list, waiting=CrowdAgent, other=CrowdAgent)
cdef bint _rotate(Reservations reservations, Scheduler scheduler, CrowdAgent agent, CrowdAgent blocker)
