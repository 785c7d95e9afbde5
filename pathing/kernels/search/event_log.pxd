cimport cython

cdef int COLUMNS, TAKEN, REACHED, SCANNED

@cython.final
cdef class EventLog:
    cdef double[::1] values
    cdef Py_ssize_t used

    cdef int taken(self, int cell) except -1 nogil
    cdef int reached(self, int cell, int parent, double cost) except -1 nogil
    cdef int scanned(self, int start, int end) except -1 nogil
    @cython.locals(at=Py_ssize_t)
    cdef int _add(self, int kind, int cell, int other, double cost) except -1 nogil
