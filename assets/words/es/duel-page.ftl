### Duels on the viewer's page.

duel-page-duel = Duelo
duel-page-challenge = Reta a alguien
duel-page-anyone = Aquí o en el chat
duel-page-choose = Elegir
duel-page-chosen = En uso
duel-page-challenged = { $challenger } te reta
duel-page-waiting-for = Esperando a { $fighter }

duel-page-level = { $class } de nivel { $level }
duel-page-experience = { $needed ->
        [none] { $experience } XP
       *[some] { $experience } de { $needed } XP
    }
duel-page-record = Victorias: { $wins } · Derrotas: { $losses }
duel-page-gear = Equipo de duelo
duel-page-gear-note = Se elige al empezar
duel-page-choose-gear = Elige tu equipo
duel-page-gear-first = Elige arma y armadura
duel-page-weapon = Arma
duel-page-armour = Armadura
duel-page-class = Clase
duel-page-none = Sin elegir
duel-page-locked = Nivel { $level }
duel-page-blow = { $least }–{ $most } · acierta { $accuracy } %
duel-page-weight = Peso { $weight }
duel-page-magic = Magia +{ $magic }

duel-page-round = Duelo · Ronda { $round }
duel-page-you = Tú
duel-page-choosing = Eligiendo
duel-page-locked-in = Decidido
duel-page-choose-move = Elige tu jugada
duel-page-secret = Es secreta
duel-page-advice = Las dos jugadas salen a la vez, y golpea antes quien tiene más velocidad.
duel-page-guard = Próximo golpe +{ $percent } %
duel-page-used = Ya usada
duel-page-surrender = ¿Abandonar este duelo?
duel-page-won = ¡Ganaste!
duel-page-lost = Perdiste
duel-page-drawn = Empate
duel-page-done = Listo
