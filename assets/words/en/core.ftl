### What the core says, whichever games are on.

## The gaps between the items of a list

list-comma = {", "}
list-or = {" or "}
list-and = {" and "}
list-sentences = {" "}

## Waits

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h
duration-hours-and-minutes = { $hours } h { $minutes } min

## What points and coins are called, unless the streamer has named them. Their name may be of any gender, so no
## article or adjective may agree with one of these.

-point = point
-points = points
-Points = Points
-pt = pt
-pts = pts
-coin = coin
-coins = coins
-Coins = Coins

## Terms that many messages share

points-amount = { $negative ->
        [yes] −{ $points }
       *[no] { $points }
    } { $points ->
        [one] { -pt }
       *[other] { -pts }
    }
period = { $period ->
        [day] today
        [week] this week
        [month] this month
        [year] this year
       *[all] all time
    }
role = { $role ->
        [moderator] moderator
        [manager] manager
        [admin] admin
       *[viewer] viewer
    }
# Stands in for a name that is hidden or kept back.
someone = Someone
# The name of whoever tips anonymously.
anonymous = Anonymous

## Commands

refusal = { $player }: { $reason }
command-failed = Something went wrong with that command, so it did nothing.
command-too-fast = Slow down a little. Try again in { $wait }.
command-usage = Type { $usage }.
# The first word of several commands was typed alone.
command-incomplete = Type { $commands }.
# Follows a refusal, and lists the other commands that start with the same word.
command-siblings = There is also { $commands }.
command-needs-role = { $command } needs the { $role } role.
command-banned = You are banned from the games here.
command-paused = The games are paused right now.
command-between-shows = The games rest until the next show.
help-no-such-command = There is no such command. { $help } lists them.
help-games = Play with { $games }.
help-more = { $help } explains a command.
help-all = See also { $commands }.
help-commands = Commands ({ $help } explains one): { $commands }
help-entry = { $usage } { $help }

## A command's options. $option is an option's name, as it is typed.

option-unknown-choice = There is no such { $option }.
option-choose-from = { $more ->
        [yes] Choose from { $choices } and more.
       *[no] Choose from { $choices }.
    }
option-split-number = Write the { $option } without spaces, such as 1000 or 1,000.
option-too-small = The { $option } must be at least { $least }.
option-too-large = The { $option } can be at most { $most }.
option-not-a-number = The { $option } must be a whole number in digits, such as 25 or 1,000.
option-not-whole = The { $option } must be a whole number.
option-not-yes-or-no = Give { $option } as yes or no.
option-unknown-player = Nobody by that name has been seen here yet.
option-not-one-player = That needs one player, not a group or a bot.
option-namesakes = Several players go by that name. Use their login.
option-namesakes-across-platforms = Several players go by that name. Put the platform first: { $examples }
option-name-on-platform = { $platform }:name
group-moderators = the moderators
group-subscribers = the subscribers
group-vips = the VIPs

## Tips

amount-tokens = { $amount } { $amount ->
        [one] token
       *[other] tokens
    }
amount-bits = { $amount } { $amount ->
        [one] bit
       *[other] bits
    }
# $currency is a code, such as USD.
amount-money = { $amount } { $currency }
# $amount is $count with its commas.
price-tokens = { $amount } { $count ->
        [one] token
       *[other] tokens
    }
price-bits = { $amount } { $count ->
        [one] bit
       *[other] bits
    }
# $sign is a minus, or nothing.
price-dollars = { $sign }${ $amount }
price-with-symbol = { $sign }{ $symbol }{ $amount }
price-with-code = { $sign }{ $amount } { $currency }
# Each deed follows a viewer's name.
deed-tip = tips { $amount }
deed-cheer = cheers { $amount }
deed-charity = gives { $amount } to charity
deed-present = sends a gift worth { $amount }
deed-subscription = { $months ->
        [1] subscribes
       *[other] subscribes for { $months } months
    }
deed-gift = { $subs ->
        [1] gifts a sub
       *[other] gifts { $subs } subs
    }
deed-fan-club = joins the fan club
deed-reward = redeems channel points
tip-thanks = { $player } { $deed }. Thank you!
tip-waits-for-show = It lands in the next show.
tip-held = It lands when the games resume.
tip-feed-note = { $player }: { $note }

## Raids and follows

raid-welcome = Welcome, { $player }{ $viewers ->
        [0] {""}
        [one] {""}
       *[other] {" "}and { $viewers } raiders
    }!
