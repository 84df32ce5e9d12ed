"""The lowest layer: what gives the loop its panel, keys, clock, storage and tone."""
