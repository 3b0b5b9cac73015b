"""The ways to find a skill: search, lists, leaderboards and recent changes."""
