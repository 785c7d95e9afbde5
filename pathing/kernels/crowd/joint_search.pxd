cimport cython
from ..frontier cimport Frontier
from .pair_table cimport PairTable
from .window cimport Floor, Step

cdef double GREED, NOT_NOVEL, DIAGONAL
cdef int CONFLICT

@cython.final
cdef class Piece:
    cdef Floor floor
    cdef const int[::1] steps_alone
    cdef list pairs

@cython.final
cdef class Pair:
    cdef int first, second
    cdef PairTable table

@cython.final
cdef class JointSearch:
    cdef list pieces, arrangements, costs, estimates
    cdef dict parents
    cdef set novelties
    cdef int most
    cdef int[::1] slots
    cdef Frontier frontier
    cdef tuple goal

    @cython.locals(index=int)
    cpdef bint run(self, int limit)
    @cython.locals(piece=Piece, pair=Pair, member=int, estimate=int)
    cdef int _begin(self, list pairs)
    @cython.locals(piece=Piece, step=Step, member=int, count=int, rest=int, share=int, length=double)
    cdef void _expand(self, tuple arrangement, double cost, int estimate)
    @cython.locals(piece=Piece, other=int)
    cdef bint _is_blocked(self, Step step, int member)
    @cython.locals(key=double)
    cdef void _offer(self, tuple found, tuple parent, double cost, int estimate, int moved)
    @cython.locals(piece=Piece, pair=Pair, share=int, added=int)
    cdef int _share(self, int member)
    @cython.locals(first=Piece, second=Piece, at=int, other_at=int, together=int)
    cdef int _added_steps(self, Pair pair)