follow-feed = { $player } follows
# For someone who has never been seen in chat.
follow-feed-stranger = A new follower

## The show

show-paused = The games are paused. Tips are safe and will land when play resumes.
show-resumed = The games are back on!
show-free-play-resumed = The free games are back on. Tips land in the next show.
show-last-call = Last call! The show ends in { $time }.
show-goes-on = The last call is off, and the show goes on!
show-ended = That's the show! { $tips } { $tips ->
        [one] tip
       *[other] tips
    } came to { $total }. Thank you!
# Each of these is a line of a show's recap.
recap-title = 🏰 **The show in short**
recap-tips = **{ $total }** from { $tips } { $tips ->
        [one] tip
       *[other] tips
    }
recap-players = **{ $players }** { $players ->
        [one] player
       *[other] players
    }{ $newcomers ->
        [0] {""}
       *[other] , { $newcomers } new
    }
recap-goals = 🏆 Goals reached: { $goals }
recap-crown = 👑 { $player } wears the crown
recap-thanks = Thank you, { $players }!
# These two are entries of the lists in those lines.
recap-goal = "{ $goal }"{ $player ->
        [none] {""}
       *[some] {" "}by { $player }
    }
recap-more = { $more } more

## Where games are played, and what is switched on

channels-none = No channel has been chosen for games yet.
channels-only = Games are played in { $channels }.
channels-except = Games are played everywhere but { $channels }.
channels-all = Games are played in every channel.
channels-list-unused = The list applies with mode:only or mode:except.
channels-not-listed = That channel is not on the list.
toggle-itself = That one stays on, or nothing could be switched back from chat.
toggle-game-off = The game that it belongs to is off. Switch that on first.
toggle-needs-role = Switching that command needs the { $role } role.
toggle-done = { $enabled ->
        [yes] **{ $setting }** is now on.
       *[no] **{ $setting }** is now off.
    }

## Moderation

player-unknown = There is no such player.
player-combined = That player has been combined into another.
ban-outranked = You can ban only someone whose role is below yours.
reason-too-long = The reason can be at most { $most } characters.
ban-done = That player is banned from the games. { $unban } lifts it.
hide-done = That name is hidden. { $unhide } shows it again.
unban-done = Done: { $player } can play again.
unhide-done = Done: { $player } is no longer hidden.
unhide-allowed = Done: { $player } is shown in spite of a blocked word, until they change their name.
unhide-banned = That player is banned, which keeps their name hidden. Use { $unban } first.
exclude-done = Done: { $player } is off the boards.
include-done = Done: { $player } is on the boards.
cancel-nothing = Nothing was in progress.
cancel-done = Called off { $games } { $games ->
        [one] game
       *[other] games
    } in progress.

## Changing points by hand. $total is what the player then has.

points-protected = { $player } is protected: nobody can change the { -points } of a manager or an admin.
points-added = Added { $points } { $points ->
        [one] { -point }
       *[other] { -points }
    } to { $player }, who now has { $total }.
points-removed = { $stopped ->
        [yes] Removing stops at zero: took
       *[no] Removed
    } { $points } { $points ->
        [one] { -point }
       *[other] { -points }
    } from { $player }, who now has { $total }.
combine-same-player = The target and the source must be different players.
combine-done = Combined { $source } into { $target }, who now has { $total }.
reset-scope = { $player ->
        [none] everyone's
       *[some] { $player }'s
    } scores in { $game ->
        [none] every game
       *[some] { $game }
    }
reset-unconfirmed = That erases { reset-scope } for good. To go ahead, type it again with confirm:yes.
reset-done = Erased { reset-scope }. A backup was taken first.

## Boards

board-champions = Champions
board-top-tippers = Top tippers
# Points that were given by hand, listed among the games.
board-bonus = Bonus
leaderboard-heading = { $game ->
        [none] 🏆 **Leaderboard**, { $period }
       *[some] 🏆 **{ $game } leaderboard**, { $period }
    }
leaderboard-empty = { leaderboard-heading }: nobody has scored yet.
leaderboard-entry = { $plays ->
        [0] #{ $rank } { $player } { $points }
        [one] #{ $rank } { $player } { $points } ({ $plays } play)
       *[other] #{ $rank } { $player } { $points } ({ $plays } plays)
    }
