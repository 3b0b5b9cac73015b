"""One standard workload a file."""
