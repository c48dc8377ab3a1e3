"""What each viewer may know, as regions. Nothing here removes secrets from a state: it only adds what is allowed."""
