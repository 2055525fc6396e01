"""A designer's tools: packs as files, the editor, balance studies and their commands."""
