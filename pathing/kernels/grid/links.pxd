cimport cython

cdef int UNUSED, FEWEST_ROWS, GOLDEN

@cython.final
cdef class Links:
    cdef readonly int count, extent, capacity
    cdef int hash_shift
    cdef int[::1] keys, others, slot_keys, slot_rows
    cdef double[::1] costs

    @cython.locals(links=Links, out=int, back=int, most_needed=int)
    cpdef Links changed(self, int start, int end, object cost)
    cdef int key(self, int cell, bint backward) noexcept nogil
    cdef int cell(self, int row) noexcept nogil
    cdef bint leads(self, int row, bint backward) noexcept nogil
    cdef int first(self, int key) noexcept nogil
    cdef bint touches(self, int cell) noexcept nogil
    cpdef double cost(self, int start, int end) noexcept nogil
    cdef void set_row(self, int key, int other, double cost) noexcept
    @cython.locals(slot=int, first=int, length=int, row=int)
    cdef void add_row(self, int key, int other, double cost) noexcept
    cdef void remove_row(self, int key, int other) noexcept
    @cython.locals(links=Links, row=int)
    cdef Links _packed(self)
    cdef void _move(self, int row, int to) noexcept
    @cython.locals(scattered=cython.longlong, slot=int)
    cdef int _slot(self, int key) noexcept nogil
    cdef int _length(self, int key) noexcept nogil
    @cython.locals(row=int)
    cdef int _find(self, int key, int other) noexcept nogil
