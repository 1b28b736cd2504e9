### What the platforms say of their own accord.

# An entry of the audit log, in a log channel. It may have neither a target nor an amount.
audit-entry = **{ $action }** by { $actor }{ $target ->
        [none] {""}
       *[some] : { $target }
    }{ $amount ->
        [none] {""}
       *[some] {" "}({ $amount })
    }

## IRC

# Said in the channel, in place of a private reply that the network dropped.
irc-notice-dropped = { $nick }: the network stopped my private reply. Try again in a minute.

## Discord

discord-busy = The games cannot take that right now. Try again in a moment.
discord-command-gone = That is not a command here any more.
discord-not-your-button = That is another player's button. { $help } lists the games.
discord-done = Done.
discord-goal-reached = 🏆 Goal reached: **{ $goal }**
# Describes the option for typing a name, which stands beside Discord's own picker.
discord-player-by-name = Or a player from another chat, such as twitch:mira
