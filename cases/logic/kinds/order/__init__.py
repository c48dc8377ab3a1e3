"""One by one: put the visits in order, and find the one during which it happened."""
