"""What scripts are made of: coroutines, signals and exports, and their files and errors."""
