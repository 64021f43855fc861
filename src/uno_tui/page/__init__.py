"""The game in a browser. HTML is made here; a small script only shows it and passes on taps."""
