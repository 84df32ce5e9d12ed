"""What a board has besides buttons on pins. A board loads only its own."""
