### What viewers read of the game `duel`.
###
### An argument that is named after a command, such as $accept or $ready, is that command as it is typed.

## Challenges

duel-challenged = { $challenger } challenges { $target } to a duel! Type { $accept } or { $refuse } within { $time }.
duel-accepted = { $target } accepts { $challenger }'s challenge!
duel-refused = { $target } turns down { $challenger }'s challenge.
duel-withdrawn = { $challenger } withdraws the challenge to { $target }.
duel-lapsed = { $challenger }'s challenge to { $target } has lapsed.
duel-no-target = Say who you want to fight.
duel-already-challenging = You have a challenge waiting already. { $withdraw } takes it back.
duel-already-fighting = You are in a duel already. Finish it, or type { $surrender }.
duel-target-is-self = You cannot duel yourself. Name another viewer.
duel-target-is-barred = That player cannot be challenged.
duel-target-is-fighting = { $target } is in a duel. Try again when it is over.
duel-target-is-swamped = { $target } has too many challenges waiting. Try again later.
duel-challenge-is-off-air = That challenge was made off air, so you could not follow it from here.
duel-not-challenged = Nobody has challenged you. Type { $challenge } to start a duel.
duel-not-challenged-by-them = You have no challenge from that player. Leave the name out to answer the newest.

## Choosing gear. $slot is weapon, armour or class, and $choices are the words that pick each.

duel-rematch = Type { $ready } to fight with your last gear, or { $equipment } to change it.
duel-next-equip = Type { $equip }, then { $ready }. { $equipment } lists your gear.
duel-next-ready = Type { $ready } to fight.
duel-gear-locked = { $item } unlocks at level { $needed }. You are level { $level }.
duel-gear-missing = You need both a weapon and armour.
duel-gear-unknown = Choose from your gear. Weapon: { $weapons }. Armour: { $armours }. Class: { $classes }.
duel-gear-unknown-in-slot = { $slot ->
       *[weapon] Choose your weapon from { $choices }.
        [armour] Choose your armour from { $choices }.
        [class] Choose your class from { $choices }.
    }
duel-fighter-ready = { $fighter } is ready, and waits for { $opponent }.

## The list of gear. $word is what a viewer types to pick the piece, and $magic is its spell power.

duel-list-weapons = { $fighter }, your weapons: { $weapons }
duel-list-armours = Armour: { $armours }
duel-list-classes = Classes: { $classes }
duel-list-weapon = { $magic ->
        [0] **{ $word }** ({ $least }–{ $most } at { $accuracy }%, weight { $weight })
       *[other] **{ $word }** ({ $least }–{ $most } at { $accuracy }%, +{ $magic } magic, weight { $weight })
    }
duel-list-armour = { $magic ->
        [0] **{ $word }** ({ $least }–{ $most }, weight { $weight })
       *[other] **{ $word }** ({ $least }–{ $most }, +{ $magic } magic, weight { $weight })
    }
duel-list-class = { $ability ->
        [none] **{ $word }** ({ $health } health)
       *[some] **{ $word }** ({ $health } health, { $ability })
    }
# $weapon and $armour are the commands that pick each.
duel-list-how = Type { $weapon }, { $armour }.
duel-list-more = More gear at level { $level }.

## A fighter's status. $sheet is a list of the entries below, and $full is the health that a fighter starts with.

duel-sheet = { $fighter }: { $sheet }
duel-sheet-weapon = { $weapon } (attack { $least }–{ $most })
duel-sheet-no-weapon = no weapon
duel-sheet-armour = { $armour } (defence { $least }–{ $most })
duel-sheet-no-armour = no armour
duel-sheet-full-health = Health { $full }
duel-sheet-health = Health { $health }/{ $full }
duel-sheet-blow = { $magic ->
        [yes] Magic { $least }–{ $most } ({ $accuracy }%)
       *[no] Attack { $least }–{ $most } ({ $accuracy }%)
    }
duel-sheet-defence = Defence { $least }–{ $most }
duel-sheet-speed = Speed { $speed }
duel-sheet-focused = Focused: +{ $percent }% damage this round
duel-sheet-ability = **{ $ability }**: { $effects }
duel-effect-damage = { $magic ->
        [yes] { $percent }% magic
       *[no] { $percent }% attack
    }
duel-effect-never-misses = never misses
duel-effect-pierces = ignores armour
duel-effect-guards = guards too
duel-effect-heals = heals { $percent }% of it
# $needed is the experience for the next level, if there is one.
duel-career = { $needed ->
        [none] Level { $level } { $class }, { $experience } XP, { $wins } won, { $losses } lost.
       *[some] Level { $level } { $class }, { $experience }/{ $needed } XP, { $wins } won, { $losses } lost.
    }

