"""Making sagas: a curator's plan, its prose, its narrations and its editions."""
