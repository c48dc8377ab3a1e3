"""Running the server: daphne, the data folder, locks, the job worker, proxies and the house password."""
