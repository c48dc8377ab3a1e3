"""The way through a saga or to the end of an arc: its legs, the assembly and the court."""
