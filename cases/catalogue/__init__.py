"""Using the catalogue: casting a case from it, the shop's wares, and German phrases for its places."""
