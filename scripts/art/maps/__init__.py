"""The bundled levels. Each module is named after its level, and `build()` returns its `Map`."""
