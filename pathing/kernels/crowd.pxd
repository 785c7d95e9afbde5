cimport cython
from .agenda cimport Agenda
from .board cimport Board
from .lattice cimport Lattice
from .member cimport Member
from .passing cimport steps_to_swap
from .pushing cimport Pushing
from .traffic cimport Traffic

cdef int LARGEST_RING

@cython.final
cdef class Crowd:
    cdef Lattice lattice
    cdef Traffic traffic
    cdef Pushing pushing
    cdef readonly Agenda agenda
    cdef readonly list members
    cdef long long entered
    cdef public bint post_left

    cpdef bint enter(self, Member member, int cell, double x, double y, tuple world)
    cpdef void leave(self, Member member)
    @cython.locals(halted=Member, other=Member)
    cpdef void recover(self, Member member)
    @cython.locals(member=Member)
    cpdef list recover_all(self)
    @cython.locals(member=Member)
    cpdef list advance(self, double time)
    @cython.locals(stuck=bint)
    cdef void _decide(self, Member member)
    @cython.locals(board=Board, blocker=Member, cell=int, jump=bint, posted=bint)
    cdef bint _walk_on(self, Member member)
    cdef bint _swap(self, Member member, Member blocker)
    cdef bint _trade(self, Member member, Member blocker)
    @cython.locals(ring=list, ahead=Member, other=Member)
    cdef bint _rotate(self, Member member, Member blocker)
