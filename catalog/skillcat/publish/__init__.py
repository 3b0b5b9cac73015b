"""Dossiers in, published documents out."""
