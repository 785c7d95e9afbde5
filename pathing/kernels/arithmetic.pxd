from libc.math cimport sqrt

cpdef double square_root(double x) noexcept nogil
