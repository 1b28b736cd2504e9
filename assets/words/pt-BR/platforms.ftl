### The lines of `../en/platforms.ftl`, which has the notes on them.

audit-entry = **{ $action }** por { $actor }{ $target ->
        [none] {""}
       *[some] : { $target }
    }{ $amount ->
        [none] {""}
       *[some] {" "}({ $amount })
    }

## IRC

irc-notice-dropped = { $nick }: a rede barrou minha resposta privada. Tente de novo em um minuto.

## Discord

discord-busy = Os jogos não conseguem atender agora. Tente de novo em instantes.
discord-command-gone = Esse comando não existe mais aqui.
discord-not-your-button = Esse botão é de outra pessoa. { $help } mostra os jogos.
discord-done = Pronto.
discord-goal-reached = 🏆 Meta batida: **{ $goal }**
discord-player-by-name = Ou alguém de outro chat, como twitch:mira
