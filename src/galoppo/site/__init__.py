"""The service in a browser's worker, for the static site. `web/offline/` is the other half."""
