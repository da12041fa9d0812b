"""The key art of the title screen."""
