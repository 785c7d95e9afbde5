cimport cython
from .agenda cimport Agenda
from .guide cimport Guide
from .lattice cimport Lattice
from .member cimport Member
from .passing cimport exits, steps_to_clear
from .traffic cimport Traffic

cdef int MOST_PUSHED, FREE_PUSHES

@cython.final
cdef class Pushing:
    cdef Lattice lattice
    cdef Traffic traffic
    cdef Agenda agenda
    cdef Guide guide
    cdef dict held
    cdef long long serial

    @cython.locals(mover=Member, blocker=Member, cell=int, regret=double, cost=double, pace=double, rest=double, chains=list)
    cdef double push(self, Member first, bint stuck)
    @cython.locals(regret=double, cell=int, harm=double)
    cdef void _offer_pushes(self, list chains, double cost, Member blocker, Member pusher, Member first)
    @cython.locals(here=double, there=double)
    cdef double _own_cost(self, Member member, double regret, int cell)
    @cython.locals(blocker=Member, other=Member, pace=double, oncoming=bint)
    cdef void _offer(self, list chains, double cost, Member mover, int cell, Member first)
    @cython.locals(pusher=Member, vacated=int, failed=double, x=double, y=double)
    cdef double _commit_chain(self, Member mover, int cell, Member first)
    @cython.locals(other=Member, left=int, jump=bint, on_way=bint, walled_in=bint)
    cdef void commit(self, Member member, int cell, Member first)
    @cython.locals(other=Member)
    cdef double _shoo(self, Member first, Member mover, int cell, list bulk)
    @cython.locals(holder=Member)
    cdef bint is_held(self, int cell, Member first)
