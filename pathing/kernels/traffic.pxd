cimport cython
from .lattice cimport Lattice
from .member cimport Member

cdef double GAP, NEVER

@cython.final
cdef class Traffic:
    cdef Lattice lattice
    cdef dict owners
    cdef int largest
    cdef double begins, ends

    cpdef Member owner(self, int cell)
    cdef void claim(self, Member member)
    cdef void release(self, Member member)
    @cython.locals(x=int, y=int, left=int, top=int, across=int, down=int)
    cdef list near(self, Member member, int cell, int reach)
    cdef bint has_post(self, Member member, int cell)
    @cython.locals(other=Member, from_x=double, from_y=double)
    cdef list bulk_in_way(self, Member member, int cell, bint jump)
    @cython.locals(other=Member, leader=Member, others=list, time=double, stride=double, delay=double)
    cdef bint schedule(self, Member member, int cell, double now)
    @cython.locals(other=Member)
    cdef double clears_at(self, Member member, int cell, double x, double y, double now)
    cdef bint meets(self, Member member, double x, double y, Member other, double now)
    @cython.locals(other=Member, time=double, done=double, dx=double, dy=double, following=double)
    cdef bint _is_clear(self, Member member, double x, double y, list others)

cdef bint _too_near(double x, double y, double far_x, double far_y) noexcept
cdef bint _overlap(double a, double b, int size, double c, double d, int other_size) noexcept
