"""Play with friends. Each guest is an app of ours in this process; only screens and keys travel."""
