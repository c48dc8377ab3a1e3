"""All that is curated for the detective game, with generator, solver, seal and admin."""
