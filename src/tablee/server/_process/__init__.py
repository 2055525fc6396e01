"""The process around the application: its log, its memory and its addresses."""
