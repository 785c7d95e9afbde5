cimport cython
from ..frontier cimport Frontier
from .pair_table cimport PairTable
from .window cimport Floor, Step

cdef double GREED, NOT_NOVEL, DIAGONAL

@cython.final
cdef class Piece:
    cdef Floor floor
    cdef const int[::1] way_home
    cdef PairTable table

@cython.final
cdef class JointSearch:
    cdef list pieces, arrangements, costs
    cdef dict parents
    cdef set novelties
    cdef int most
    cdef int[::1] slots
    cdef Frontier frontier
    cdef tuple goal

    @cython.locals(index=int)
    cpdef bint run(self, int limit)
    @cython.locals(piece=Piece, step=Step, member=int, count=int, length=double)
    cdef void _expand(self, tuple arrangement, double cost)
    @cython.locals(piece=Piece, other=int)
    cdef bint _is_blocked(self, Step step, int member)
    @cython.locals(key=double, steps=int)
    cdef void _offer(self, tuple arrangement, tuple parent, double cost, int moved)
    @cython.locals(piece=Piece, member=int, steps=int, alone=int, together=int)
    cdef int _steps_left(self)
