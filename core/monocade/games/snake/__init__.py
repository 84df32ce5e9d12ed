"""Snake, with its arenas, campaign, duels and pilots."""
