"""How the networks of `expert` and the coach are made. See docs/bots.md."""
