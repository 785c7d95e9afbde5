"""What is drawn over the map, in world units: routes, view cones, flow fields and numbers."""
