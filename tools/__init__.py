"""The art and sound compilers, and the benchmarks. They run from a clone, and are not in the wheel."""
