cimport cython
from .member cimport Member
from .passing cimport exits

cdef double PATIENCE, SOON, HEAD_START, LONG_WAIT, URGENT, RETURNING, IDLE
cdef int MOST_SETBACKS

@cython.final
cdef class Agenda:
    cdef list entries, news
    cdef double now, until
    cdef long long serial, room

    cpdef void set_off(self, Member member, bint on_errand)
    cpdef void resume(self, Member member)
    cdef void wake(self, Member member, double time)
    @cython.locals(member=Member)
    cdef Member next_due(self)
    cpdef bint is_busy(self)
    cdef bint is_ready(self, Member member)
    cdef double waited(self, Member member)
    cdef bint is_overdue(self, Member member, double since)
    cdef bint outranks(self, Member member, Member other)
    cdef void share_progress(self, Member member, Member other)
    cdef double impatience(self, Member member)
    cdef void note_step(self, Member member)
    cdef void allow_setback(self, Member member, double time)
    cdef void dismiss(self, Member member)
    cdef bint _lets_out(self, Member member, Member other)
    cdef void yield_to(self, Member member, Member first)

cdef double _tick(double time) noexcept
cdef bint _is_current(Member member, long long ticket)
