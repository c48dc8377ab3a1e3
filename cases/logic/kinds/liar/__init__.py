"""The liar: all say where they were, and the finds show whose statements cannot all be true."""
