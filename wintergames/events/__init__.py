"""A module an event, named after its id. Each defines `RULES`: see `judging.rules`."""
