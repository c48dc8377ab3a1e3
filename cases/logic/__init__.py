"""Cases as pure data and logic: kits, stages, cards and the solver."""
