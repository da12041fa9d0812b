"""The creatures as the Station shows them: truer proportions, meaner faces, more dirt and longer strides."""
