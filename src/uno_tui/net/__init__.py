"""Play with friends. Each guest is an app of ours in this process; only screens and keys travel."""

import warnings

# Importing asyncssh warns of old ciphers, over the screen.
warnings.filterwarnings("ignore", module="asyncssh")
