"""Published documents in, a static site out."""
