"""Reads a skill folder: its files, its frontmatter, its triggers and its licence."""
