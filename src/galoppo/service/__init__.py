"""Everything that the app can ask for, with no transport. `api.Service` is the way in."""
