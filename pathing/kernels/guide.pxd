cimport cython
from .arithmetic cimport square_root
from .board cimport Board
from .frontier cimport Frontier
from .lattice cimport Lattice
from .member cimport Member
from .traffic cimport Traffic

cdef int RADIUS, SIDE, LOOKAHEAD
cdef double UNKNOWN

@cython.final
cdef class Guide:
    cdef Traffic traffic
    cdef Lattice lattice
    cdef Frontier frontier
    cdef int[::1] cells, toward
    cdef double[::1] to_go
    cdef int u, v

    cdef list options(self, Member member)
    cdef bint gains(self, Member member, double regret, int cell)
    @cython.locals(slot=int)
    cdef bint reroute(self, Member member, int cell)
    @cython.locals(board=Board, here=int, following=int, to_go=double, cost=double)
    cdef list _steps(self, Member member)
    @cython.locals(board=Board, lattice=Lattice, here=int, back=int, nearer=int, is_side=bint, past_halfway=bint)
    cdef list _escapes(self, Member member)
    @cython.locals(board=Board, lattice=Lattice, slot=int, previous=int, cell=int, steps=int)
    cdef void _flood(self, Member member)
    cdef void _offer(self, int cell, double to_go, int toward)
    cdef int _slot(self, int cell) noexcept
    cdef double _apart(self, Member member, int cell) noexcept
    cdef double _between(self, int cell, int other) noexcept
