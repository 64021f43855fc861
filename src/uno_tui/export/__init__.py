"""A match as a file for somebody else: a transcript, a score sheet, a web page, or the save."""
