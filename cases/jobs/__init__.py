"""Background jobs. `runner` queues and runs them; `campaigns`, `sagas` and `media_items` do the work of each kind."""
