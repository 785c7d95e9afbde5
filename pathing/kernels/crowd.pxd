cimport cython
from .board cimport Board
from .passing cimport exits, steps_to_clear, steps_to_swap
from .guide cimport Guide
from .lattice cimport Lattice
from .member cimport Member
from .traffic cimport Traffic

cdef double PATIENCE, SOON, HEAD_START, LONG_WAIT, URGENT, RETURNING, IDLE
cdef int MOST_PUSHED, MOST_SETBACKS

@cython.final
cdef class Crowd:
    cdef Lattice lattice
    cdef Traffic traffic
    cdef Guide guide
    cdef readonly list members
    cdef dict held
    cdef list agenda, news
    cdef double now, until
    cdef long long serial

    cpdef bint enter(self, Member member, int cell, double x, double y, tuple world)
    cpdef void leave(self, Member member)
    cpdef void set_off(self, Member member, bint on_errand)
    cpdef void wake(self, Member member, double time)
    @cython.locals(halted=Member, other=Member)
    cpdef void recover(self, Member member)
    @cython.locals(member=Member)
    cpdef list recover_all(self)
    @cython.locals(member=Member, when=double)
    cpdef list advance(self, double time)
    @cython.locals(stuck=bint)
    cdef void _decide(self, Member member)
    cdef double _waited(self, Member member)
    cdef bint _is_overdue(self, Member member, double since)
    cdef bint _is_ready(self, Member member)
    @cython.locals(board=Board, blocker=Member, cell=int, jump=bint, posted=bint)
    cdef bint _walk_on(self, Member member)
    cdef bint _swap(self, Member member, Member blocker)
    @cython.locals(holder=Member)
    cdef bint _is_held(self, int cell, Member first)
    cdef bint _can_trade(self, Member member, Member blocker)
    cdef void _trade(self, Member member, Member blocker)
    @cython.locals(mover=Member, blocker=Member, cell=int, regret=double, cost=double, pace=double, chains=list)
    cdef double _push(self, Member first, bint stuck)
    @cython.locals(regret=double, cell=int, harm=double)
    cdef void _offer_pushes(self, list chains, double cost, Member blocker, Member pusher, Member first)
    @cython.locals(here=double, there=double)
    cdef double _own_cost(self, Member member, double regret, int cell)
    @cython.locals(blocker=Member, other=Member, pace=double, oncoming=bint)
    cdef void _offer(self, list chains, double cost, Member mover, int cell, Member first)
    @cython.locals(pusher=Member, vacated=int, failed=double, x=double, y=double)
    cdef double _commit_chain(self, Member mover, int cell, Member first)
    @cython.locals(other=Member, left=int, jump=bint, on_way=bint, walled_in=bint)
    cdef void _commit(self, Member member, int cell, Member first)
    @cython.locals(other=Member)
    cdef double _shoo(self, Member first, Member mover, int cell, list bulk)
    cdef bint _outranks(self, Member member, Member other)
    cdef void _share_progress(self, Member member, Member other)
    cdef bint _lets_out(self, Member member, Member other)
    cdef void _yield_to(self, Member member, Member first)
    cdef bint _is_jump(self, Member member, int cell)
    @cython.locals(cost=double)
    cdef double _pace(self, Member member)
