"""A catalog on disk: its settings, listings, history and runs. Git is the database."""
