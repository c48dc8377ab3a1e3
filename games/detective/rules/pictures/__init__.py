"""Playing a Bilderfall: what its moves add to the usual rules, and what its screens show."""
