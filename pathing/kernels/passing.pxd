cimport cython
from .board cimport Board
from .member cimport Member
from .traffic cimport Traffic

cdef int LONGEST, LANE

@cython.locals(moves=int, count=int)
cpdef int exits(Board board, int cell) noexcept
@cython.locals(board=Board, last=int)
cpdef int steps_to_swap(Member member, Member blocker)
cdef int _way_out(Board board, int previous, int cell)
@cython.locals(cell=int, steps=int, ring=list, following=list, seen=set)
cpdef int steps_to_clear(Traffic traffic, Member member, int start)
@cython.locals(other=Member)
cdef bint _is_taken(Traffic traffic, Member member, int cell)
@cython.locals(width=int, previous=int, at=int, x=int, y=int, left=int, right=int, top=int, other=Member, on_way=bint)
cdef bint _in_lane(Member member, int cell)
