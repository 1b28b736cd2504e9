### What viewers read of the game `barrier`.

## Help: one sentence of at most 100 characters for each command, and a few words for each of its options

about-class = Lists the classes for attacking barriers, or chooses yours.
    .class = The class to play
about-barriers = Shows each goal, its health and the tip that attacks it.
