"""The way in: operations as routes, sockets as WebSockets, and the pages' files."""
