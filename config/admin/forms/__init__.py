"""What holds for every form of the admin: it takes effect once, and erases nothing that was saved while it was open."""
