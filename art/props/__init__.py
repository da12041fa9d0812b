"""The Station's fixtures, pick-ups and furniture."""
