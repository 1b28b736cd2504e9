### The lines of `../en/overlay.ftl`, which has the notes on them.

## Units

overlay-thousands = { $figure }k
overlay-millions = { $figure }M
overlay-billions = { $figure }mM
overlay-trillions = { $figure }B
overlay-seconds = { $figure }s
overlay-minutes = { $figure }m
overlay-hours = { $figure }h

## The hint

overlay-paused = **En pausa.** Las propinas cuentan al volver
overlay-ended = **Eso es todo.** ¡Gracias por jugar!
overlay-feed-strikers = **{ $viewers }** personas atacan
overlay-feed-strikers-at-least = **{ $viewers }+** personas atacan
overlay-feed-more-plays = **{ $plays }** { $plays ->
        [one] jugada
       *[other] jugadas
    } más
overlay-period-day = hoy
overlay-period-week = semana
overlay-period-month = este mes
overlay-period-year = este año

## A raid's banner

overlay-raid = { $viewers ->
        [0] ¡se une a la lucha!
        [one] ¡se une a la lucha!
       *[other] llega con **{ $viewers }**
    }

## The credits

overlay-credits-title = ¡Gracias!
overlay-credits-tips = de { $tips } { $tips ->
        [one] propina
       *[other] propinas
    }
overlay-credits-players = { $players ->
        [one] jugador
       *[other] jugadores
    }
overlay-credits-new = por primera vez
overlay-credits-crown = Lleva la corona
overlay-credits-goals = Metas logradas
overlay-credits-broken-by = gracias a { $player }
overlay-credits-supporters = Con el apoyo de
overlay-credits-more = y { $more } más
overlay-credits-everyone = A todos por venir

## Barrier Battle

overlay-barrier-goal-reached = Meta lograda
overlay-barrier-to-revive = la revive
overlay-barrier-well-fought = ¡Bien hecho!
overlay-barrier-critical = Crítico
overlay-barrier-left = faltan unos { $left }
overlay-barrier-left-short = ~{ $left }
overlay-barrier-revive-for = { $price } la revive
overlay-barrier-next = Luego: { $goal }
overlay-barrier-rises = ¡Nueva meta!
overlay-barrier-broken-by = La rompió { $player }
overlay-barrier-crown = { $player } reina
overlay-citadel = La Ciudadela
overlay-citadel-level = Nivel { $level }
overlay-citadel-offer = El mayor daño gana **la corona**
overlay-citadel-rises = ¡Se alza!
overlay-citadel-taken = ¡Conquistada!
overlay-last-call = ¡Recta final!
overlay-last-call-left = Faltan unos **{ $left }**
overlay-last-call-crown = Unos **{ $left }** para la Ciudadela
overlay-last-call-thanks = El directo está por terminar

## Duels

overlay-duel-challenge = ¿Duelo?
overlay-duel-gear-up = Equipo
overlay-duel-round = Ronda { $round }
overlay-duel-wins = ¡Gana { $winner }!
overlay-duel-drawn = ¡Empate!
overlay-duel-no-winner = Nadie gana
overlay-duel-card-gear = Armas
overlay-duel-card-round = R{ $round }
overlay-duel-card-over = Fin
overlay-duel-no-weapon = Sin arma
overlay-duel-no-armour = Sin armadura
overlay-duel-mark-challenges = Reta
overlay-duel-mark-deciding = Lo piensa
overlay-duel-mark-ready = A punto
overlay-duel-mark-locked-in = Ya eligió
overlay-duel-mark-choosing = Eligiendo
overlay-duel-mark-victory = Victoria
overlay-duel-mark-too-slow = Muy tarde
overlay-duel-mark-gave-up = Se rindió
overlay-duel-mark-draw = Empate
overlay-duel-mark-defeated = Derrota
overlay-duel-recap-focused = En guardia
overlay-duel-recap-missed = Falló
overlay-duel-recap-blocked = Bloqueo
overlay-duel-recap-hit = Daño { $damage }
overlay-duel-blow-defend = Defensa
overlay-duel-blow-attack = Ataque
overlay-duel-blow-magic = Magia
overlay-duel-blow-miss = Fallo
overlay-duel-blow-block = Bloqueo

## Gathering

overlay-run-queue = Sigue
overlay-run-title = { $player } está { $doing }
overlay-run-place = { $activity } { $skill } · { $location }
overlay-run-experience = +{ $experience } XP
overlay-run-rarity-common = común
overlay-run-rarity-uncommon = inusual
overlay-run-rarity-rare = raro
overlay-run-rarity-epic = épico
overlay-run-rarity-legendary = legendario
