### What viewers read of the game `social`.

## Help: one sentence of at most 100 characters for each command, and a few words for each of its options

about-potion = Gives someone a helpful or harmful potion.
    .target = A player, a role or everyone
    .kind = Left out, it is a surprise
about-foodfight-throw = Throws food at someone.
    .target = A player, a role or everyone
    .food = Left out, it is a surprise
about-foodfight-feed = Serves someone a meal.
    .target = A player, a role or everyone
    .food = Left out, it is a surprise
about-doom = Calls a terrible fate down on someone.
    .target = A player, a role or everyone
    .kind = Left out, it is a surprise
about-rescue = Saves someone, and shields them from a doom.
    .target = A player, a role or everyone
    .kind = Left out, it is a surprise
about-games-limits = Shows or sets the limits of the social games.
    .cooldown-seconds = The wait between two plays of a game
    .per-minute = Plays a minute, or 0 for no limit
    .daily-scored-plays = Scored plays of each game a day, or 0 for no cap
    .shield-minutes = How long a shield lasts, or 0 for no shields
