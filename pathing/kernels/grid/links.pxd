cimport cython

@cython.final
cdef class Links:
    cdef readonly object rows
    cdef readonly int count
    cdef int[::1] keys, others
    cdef double[::1] costs

    cdef int key(self, int cell, bint backward) noexcept nogil
    cdef int first(self, int key) noexcept nogil
    cdef bint touches(self, int cell) noexcept nogil
    cpdef double cost(self, int start, int end) noexcept nogil
