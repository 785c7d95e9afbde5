cimport cython

@cython.final
cdef class Topology:
    cdef readonly int width, height, sides, corners
    cdef readonly bint hexagonal, staggered
    cdef bint odd_columns, odd_rows, even_shifted
    cdef int[::1] dx, dy, offsets
    cdef readonly double skew, squash
    cdef double[::1] lengths

    cdef int phase(self, int x, int y) noexcept nogil
    cdef bint contains(self, int x, int y) noexcept nogil
    cpdef int direction(self, int cell, int neighbor) noexcept nogil
    cdef int neighbor(self, int cell, int direction) noexcept nogil
    cpdef double ground_x(self, int cell) noexcept nogil
    cpdef double ground_y(self, int cell) noexcept nogil
    cpdef int u(self, int x, int y) noexcept nogil
    cpdef int v(self, int x, int y) noexcept nogil
    @cython.locals(du=double, dv=double)
    cpdef double squared_distance(self, int x, int y, int other_x, int other_y) noexcept nogil
