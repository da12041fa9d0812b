"""The feel lab's own scenery."""
