"""„Ich war schon mal hier“: a device asks for a person by name, and gets them with a nod from someone entitled."""
