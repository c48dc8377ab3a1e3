"""City plans for the 3D scenes."""
