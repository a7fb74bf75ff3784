"""Everything that the app can ask for, whatever the transport. Start from `api.Service`."""
