### What viewers read of the game `duel`.

## Help: one sentence of at most 100 characters for each command, and a few words for each of its options

about-challenge = Challenges another viewer to a duel.
    .target = Who to fight
about-duel-accept = Accepts a challenge.
    .challenger = Whose challenge, if you have several
about-duel-refuse = Turns a challenge down.
    .challenger = Whose challenge, if you have several
about-duel-withdraw = Takes your own challenge back.
about-equipment = Lists the weapons, armour and classes you can duel with.
about-equip = Picks a weapon, an armour or a class for your duel.
    .gear = Such as: weapon dagger, armour plate, class mage
about-ready = Says that your gear is chosen. Combat starts when both are.
about-attack = Strikes with your weapon.
about-defend = Raises your guard, and strengthens your next blow.
about-magic = Casts a spell that hits hard and often misses.
about-ability = Uses your class's ability, once in a duel.
    .name = Which one, if not your newest
about-status = Shows your health, stats and gear in a duel.
about-surrender = Gives up your duel, at no cost.
