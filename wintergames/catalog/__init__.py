"""Events and their cases, as folders of events and a user's own files give them."""
