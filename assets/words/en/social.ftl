### What viewers read of the game `social`. The lines that plays are told with are in `jokes/`.

## Targets that are not one player. Each goes into a flavour line or a line of the feed.

social-target-everyone = everyone
social-target-bot = the bot
social-target-stranger = a passer-by
social-target-crowd = a crowd

## A play without a joke. $kind reads as "a custard pie".

social-plain = { $emoji } { $outcome ->
       *[hit] { $player } hits { $target } with { $kind }.
        [miss] { $player } throws { $kind } at { $target }, and misses.
        [backfire] { $player } throws { $kind } at { $target }, and it comes back.
        [tasty] { $player } serves { $target } { $kind }. It is delicious.
        [gross] { $player } serves { $target } { $kind }. It is awful.
        [spill] { $player } drops { $kind } on the way to { $target }.
        [doomed] { $player } dooms { $target } with { $kind }.
        [escaped] { $player } sends { $kind } after { $target }, in vain.
        [doom_backfired] { $player } sends { $kind } after { $target }, and it backfires.
        [blocked] { $player } sends { $kind } after { $target }, but a shield stops it.
        [rescued] { $player } rescues { $target } with { $kind }.
        [caught] { $player } tries to rescue { $target } with { $kind }, and is caught.
        [sacrificed] { $player } rescues { $target } with { $kind }, and stays behind.
        [healed] { $player } gives { $target } { $kind }. It helps.
        [poisoned] { $player } gives { $target } { $kind }. It hurts.
        [potion_backfired] { $player } brews { $kind } for { $target }, and it backfires.
    }

## The small print under a play. $change is a `social-change`, and $total is the points that the player then has.

social-outcome = { $outcome ->
       *[hit] 🎯 Hit!
        [miss] 💨 Miss!
        [backfire] 🔄 Backfire!
        [tasty] 😋 Tasty!
        [gross] 🤢 Gross!
        [spill] 💦 Spill!
        [doomed] 💀 Doomed!
        [escaped] 🏃 Escaped!
        [doom_backfired] 🔄 Backfired!
        [blocked] 🛡️ Blocked!
        [rescued] 🛟 Rescued!
        [caught] 🪤 Caught!
        [sacrificed] 🕯️ Sacrificed!
        [healed] 💚 Healed!
        [poisoned] ☠️ Poisoned!
        [potion_backfired] 🔄 Backfired!
    }
social-points = { $player } { $change } ({ $total })
social-points-on-streak = { $player } { $change } ({ $total } · 🔥 { $streak } in a row)
social-target-points = { $target } { $change }
social-change = { $negative ->
        [yes] −{ $points }
       *[no] +{ $points }
    }
social-past-cap = { $cap ->
        [one] Just for fun: past the daily cap of { $cap } scored play.
       *[other] Just for fun: past the daily cap of { $cap } scored plays.
    }
social-shield-used = The shield is used up, and nobody scores.
social-shielded = 🛡️ Shielded for { $time }

## The overlay. $commands lists the ones that are on.

social-feed = { $outcome ->
       *[hit] { $player } splats { $target }
        [miss] { $player } misses { $target }
        [backfire] { $player } gets splatted
        [tasty] { $player } feeds { $target }
        [gross] { $player } appals { $target }
        [spill] { $player } drops the tray
        [doomed] { $player } dooms { $target }
        [escaped] { $player } can't catch { $target }
        [doom_backfired] { $player }'s doom backfires
        [blocked] { $player } can't doom { $target }
        [rescued] { $player } rescues { $target }
        [caught] { $player } can't save { $target }
        [sacrificed] { $player } falls saving { $target }
        [healed] { $player } heals { $target }
        [poisoned] { $player } poisons { $target }
        [potion_backfired] { $player }'s brew backfires
    }
social-hint-trouble = Type { $commands } to cause trouble
social-hint-help = Type { $commands } to help a friend
# This stands in a command for the name that the viewer fills in.
social-placeholder-name = NAME

## Refusals

social-rescue-self = You can't rescue yourself. Ask a friend!
social-cooldown = { $command } is on cooldown. Try again in { $time }.
social-too-many-plays = { $limit ->
        [one] The limit is { $limit } play a minute. Try again in { $time }.
       *[other] The limit is { $limit } plays a minute. Try again in { $time }.
    }

## Scoreboards and leaderboards

social-title-foodfight = Food fight
social-figure-plays = { $count ->
        [one] { $count } play
       *[other] { $count } plays
    }
# How often the player did it to someone.
social-figure-did = { $feat ->
       *[splat] { $count ->
            [one] 🎯 { $count } hit
           *[other] 🎯 { $count } hits
        }
        [doom] { $count ->
            [one] 💀 { $count } doom
           *[other] 💀 { $count } dooms
        }
        [rescue] { $count ->
            [one] 🛟 { $count } rescue
           *[other] 🛟 { $count } rescues
        }
        [poison] { $count ->
            [one] ☠️ { $count } poisoning
           *[other] ☠️ { $count } poisonings
        }
        [heal] { $count ->
            [one] 💚 { $count } heal
           *[other] 💚 { $count } heals
        }
        [meal] { $count ->
            [one] 🍽️ { $count } tasty meal
           *[other] 🍽️ { $count } tasty meals
        }
    }
# How often it was done to the player.
social-figure-got = { $feat ->
       *[splat] { $count ->
            [one] splatted { $count } time
           *[other] splatted { $count } times
        }
        [doom] { $count ->
            [one] doomed { $count } time
           *[other] doomed { $count } times
        }
        [rescue] { $count ->
            [one] rescued { $count } time
           *[other] rescued { $count } times
        }
        [poison] { $count ->
            [one] poisoned { $count } time
           *[other] poisoned { $count } times
        }
        [heal] { $count ->
            [one] healed { $count } time
           *[other] healed { $count } times
        }
        [meal] { $count ->
            [one] fed { $count } time
           *[other] fed { $count } times
        }
    }
social-figure-best-streak = 🔥 best streak { $count }
# The title of whoever it was done to most often.
social-award = { $feat ->
       *[splat] 🎯 Most splatted
        [doom] 💀 Most doomed
        [rescue] 🛟 Most rescued
        [poison] ☠️ Most poisoned
        [heal] 💚 Most healed
        [meal] 🍽️ Best fed
    }
social-award-best-streak = 🔥 Best streak

## Settings

social-limits = Game limits: { $limits }
# $option is typed as it stands, so there is no space after the colon.
social-limit = { $value ->
        [0] { $option }:{ $value } (off)
       *[other] { $option }:{ $value }
    }
# How a streamer's kind reads in a sentence, if they do not say. $vowel is whether its name starts with one.
social-kind-phrase = { $vowel ->
        [yes] an { $name }
       *[no] a { $name }
    }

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
