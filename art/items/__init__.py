"""The inventory's icons."""
