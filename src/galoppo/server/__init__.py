"""HTTP and WebSocket, as an adapter over `galoppo.service`."""
