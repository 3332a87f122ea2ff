"""A module a language. Each defines `LANGUAGE`: see `language.Language`."""
