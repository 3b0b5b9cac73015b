"""The one search index: what it holds of each skill, how it is written, and how it is read."""
