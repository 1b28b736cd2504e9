### What viewers read of the game `barrier`.

## Help: one sentence of at most 100 characters for each command, and a few words for each of its options

about-class = Lists the classes, or chooses yours for every game.
    .class = The class to play
about-barriers = Shows each goal, about what is left to pay, and the price of an attack.
about-aim = Sends your payments to one goal, until it falls.
    .goal = The goal's name or number

## How to play

barrier-welcome = Welcome to Barrier Battle! { $how_to_play }
# $classes is a list of things to type: !class knight, ranger or wizard
barrier-how-to-play = Type { $classes }, then tip to smash a barrier
barrier-how-to-aim = Type { $command } to send your tips to **{ $goal }**
barrier-citadel-hint = Do the Citadel the most damage to wear the **crown**
# $covers is how much of a viewer's further payments the boost multiplies.
barrier-boost-offer = **{ $prices }** buys ×{ $multiplier } damage for { $time }, on up to { $covers } of tips
# $goals is a list of barrier-left-for.
barrier-last-call = Still to pay: { $goals }.
barrier-left-for = about { $left } for **{ $goal }**
barrier-citadel = the Citadel

## The list of goals

barrier-list-standing = { $number }. **{ $goal }**: { $health }/{ $full_health }, about { $left } to go, { $price } an attack
barrier-list-fallen = { $number }. **{ $goal }**: { $price ->
        [none] goal reached
       *[some] goal reached, { $price } to revive
    }
barrier-list-citadel = **The Citadel**, level { $level }: about { $left } to go{ $holder ->
        [none] {""}
       *[some] , and { $holder } wears the crown
    }
barrier-aimed = { $player } aims at **"{ $goal }"**, which has about { $left } to go.
barrier-aimed-to-revive = { $player } aims at **"{ $goal }"**, which is down. Exactly { $price } raises it again.
barrier-aim-down = "{ $goal }" has been reached already.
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
barrier-class-chosen-elsewhere = { $player } now plays **{ $class }** in every game that has that class.
barrier-pick-a-class = Pick your own class with { $classes }

## Attacks. $class has a capital, and $attack is the streamer's text for that class, such as "shoots an arrow".

barrier-hit = { $critical ->
        [yes] { $class } { $player } { $attack } and deals a critical strike of { $damage } damage points on the barrier around **"{ $goal }"**!
       *[no] { $class } { $player } { $attack } and deals { $damage } damage points on the barrier around **"{ $goal }"**!
    }
# $deed is what was paid, such as "gifts 20 subs". $damages is barrier-volley-total, or a list of barrier-volley-damage.
barrier-volley = { $attacks ->
        [0] { $class } { $player } { $deed } and deals { $damages }
        [1] { $class } { $player } { $deed }, { $attack } and deals { $damages }
       *[other] { $class } { $player } { $deed }, { $attack } { $attacks } times and deals { $damages }
    }{ $crits ->
        [0] !
        [one] , with { $crits } critical strike!
       *[other] , with { $crits } critical strikes!
    }
barrier-volley-damage = { $damage ->
        [one] { $damage } damage point on { $target }
       *[other] { $damage } damage points on { $target }
    }
barrier-volley-total = { $damage } damage points
barrier-target-goal = the barrier around **"{ $goal }"**
barrier-target-citadel = **the Citadel**
barrier-chip = { $class } { $player } { $deed } and chips { $target }!
barrier-tiny = { $players } { $many ->
        [yes] chip
       *[no] chips
    } in { $total } more{ $damage ->
        [0] !
       *[other] , for { $damage } damage!
    }
barrier-tiny-others = others
barrier-prize-earned = With that they earned { $prize }!
barrier-healed-one = Stray energy heals **"{ $goal }"** for { $points }.
barrier-healed-several = Stray energy heals other barriers for { $points }.
# $goals is a list of barrier-reached-goal.
barrier-goal-reached = { $count ->
        [one] Goal reached: { $goals }!
       *[other] Goals reached: { $goals }!
    }
barrier-reached-goal = **"{ $goal }"**
barrier-many-goals-reached = **{ $count } goals reached!**
barrier-next-goal = Next up: **"{ $goal }"**.
barrier-citadel-appears = The Citadel rises: whoever does it the most damage wears the crown.
barrier-citadel-fell = { $times ->
        [1] The Citadel falls, and rises stronger!
       *[other] The Citadel falls { $times } times, and rises stronger!
    }
barrier-crowned = { $player } wears the crown!

## Other payments

barrier-thanks = { $player } { $deed }. Thank you!
barrier-tip-held = It strikes as soon as you type { $classes }
barrier-already-down = The barrier around "{ $goal }" is already down.{ $price ->
        [none] {""}
       *[some] {" "}Tip { $price } to raise it again.
    }
# $goals is a list of barrier-revived-goal.
barrier-revived = { $count ->
        [one] { $player } revives the barrier around { $goals }!
       *[other] { $player } revives the barriers around { $goals }!
    }
barrier-revived-goal = "{ $goal }"
barrier-boosted = { $player } is boosted: ×{ $multiplier } damage for { $time }!
barrier-boosted-too = { $player } is boosted too: ×{ $multiplier } damage on their next { $cover }, for { $time }!
barrier-boost-given = { $player } gives { $receiver } a boost: ×{ $multiplier } damage for { $time }!
barrier-boost-shared = { $player } gets a boost too!

## The overlay's feed: short lines, and the figures at their ends

barrier-feed-hit = { $player } hits { $goal }
barrier-feed-crit = { $player } crits { $goal }
barrier-feed-felled = { $player } breaks { $goal }
barrier-feed-revived = { $player } revives { $goal }
barrier-feed-boosted = { $player } boosts
barrier-feed-tiny = { $players } { $many ->
        [yes] chip in
       *[no] chips in
    }
barrier-feed-class = { $player } plays { $class }
barrier-figure-level = Level { $level }
barrier-figure-boost = ×{ $multiplier }
barrier-figure-damage = −{ $damage }
barrier-figure-goal = Goal

## An attack in short. $blows is a list of the three messages after it.

barrier-recap = { $player } { $blows }
barrier-recap-hit = hits **"{ $goal }"**
barrier-recap-felled = breaks **"{ $goal }"**
barrier-recap-citadel = { $falls ->
        [0] hits **the Citadel**
        [1] topples **the Citadel**
       *[other] topples **the Citadel** { $falls } times
    }

## What a tip that is entered by hand is likely to do

barrier-foresee-attack = It is one attack on "{ $goal }".
barrier-foresee-boost = It buys a boost.
barrier-foresee-revive = It revives { $goals }.
barrier-foresee-too-late = It hits nothing, since "{ $goal }" is already down.
barrier-foresee-class = It waits until they choose a class.
barrier-foresee-goals = It should break { $goals }.
barrier-foresee-citadel = { $levels ->
        [1] It should topple the Citadel.
       *[other] It should topple the Citadel { $levels } times.
    }
barrier-foresee-damage = It should deal about { $damage } damage to { $goal }.
