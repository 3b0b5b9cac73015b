"""What the threads of a warp or a block compute together. Each row is one group of threads."""
