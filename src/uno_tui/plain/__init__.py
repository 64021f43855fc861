"""A front end of lines of text and typed moves, for screen readers and pipes."""
