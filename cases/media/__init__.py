"""Drawn art, 3D models, pictures and recordings."""
