"""Pure rules that turn a curator's plan for a saga into a series of solvable cases."""
