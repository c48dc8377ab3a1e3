"""The Bilderfall, for a child who cannot read: traces to match with what the suspects wear and answer."""
