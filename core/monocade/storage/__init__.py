"""What the console remembers: the record log, and the options, scores and games kept in it."""
