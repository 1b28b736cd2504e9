### The lines of `../en/platforms.ftl`, which has the notes on them.

audit-entry = **{ $action }** von { $actor }{ $target ->
        [none] {""}
       *[some] : { $target }
    }{ $amount ->
        [none] {""}
       *[some] {" "}({ $amount })
    }

## IRC

irc-notice-dropped = { $nick }: Das Netzwerk hat meine private Antwort gestoppt. Versuch es in einer Minute wieder.

## Discord

discord-busy = Die Spiele können das gerade nicht annehmen. Versuch es gleich wieder.
discord-command-gone = Den Befehl gibt es hier nicht mehr.
discord-not-your-button = Der Knopf gehört jemand anderem. { $help } zeigt die Spiele.
discord-done = Erledigt.
discord-goal-reached = 🏆 Ziel erreicht: **{ $goal }**
discord-player-by-name = Oder jemand aus einem anderen Chat, etwa twitch:mira
