"""A saga: what a curator orders, and the fair row of cases that is made of it."""
