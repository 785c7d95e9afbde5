cimport cython
from .arithmetic cimport square_root
from .board cimport Board
from .walker cimport Walker

@cython.final
cdef class Member:
    cdef readonly Walker walker
    cdef Board board
    cdef object centre
    cdef public object group
    cdef readonly int size, index
    cdef public int cell, source, exit
    cdef int came_from, setbacks, shooed_off
    cdef long long seen, number, ticket
    cdef double from_x, from_y, to_x, to_y, world_from_x, world_from_y, world_to_x, world_to_y
    cdef double stride, begins, ends, rank, own_rank, best, progressed, wakes, stuck_since
    cdef double record, gained, slowest, shooed_rank, shooed_until
    cdef public bint stepping, on_errand, rooted, adrift, pushable
    cdef bint escaping, was_there, was_post
    cdef Member shooer, pusher, lets_by
    cdef list options
    cdef readonly list detour
    cdef const int[::1] cells
    cdef const double[::1] remaining

    cpdef void set_way(self, const int[::1] cells, const double[::1] remaining, int index)
    cdef void exchange_ways(self, Member other)
    cpdef void stay(self)
    cdef void head_for(self, int neighbor)
    cpdef int steps_left(self)
    cpdef int way(self, int steps)
    cdef double to_go(self, int steps)
    cdef void skip(self, int steps)
    cdef bint shares_way(self, Member behind)
    cpdef int goal(self)
    cpdef bint is_walled_in(self) noexcept
    cpdef bint is_settled(self)
    cdef bint is_comrade(self, Member other)
    cdef bint is_post(self)
    cpdef bint is_post_to(self, Member other)
    cdef double along(self, double time) noexcept
    cdef double x_at(self, double time) noexcept
    cdef double y_at(self, double time) noexcept
    @cython.locals(walker=Walker, left=double, dx=double, dy=double)
    cdef void show(self, double time)
    cpdef void rest_at(self, double x, double y, double world_x, double world_y, double time)
    cdef void freeze(self, double time)
    @cython.locals(x=double, y=double, dx=double, dy=double, time=double)
    cdef double time_to(self, int cell)
    @cython.locals(cost=double)
    cdef double pace(self)
    cdef bint is_jump(self, int cell)
    cdef void start_step(self, int cell, double begins, double ends)
