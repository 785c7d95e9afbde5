cimport cython
from .crowd_agent cimport CrowdAgent
from .reservations cimport Reservations
from .scheduler cimport Scheduler
from .window cimport Window

@cython.final
cdef class Knot:
    cdef readonly CrowdAgent leader
    cdef Reservations reservations
    cdef Scheduler scheduler
    cdef readonly list members
    cdef list ground, moves
    cdef dict turns, queues
    cdef readonly bint is_dissolved

    @cython.locals(agent=CrowdAgent, cell=int)
    cpdef bint hold(self, Window window)
    cdef int next_cell(self, CrowdAgent agent)
    cdef void note_move(self, CrowdAgent agent)
    @cython.locals(agent=CrowdAgent)
    cpdef void dissolve(self)
    cdef void _enlist(self, CrowdAgent agent)
    cdef void _release(self, CrowdAgent agent)
    cdef void _open_ground(self)
