"""Brings skills from where they live."""
