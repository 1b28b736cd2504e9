### What viewers read of sieges and the catapult.
###
### $monster is `troll`, `dragon` or `slime`, or `other` where the streamer has given it a picture of their own.
### $name is the monster's name, and $shown a wave's move. What the overlay shows has little room, so keep it short.

## Help

about-siege = Starts a siege.
    .monster = Which monster attacks
about-siege-attack = Attacks the monster, for double damage in a wave that calls for it.
about-siege-defend = Defends the keep, for double damage in a wave that calls for it.
about-siege-magic = Casts a spell at the monster, for double damage in a wave that calls for it.
about-load = Loads the catapult with your loot, for the next tips to fire at a goal.
    .item = What to load
    .amount = How many
    .all = As many as it has room for

## Monsters

siege-monster-name = { $monster ->
        [dragon] Cinderwing
        [slime] King Gloop
       *[troll] Old Mossback
    }
siege-arrives = { $monster ->
        [troll] **{ $name }** stomps toward the keep!
        [dragon] **{ $name }** dives at the keep!
        [slime] **{ $name }** oozes toward the keep!
       *[other] **{ $name }** is coming for the keep!
    }
siege-call = { $monster ->
        [troll] { $shown ->
                [defend] The troll lifts a boulder
                [magic] The troll turns to stone
               *[attack] The troll drops its guard
            }
        [dragon] { $shown ->
                [defend] The dragon draws breath
                [magic] The dragon raises a ward
               *[attack] The dragon swoops low
            }
        [slime] { $shown ->
                [defend] The slime winds up a glob
                [magic] The slime sets hard
               *[attack] The slime bares its core
            }
       *[other] { $shown ->
                [defend] It is about to strike
                [magic] It raises a ward
               *[attack] It drops its guard
            }
    }: { $command }
siege-falls = { $monster ->
        [troll] **{ $name }** sits down hard!
        [dragon] **{ $name }** has run out of puff!
        [slime] **{ $name }** is a puddle!
       *[other] **{ $name }** is beaten!
    }
siege-leaves = { $monster ->
        [troll] **{ $name }** ambles off, laughing.
        [dragon] **{ $name }** flies off with the gold.
        [slime] **{ $name }** burps, and slides away.
       *[other] **{ $name }** gets away.
    }

## In chat

siege-began-allies = { $raider }'s raiders fight on our side.
siege-how-to-fight = Say anything in chat to strike. The move on screen counts double: { $moves }.
siege-won = **The keep stands!** { $name } falls to { $fighters ->
        [one] one fighter
       *[other] { $fighters } fighters
    }.
siege-lost = **The gate falls!** { $name } gets away with { $percent }% left.
siege-reward = **{ $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }** for all who made a move.
siege-won-catapult = The catapult is loaded: the next tip fires it.
siege-called-off = The siege is called off, and { $name } goes home.
siege-you-strike = You strike for **{ $damage }**.
siege-news = { $heading }, { $percent }% left. { $call }
siege-over = The siege is over.
siege-none = No monster is attacking just now.
siege-already-on = A siege is already on.
siege-needs-show = A siege needs a show to be on.
siege-switched-off = Sieges are switched off.
siege-monster-off = That monster is switched off.
siege-move = { $shown ->
        [defend] Defend
        [magic] Magic
       *[attack] Attack
    }

## On the overlay

siege-heading-warning = To arms!
siege-heading-wave = Wave { $wave } of { $waves }
siege-heading-last = Last stand
siege-heading-won = The keep stands
siege-heading-lost = The gate falls
siege-hint-join = **Say anything** in chat to join
siege-hint-strike = **Say anything** in chat to strike
siege-keep = The keep
siege-allies = raiders **×{ $viewers }**
siege-more = +{ $count } more
siege-answered = { $shown ->
        [defend] Blocked!
        [magic] Spell broken!
       *[attack] Direct hit!
    }
siege-missed = The keep is hit!
siege-percent = { $percent }%

## The catapult

catapult-loaded = { $player } loads { $item } ×{ $amount }. { $percent ->
        [100] The catapult is **full**: the next tip fires it.
       *[other] The catapult is **{ $percent }%** full.
    }
catapult-feed-loaded = { $player } loads the catapult
catapult-fired = { $player } fires the catapult, loaded by { $loaders }, for **{ $damage }** more damage!
catapult-fired-by = { $player } fires the catapult!
catapult-loaded-by = Loaded by **{ $loaders }**
catapult-players = { $count } { $count ->
        [one] player
       *[other] players
    }
catapult-others = { $count ->
        [one] one other
       *[other] { $count } others
    }
catapult-prompt = The next tip fires it
catapult-figure-full = Full
catapult-status-empty = A win or your loot loads the catapult
catapult-status-spent = The catapult rests until the next show
catapult-hint = { $command } puts your loot in the catapult, for a tip to fire
catapult-off = There is no catapult to load here.
catapult-full = The catapult is full, so keep your loot. The next tip fires it.
catapult-spent = The catapult has done all it can in this show, so keep your loot.
catapult-not-held = You have no { $item }.
catapult-too-few = You have only { $item } ×{ $held }.
catapult-too-precious = { $item } is worth more than a whole load, so keep it.
catapult-worthless = { $item } cannot be sold, so it cannot be loaded either.

## On the viewer's page

siege-page-join = Join in
siege-page-double = Counts double
siege-page-struck = Done
catapult-page-title = The catapult
catapult-page-load = Load
catapult-page-no-loot = No loot
catapult-page-spent = Resting
