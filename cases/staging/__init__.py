"""What a curator chooses for eye and ear: 3D scenes, towns, entrances, tunes and sounds. Pure data."""
