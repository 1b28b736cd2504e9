### What viewers read of the game `social`.
