import sys

from training.run import main

try:
    main()
except KeyboardInterrupt:
    sys.exit("Stopped. The same command goes on from here.")
