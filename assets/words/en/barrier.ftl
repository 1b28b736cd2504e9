### What viewers read of the game `barrier`.