## Combat. $moves lists the commands for a move.

duel-combat-began = Fight! { $challenger } against { $target }. Round 1: { $moves }.
duel-introduction = { $fighter } ({ $class }, { $weapon }, { $armour })
duel-advice-magic = Magic hits hard but often misses.
duel-advice-defence = Defending adds { $percent }% to your next blow.
duel-move-chosen = { $fighter } is locked in. Your move, { $opponent }.
duel-move-is-secret = Your move is locked in, and stays secret until the round is played.
duel-ability-none = Your class has no ability yet. Choose another move.
duel-ability-spent = You have used your ability in this duel. Choose another move.
duel-ability-not-yours = You do not have that ability. Leave the name out to use your own.
# $deeds has a sentence for each fighter who acted.
duel-round = Round { $round }: { $deeds }
duel-defended = { $fighter } defends.
duel-struck = { $fighter } { $action ->
       *[attack] attacks
        [magic] casts a spell
        [ability] uses **{ $ability }**
    }{ $focused ->
        [yes] {" "}with focus
       *[no] {""}
    } { $landing ->
       *[hit] for **{ $damage }**
        [guarded] for **{ $damage }** through the guard
        [blocked] and is blocked
        [missed] and misses
    }{ $healed ->
        [0] {""}
       *[other] , healing { $healed }
    }.
duel-standing = { $focused ->
        [yes] { $fighter } { $health }/{ $full }, focused
       *[no] { $fighter } { $health }/{ $full }
    }

## Endings

duel-surrendered = { $loser } surrenders.
duel-out-of-time = { $loser } runs out of time and surrenders.
duel-both-out-of-time = { $challenger } and { $target } both run out of time.
duel-last-round = That was the last round.
duel-won = { $winner } defeats { $loser }!
duel-drawn = Nobody wins.
duel-called-off = The duel between { $challenger } and { $target } is called off. Nobody wins or loses.
duel-reward-no-blow = No blow landed, so no reward
duel-reward-experience = +{ $experience } XP
duel-reward-experience-capped = Daily XP cap reached
duel-reward-points = { $points ->
        [one] +{ $points } { -point }
       *[other] +{ $points } { -points }
    }
duel-reward-coins = +{ $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
duel-reward-points-capped = Daily { -points } cap reached
duel-reward-level = { $unlocked ->
        [none] Level { $level } { $class }!
       *[some] Level { $level } { $class }! Unlocked: { $unlocked }
    }

## For someone whose command does not fit where they stand

duel-now-idle = You are not in a duel. Type { $challenge } to start one.
duel-now-challenging = Your challenge awaits an answer. { $withdraw } takes it back.
duel-now-challenged = You have been challenged. Type { $accept } or { $refuse }.
duel-now-choosing = Combat has not begun.
duel-now-ready = You are ready. Combat begins when your opponent is too.
duel-now-in-combat = You are in combat. Type { $moves }.
duel-now-locked-in = Your move is locked in. The round is played once both have chosen.
duel-how-to-leave = To leave your duel, type { $command }.

## What stands in a command for the part that the viewer fills in

duel-placeholder-name = NAME
duel-placeholder-id = ID

## Buttons

duel-button-accept = Accept
duel-button-refuse = Refuse
duel-button-withdraw = Withdraw
duel-button-ready = Ready
duel-button-equipment = Equipment
duel-button-status = Status
duel-button-surrender = Surrender
duel-button-attack = Attack
duel-button-defend = Defend
duel-button-magic = Magic
duel-button-ability = Ability
duel-menu = { $slot ->
       *[weapon] Choose your weapon
        [armour] Choose your armour
        [class] Choose your class
    }

## The overlay

duel-hint = Type { $challenge } to duel another viewer
# The overlay puts a gap between the words and the command.
duel-prompt-ready = then{ $ready }
duel-feed-won = { $winner } defeats { $loser }
duel-feed-drawn = { $challenger } draws with { $target }
duel-feed-points = +{ $points }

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
    .gear = Such as: weapon dagger, armour plate, class wizard
about-ready = Says that your gear is chosen. Combat starts when both are.
about-attack = Strikes with your weapon.
about-defend = Raises your guard, and strengthens your next blow.
about-magic = Casts a spell that hits hard and often misses.
about-ability = Uses your class's ability, once in a duel.
    .name = Which one, if not your newest
about-status = Shows your health, stats and gear in a duel.
about-surrender = Gives up your duel, at no cost.
