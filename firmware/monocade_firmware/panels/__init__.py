"""The panels, and the links that carry bytes to them. A board loads only its own."""
