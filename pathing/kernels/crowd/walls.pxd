cimport cython
from ..grid.move_table cimport MoveTable
from ..grid.topology cimport Topology
from .crowd_agent cimport CrowdAgent
from .reservations cimport Reservations

cdef int MOST_SEARCHED

@cython.locals(topology=Topology, move_table=MoveTable, cell=int, direction=int, neighbor=int, queue=list, first_steps=dict)
cpdef int first_step_out(Reservations reservations, CrowdAgent agent)
