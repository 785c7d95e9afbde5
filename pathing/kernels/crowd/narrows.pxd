cimport cython
from ..grid.move_table cimport MoveTable
from ..grid.topology cimport Topology

@cython.locals(index=int, start=int, end=int, direction=int, across=int, is_side=bint)
cpdef list narrowest(MoveTable move_table, list way, int widest)
@cython.locals(topology=Topology)
cdef void _add_beside(MoveTable move_table, int cell, int direction, int across, list ends, int widest)
