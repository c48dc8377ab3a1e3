"""3D figures, cars and buildings: built-in looks and uploaded models."""
