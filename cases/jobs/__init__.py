"""What the job worker makes: campaigns, sagas, recordings and pictures."""
