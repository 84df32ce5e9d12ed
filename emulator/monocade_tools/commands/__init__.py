"""One module a command, each with `add_arguments` and `run`. `arguments` is what they share."""
