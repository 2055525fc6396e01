"""The WebSockets of tables and rooms."""
