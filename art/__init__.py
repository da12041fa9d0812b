"""Scripts that make everything under assets/."""
