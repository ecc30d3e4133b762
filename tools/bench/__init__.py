"""rainhop bench. A group of benchmarks is a module with `measure()`, and a name in command.GROUPS."""
