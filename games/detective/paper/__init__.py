"""A campaign's case on paper, and the page on which its players accuse. docs/printed-cases.md describes both."""
