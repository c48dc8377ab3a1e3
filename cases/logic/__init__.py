"""Cases as pure data and logic. `formulas`, `solver` and `proof` are the core, and `kinds/` holds the puzzles."""
