"""Skeletons and clips for each way of getting about."""
