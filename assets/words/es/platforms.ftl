### The lines of `../en/platforms.ftl`, which has the notes on them.

audit-entry = **{ $action }** por { $actor }{ $target ->
        [none] {""}
       *[some] : { $target }
    }{ $amount ->
        [none] {""}
       *[some] {" "}({ $amount })
    }

## IRC

irc-notice-dropped = { $nick }: la red bloqueó mi respuesta privada. Inténtalo en un minuto.

## Discord

discord-busy = Los juegos no pueden atender eso ahora. Inténtalo en un momento.
discord-command-gone = Ese comando ya no existe aquí.
discord-not-your-button = Ese botón es de otra persona. { $help } muestra los juegos.
discord-done = Listo.
discord-goal-reached = 🏆 Meta lograda: **{ $goal }**
discord-player-by-name = O alguien de otro chat, como twitch:mira
