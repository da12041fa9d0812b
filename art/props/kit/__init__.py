"""Hard-surface modelling in the game's own space: metres, Y up, the front facing +Z, and +X on the viewer's right."""
