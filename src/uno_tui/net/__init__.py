"""Play with friends. A guest's front end runs in this process: only output and actions travel."""

import warnings

# Importing asyncssh warns of old ciphers, over the screen.
warnings.filterwarnings("ignore", module="asyncssh")
