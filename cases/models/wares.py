"""What the shop sells, apart from cars."""
