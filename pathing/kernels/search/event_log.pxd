cimport cython

cdef int COLUMNS, TAKEN, REACHED, SCANNED, SPARE_ROWS

@cython.final
cdef class EventLog:
    cdef double[::1] values
    cdef Py_ssize_t used

    cdef int taken(self, int cell) except -1 nogil
    cdef int reached(self, int cell, int parent, double cost) except -1 nogil
    cdef void scanned(self, int start, int end) noexcept nogil
    @cython.locals(at=Py_ssize_t)
    cdef void _add(self, int kind, int cell, int other, double cost) noexcept nogil
    cdef int _make_room(self) except -1 nogil
