"""Wer steckt dahinter?: Wimpy asks all animals at once, and some of them are people."""
