"""The catalog: reads, checks, scores, fetches and records skills."""

__version__ = "0.1.0"
