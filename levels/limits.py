"""How large a map may be. Each limit is checked before the memory is allocated."""

MAX_CELLS = 4096 * 4096
MAX_SIDE = 16384
"""The longest side of a narrow map, in cells."""
MAX_LAYER_CELLS = 8 * MAX_CELLS
"""Cells in all tile layers together: 512 MB, once inflated."""
MAX_FILE_BYTES = 256 * 2**20
MAX_NESTING = 64
"""Elements inside elements: groups, and class or list properties."""
MAX_NUMBER = 10**9
"""Any position, size or offset."""
MAX_OUTLINE = 2_000_000
"""The length, in cells, of the shapes on one layer that aren't blocks of whole cells."""
MAX_SHAPE_CELLS = 8 * MAX_CELLS
"""Cells that the collision shapes of one layer's tiles touch, counting every placed tile."""
MAX_PATTERN_LENGTH = 500
"""Characters in the regular expression of a world's pattern, or in a rule's condition."""
MAX_REPEATS = 100_000
"""The product of that expression's counts, such as `{3}`."""
MAX_PATTERN_SECONDS = 1.0
"""Processor time for matching all of a world's patterns."""
MAX_TERRAINS = 255
"""Different values of `terrain` in one map."""
MAX_RULES = 1000
MAX_RULES_LINE = 1000  # tomllib takes a minute over one key of 60,000 dotted parts
MAX_RULES_BYTES = 256 * 2**10
"""The size of a `tilewalk.toml`."""
MAX_PLACEHOLDERS = 10
"""In one value that a rule sets."""
MAX_MEMBERS = 1000
"""Values in one of a project's classes, with those of the classes inside it."""
MAX_MAP_IMAGE_PIXELS = 8192 * 8192
"""The picture of a map that is used as an image."""
MAX_MAP_IMAGE_NESTING = 8
"""Maps that are used as images by maps that are used as images."""
