"""The larger pieces that belong to one family."""
