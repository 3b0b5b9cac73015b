"""`catalog check`: takes a file of a user's own to the judge."""
