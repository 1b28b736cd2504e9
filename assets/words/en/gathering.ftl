### What viewers read of the game `gathering`.
