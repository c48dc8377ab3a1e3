"""How far a profile has got in sagas and arcs."""
