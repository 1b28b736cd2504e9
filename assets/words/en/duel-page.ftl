### Duels on the viewer's page.

duel-page-duel = Duel
duel-page-challenge = Challenge someone
duel-page-anyone = Here or in chat
duel-page-choose = Choose
duel-page-chosen = In use
duel-page-challenged = { $challenger } challenges you
duel-page-waiting-for = Waiting for { $fighter }

duel-page-level = Level { $level } { $class }
duel-page-experience = { $needed ->
        [none] { $experience } XP
       *[some] { $experience } of { $needed } XP
    }
duel-page-record = Duels: { $wins } won, { $losses } lost
duel-page-gear = Duel gear
duel-page-gear-note = Chosen as a duel starts
duel-page-choose-gear = Choose your gear
duel-page-gear-first = Choose a weapon and armour
duel-page-weapon = Weapon
duel-page-armour = Armour
duel-page-class = Class
duel-page-none = None yet
duel-page-locked = Level { $level }
duel-page-blow = { $least }–{ $most } · { $accuracy }% hit
duel-page-weight = Weight { $weight }
duel-page-magic = Magic +{ $magic }

duel-page-round = Duel · Round { $round }
duel-page-you = You
duel-page-choosing = Choosing
duel-page-locked-in = Locked in
duel-page-choose-move = Choose your move
duel-page-secret = It stays secret
duel-page-advice = Both moves are played at once, and the faster fighter strikes first.
duel-page-guard = Next blow +{ $percent }%
duel-page-used = Used
duel-page-surrender = Give this duel up?
duel-page-won = You win!
duel-page-lost = You lose
duel-page-drawn = A draw
duel-page-done = Done
