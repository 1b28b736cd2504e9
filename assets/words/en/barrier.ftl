### What viewers read of the game `barrier`.

## Help: one sentence of at most 100 characters for each command, and a few words for each of its options

about-class = Lists the classes for attacking barriers, or chooses yours.
    .class = The class to play
about-barriers = Shows each goal, its health and the tip that attacks it.

## How to play

barrier-welcome = Welcome to Barrier Battle! { $how_to_play }
# $classes is a list of things to type: !class knight, ranger or wizard
barrier-how-to-play = Type { $classes }, then tip to smash a barrier
barrier-boost-offer = Tip { $prices } for ×{ $multiplier } damage for { $time }
barrier-boost-price = **{ $price }**
barrier-boost-prices = { $earlier } or { $price }

## The list of goals

barrier-list-standing = **{ $goal }**: { $health }/{ $full_health }, tip { $price } to attack
# $price is 0 for a barrier that cannot be revived.
barrier-list-fallen = **{ $goal }**: { $price ->
        [0] goal reached
       *[other] goal reached, tip { $price } to revive
    }
barrier-no-goals = No goals are set right now.

## Classes

barrier-classes = Choose a class: { $classes }
barrier-classes-with-current = { $player } plays { $class }. Classes: { $classes }
barrier-class-entry = { $command } { $traits }
barrier-class-damage = { $least }–{ $most } damage
barrier-class-crit = { $percent }% crit ×{ $multiplier }
barrier-class-heal = { $percent }% heals another barrier
barrier-class-share = { $percent }% shares a boost
barrier-no-such-class = There is no such class.
barrier-class-locked = You play { $class }, and classes are locked once chosen.
barrier-class-chosen = { $player } now plays **{ $class }**. Tip to attack a barrier!
barrier-pick-a-class = Pick your own class with { $classes }

## Attacks. $class has a capital, and $attack is the streamer's text for that class, such as "shoots an arrow".

barrier-hit = { $critical ->
        [yes] { $class } { $player } { $attack } and deals a critical strike of { $damage } damage points on the barrier around **"{ $goal }"**!
       *[no] { $class } { $player } { $attack } and deals { $damage } damage points on the barrier around **"{ $goal }"**!
    }
# $damages is a list of barrier-volley-damage.
barrier-volley = { $attacks ->
        [1] { $class } { $player } { $attack } and deals { $damages }
       *[other] { $class } { $player } { $attack } { $attacks } times and deals { $damages }
    }{ $crits ->
        [0] !
        [one] , with { $crits } critical strike!
       *[other] , with { $crits } critical strikes!
    }
barrier-volley-damage = { $damage } damage points on the barrier around **"{ $goal }"**
barrier-prize-earned = { $times ->
        [1] With that they earned { $prize }!
       *[other] With that they earned { $prize }, { $times } times!
    }
barrier-healed-one = Stray energy heals **"{ $goal }"** for { $points }.
barrier-healed-several = Stray energy heals other barriers for { $points }.
# $goals is a list of barrier-reached-goal.
barrier-goal-reached = Goal reached: { $goals }!
barrier-reached-goal = **"{ $goal }"**
barrier-rest-banked = { $tokens } banked for next time.

## Other tips

barrier-tip-banked = Thank you, { $player }! You have { $tokens } banked toward your next volley.
barrier-tip-held = Thank you, { $player }! Your tip strikes as soon as you type { $classes }
barrier-already-down = Thank you, { $player }! The barrier around "{ $goal }" is already down.
barrier-revive-offer = Tip { $price } to raise it again.
# $goals is a list of barrier-revived-goal.
barrier-revived = { $count ->
        [one] { $player } revives the barrier around { $goals }!
       *[other] { $player } revives the barriers around { $goals }!
    }
barrier-revived-goal = "{ $goal }"
barrier-boosted = { $player } is boosted: ×{ $multiplier } damage for { $time }!
barrier-boost-given = { $player } gives { $receiver } a boost: ×{ $multiplier } damage for { $time }!
barrier-boost-shared = { $player } gets a boost too!

## The overlay's feed: short lines, and the figures at their ends

barrier-feed-hit = { $player } hits { $goal }
barrier-feed-crit = { $player } crits { $goal }
barrier-feed-felled = { $player } breaks { $goal }
barrier-feed-revived = { $player } revives { $goal }
barrier-feed-boosted = { $player } boosts
barrier-feed-banked = { $player } banks
barrier-feed-tipped = { $player } tips
barrier-feed-class = { $player } plays { $class }
barrier-figure-volley = { $damage } ×{ $attacks }
barrier-figure-boost = ×{ $multiplier }
barrier-figure-damage = −{ $damage }
barrier-figure-goal = Goal

## An attack in short. $blows is a list of the two messages after it.

barrier-recap = { $player } { $blows }
barrier-recap-hit = hits **"{ $goal }"**
barrier-recap-felled = breaks **"{ $goal }"**
