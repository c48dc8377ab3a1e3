"""Using the catalogue: casting a case from it, the shop's wares, and the names of its entries."""
