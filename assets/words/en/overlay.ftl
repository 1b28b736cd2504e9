### The words that the overlay page draws by itself.
###
### The page has no Fluent, so a message here may select by one number, and by nothing else. Most labels stand in a box
### of fixed size, and should be no longer than the English.

## Units. Each `$figure` is already rounded.

overlay-thousands = { $figure }k
overlay-millions = { $figure }M
overlay-billions = { $figure }B
overlay-trillions = { $figure }T
overlay-seconds = { $figure }s
overlay-minutes = { $figure }m
overlay-hours = { $figure }h

## The hint, the feed and the leaderboard

overlay-paused = **Paused.** Tips land when play resumes
overlay-ended = **That's the show.** Thanks for playing!
# These three stand for lines that came too fast to show. There are always two viewers or more.
overlay-feed-strikers = **{ $viewers }** viewers strike
overlay-feed-strikers-at-least = **{ $viewers }+** viewers strike
overlay-feed-more-plays = **{ $plays }** more { $plays ->
        [one] play
       *[other] plays
    }
overlay-period-day = today
overlay-period-week = this week
overlay-period-month = this month
overlay-period-year = this year

## A raid's banner, under the raider's name

overlay-raid = { $viewers ->
        [0] joins the fight!
        [one] joins the fight!
       *[other] raids with **{ $viewers }**
    }

## The credits

overlay-credits-title = Thank you!
# Each of these stands under its figure.
overlay-credits-tips = from { $tips } { $tips ->
        [one] tip
       *[other] tips
    }
overlay-credits-players = { $players ->
        [one] player
       *[other] players
    }
overlay-credits-new = new here
overlay-credits-crown = Wears the crown
overlay-credits-goals = Goals reached
overlay-credits-broken-by = broken by { $player }
overlay-credits-supporters = Supporters
overlay-credits-more = and { $more } more
# This stands alone when there is nobody to name.
overlay-credits-everyone = To everyone who came

## Barrier Battle

overlay-barrier-goal-reached = Goal reached
# This stands beside the price of a fallen barrier.
overlay-barrier-to-revive = to revive
overlay-barrier-well-fought = Well fought!
overlay-barrier-critical = Critical
# `$left` is an estimate with its unit, such as "$12".
overlay-barrier-left = about { $left } left
# The same in a narrow slot of the compact layout.
overlay-barrier-left-short = ~{ $left }
overlay-barrier-revive-for = { $price } to revive
overlay-barrier-next = Next: { $goal }
overlay-barrier-rises = New goal!
overlay-barrier-broken-by = Broken by { $player }
overlay-barrier-crown = { $player } reigns
overlay-citadel = The Citadel
overlay-citadel-level = Level { $level }
overlay-citadel-offer = Most damage wins **the crown**
overlay-citadel-rises = It rises!
overlay-citadel-taken = Conquered!
overlay-last-call = Last call!
overlay-last-call-left = About **{ $left }** to go
overlay-last-call-crown = About **{ $left }** to take the Citadel
overlay-last-call-thanks = The show is about to end

## Duels

overlay-duel-challenge = Duel?
overlay-duel-gear-up = Gear up
overlay-duel-round = Round { $round }
overlay-duel-wins = { $winner } wins!
overlay-duel-drawn = A draw!
overlay-duel-no-winner = Nobody wins
# These three stand between the names of a duel that is shown on one line.
overlay-duel-card-gear = Gear
overlay-duel-card-round = R{ $round }
overlay-duel-card-over = Over
overlay-duel-no-weapon = No weapon
overlay-duel-no-armour = No armour
# Each mark stands beside a fighter's name.
overlay-duel-mark-challenges = Challenges
overlay-duel-mark-deciding = Deciding
overlay-duel-mark-ready = Ready
overlay-duel-mark-locked-in = Locked in
overlay-duel-mark-choosing = Choosing
overlay-duel-mark-victory = Victory
overlay-duel-mark-too-slow = Too slow
overlay-duel-mark-gave-up = Gave up
overlay-duel-mark-draw = Draw
overlay-duel-mark-defeated = Defeated
# Each recap says what a fighter did in the last round.
overlay-duel-recap-focused = Focused
overlay-duel-recap-missed = Missed
overlay-duel-recap-blocked = Blocked
overlay-duel-recap-hit = Hit { $damage }
# These flash up as a blow is played out.
overlay-duel-blow-defend = Defend
overlay-duel-blow-attack = Attack
overlay-duel-blow-magic = Magic
overlay-duel-blow-miss = Miss
overlay-duel-blow-block = Block

## Gathering

# This comes before the names of those who wait for a card.
overlay-run-queue = Next
# `$doing` is the activity's own, such as "fishing". A small card shows only the name.
overlay-run-title = { $player } is { $doing }
# `$skill` is the player's level in the activity.
overlay-run-place = { $activity } { $skill } · { $location }
overlay-run-experience = +{ $experience } XP
overlay-run-rarity-common = common
overlay-run-rarity-uncommon = uncommon
overlay-run-rarity-rare = rare
overlay-run-rarity-epic = epic
overlay-run-rarity-legendary = legendary
