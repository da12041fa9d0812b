"""The Station's surfaces, signs, stains and sprites."""
