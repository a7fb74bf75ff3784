"""The service in a browser's worker, for the static site. `web/site/` is the other half."""
