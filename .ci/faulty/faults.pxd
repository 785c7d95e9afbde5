cpdef int add(int left, int right)
cpdef int direction_bit(int direction)
cpdef int truncate(double value)
cpdef int item(const unsigned char[::1] values, int index)