leaderboard-award = { $others ->
        [yes] { $title }: { $holders } and others ({ $count })
       *[no] { $title }: { $holders } ({ $count })
    }
scoreboard-heading = 📊 { $player }, { $period }: { $standing }
scoreboard-game = **{ $game }**: { $figures }
points-heading = 📊 { $player }: { $standing }
points-in-period = { $period } { $points }
standing-ranked = { $points }, rank #{ $rank }
standing-unranked = { $points }, unranked

## Linking accounts

link-none-waiting = No link is waiting for your answer.
link-start-on-discord = Use { $link } on Discord first. It gives you a code to type here.
link-busy = Many links are being made. Try again in a few minutes.
link-wrong-code = That code is wrong, used or too old. { $link } on Discord gives a new one.
link-same-platform = A player can have one account on each platform. That code is now used up.
link-mid-game = One of your accounts is in the middle of a game. Try again when that is over.
link-button-continue = Continue
link-button-cancel = Cancel
link-button-yes = Yes, that is me
link-button-no = No, cancel
unlink-none = You have no linked accounts.
unlink-too-new = Some of what your accounts brought is spent, so they can be unlinked once each has been here on { $days } different days.
link-cancelled = { $player }: the link is called off.
# $typed is the command with its code, and $left is how long the code lasts.
link-code = Type { $typed } in the stream's chat within { $left }, then use { $link } here again.
link-code-warning = The code works once. Give it to nobody.
link-locked = That was too many wrong codes. Try again in { $wait }.
link-ask = { $player }: is { $login } on { $platform } your own account? If so, type { $confirm } { $login }. If not, { $cancel }.
# Stands in for a login that may not be shown, which the player has to type.
link-hidden-login = NAME
link-half-confirmed = { $player }: confirmed here. Now confirm on { $platform } too.
link-done = { $player }: your accounts are linked, with one score, bag and level.
unlink-done = { $player }: your accounts are apart again, each with what it brought.

## Help: one sentence of at most 100 characters for each command, and a few words for each of its options

about-scoreboard = Shows a player's { -points }, ranks and records in each game.
    .user = Left out, it is you
    .game = Left out, every game counts
    .period = Left out, it is all time
    .private = Only you see it
about-leaderboard = Shows the top ten, and who received the most of everything.
    .game = Left out, every game counts
    .period = Left out, it is all time
    .private = Only you see it
about-points-show = Shows a player's { -points } for each period.
    .user = Left out, it is you
    .private = Only you see it
about-points-add = Adds { -points } to a player, in every period.
    .nick = The player
    .amount = How many { -points }
    .reason = Why, for the audit log
about-points-remove = Removes { -points } from a player, down to zero at most.
    .nick = The player
    .amount = How many { -points }
    .reason = Why, for the audit log
about-points-combine = Merges the source player into the target, for good.
    .target = The player who stays
    .source = The player who is deleted
    .reason = Why, for the audit log
about-games-channels = Shows or sets where games can be played.
    .mode = All channels, only the listed ones, or all except those
    .add = A channel to list
    .remove = A channel to take off the list
about-games-toggle = Switches a game or a command on or off.
    .setting = The game or command
    .enabled = Left out, the switch flips
about-games-reset-scores = Erases scores for good, after taking a backup.
    .user = Left out, it is everyone
    .game = Left out, it is every game
    .confirm = Nothing is erased without it
about-games-pause = Pauses every game and timer. Tips wait.
about-games-resume = Resumes the games.
about-games-cancel = Calls off duels and runs, at no cost to anyone.
    .user = Left out, it is everyone
about-games-ban = Takes a player out of the games and off screen.
    .user = The player
about-games-unban = Lets a banned player back in.
    .user = The player
about-games-hide = Shows a player's name as "Someone".
    .user = The player
about-games-unhide = Shows a hidden name again, even one with a blocked word.
    .user = The player
about-games-exclude = Keeps a player or a bot off the boards.
    .user = The player
about-games-include = Puts a player back on the boards.
    .user = The player
about-link = Makes your Discord and chat accounts one player.
    .code = The code that your other account was given
about-unlink = Parts your linked accounts, each with what it brought.
about-help = Says how to start playing, or explains a command.
    .command = The command or game to explain
about-commands = Lists every command that you can use.

## Regulars and titles

attendance-too-new-to-give = { $player } is new here, and can give things away after chatting on { $days } different days. Until then, only a fair swap works.
points-title = Title: **{ $title }**
