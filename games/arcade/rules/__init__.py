"""What the arcade decides without Django: possible scores and tournaments."""
