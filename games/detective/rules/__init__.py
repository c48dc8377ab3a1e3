"""An investigation as pure rules. Each action has an actor, and each actor a place."""
