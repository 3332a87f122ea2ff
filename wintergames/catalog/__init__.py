"""The events and their cases, as the fixtures and a user's own files give them."""
