### What viewers read of the game `duel`.
