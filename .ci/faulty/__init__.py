"""A kernel that `.ci/kernels` adds to its copy, to see the checked build fail."""
