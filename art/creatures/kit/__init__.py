"""Paints and small parts that several families share, by subject."""
