"""The Station's guns and the hands that hold them. Millimetres: X right, Y along the barrel, Z up."""
