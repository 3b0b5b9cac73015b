"""A skill folder in, a run record out."""
