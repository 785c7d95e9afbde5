"""Times Tilewalk beside its peers: `python -m benchmarks --help`."""
