"""The game itself: no files, no clock, no screen."""
