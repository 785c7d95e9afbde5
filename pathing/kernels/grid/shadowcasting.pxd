cimport cython
from .move_table cimport MoveTable
from .topology cimport Topology

@cython.final
cdef class Shadowcaster:
    cdef Topology topology
    cdef MoveTable move_table
    cdef unsigned char[::1] opaque, seen
    cdef int[::1] beams, next_beams
    cdef int eye_u, eye_v, out_u, out_v, along_u, along_v, next_count
    cdef double squared_radius

    @cython.locals(topology=Topology, x=int, y=int, rows=int, row=int, count=int, beam=int)
    cpdef void cast(self, int eye, double radius)
    @cython.locals(
        first=int, last=int, column=int, cell=int, du=int, dv=int, rise=int, run=int, is_lit=bint,
        is_clear=bint, is_wall=bint, is_past_low=bint, is_short_of_high=bint,
    )
    cdef void _scan(self, int row, int at) noexcept
    cdef inline void _add_beam(self, int low_rise, int low_run, int high_rise, int high_run) noexcept

cdef long long nearest_column(long long row, long long rise, long long run) noexcept
