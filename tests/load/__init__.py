"""Load and fault runs over real sockets on loopback: see scripts/bench and scripts/faults. They need Linux."""
