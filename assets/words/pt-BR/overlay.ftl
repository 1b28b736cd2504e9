### The lines of `../en/overlay.ftl`, which has the notes on them.

## Units

overlay-thousands = { $figure }k
overlay-millions = { $figure }M
overlay-billions = { $figure }bi
overlay-trillions = { $figure }tri
overlay-seconds = { $figure }s
overlay-minutes = { $figure }m
overlay-hours = { $figure }h

## The hint

overlay-paused = **Pausado.** As gorjetas valem na volta
overlay-ended = **Por hoje é só.** Valeu por jogar!
overlay-feed-strikers = **{ $viewers }** pessoas atacam
overlay-feed-strikers-at-least = **{ $viewers }+** pessoas atacam
overlay-feed-more-plays = Mais **{ $plays }** { $plays ->
        [1] jogada
       *[other] jogadas
    }
overlay-period-day = hoje
overlay-period-week = semana
overlay-period-month = este mês
overlay-period-year = este ano

## A raid's banner

overlay-raid = { $viewers ->
        [0] entra na luta!
        [1] entra na luta!
       *[other] chega com **{ $viewers }**
    }

## The credits

overlay-credits-title = Valeu!
overlay-credits-tips = de { $tips } { $tips ->
        [1] gorjeta
       *[other] gorjetas
    }
overlay-credits-players = { $players ->
        [1] jogador
       *[other] jogadores
    }
overlay-credits-new = de estreia
overlay-credits-crown = Fica com a coroa
overlay-credits-goals = Metas batidas
overlay-credits-broken-by = graças a { $player }
overlay-credits-supporters = Com o apoio de
overlay-credits-more = e mais { $more }
overlay-credits-everyone = A todo mundo que veio

## Barrier Battle

overlay-barrier-goal-reached = Meta batida
overlay-barrier-to-revive = revive
overlay-barrier-well-fought = Boa luta!
overlay-barrier-critical = Crítico
overlay-barrier-left = faltam uns { $left }
overlay-barrier-left-short = ~{ $left }
overlay-barrier-revive-for = { $price } revive
overlay-barrier-next = Depois: { $goal }
overlay-barrier-rises = Nova meta!
overlay-barrier-broken-by = Quebrada por { $player }
overlay-barrier-crown = { $player } reina
overlay-citadel = A Cidadela
overlay-citadel-level = Nível { $level }
overlay-citadel-offer = O maior dano leva **a coroa**
overlay-citadel-rises = Ela surge!
overlay-citadel-taken = Conquistada!
overlay-last-call = Reta final!
overlay-last-call-left = Faltam uns **{ $left }**
overlay-last-call-crown = Uns **{ $left }** para a Cidadela
overlay-last-call-thanks = A live está acabando

## Duels

overlay-duel-challenge = Duelo?
overlay-duel-gear-up = Preparo
overlay-duel-round = Rodada { $round }
overlay-duel-wins = { $winner } vence!
overlay-duel-drawn = Empate!
overlay-duel-no-winner = Ninguém vence
overlay-duel-card-gear = Armas
overlay-duel-card-round = R{ $round }
overlay-duel-card-over = Fim
overlay-duel-no-weapon = Sem arma
overlay-duel-no-armour = Sem armadura
overlay-duel-mark-challenges = Desafia
overlay-duel-mark-deciding = Pensando
overlay-duel-mark-ready = A postos
overlay-duel-mark-locked-in = Escolheu
overlay-duel-mark-choosing = Pensando
overlay-duel-mark-victory = Vitória
overlay-duel-mark-too-slow = Demorou
overlay-duel-mark-gave-up = Desistiu
overlay-duel-mark-draw = Empate
overlay-duel-mark-defeated = Derrota
overlay-duel-recap-focused = Em foco
overlay-duel-recap-missed = Errou
overlay-duel-recap-blocked = Bloqueio
overlay-duel-recap-hit = Dano { $damage }
overlay-duel-blow-defend = Defesa
overlay-duel-blow-attack = Ataque
overlay-duel-blow-magic = Magia
overlay-duel-blow-miss = Errou
overlay-duel-blow-block = Bloqueio

## Gathering

overlay-run-queue = Fila
overlay-run-title = { $player } está { $doing }
overlay-run-place = { $activity } { $skill } · { $location }
overlay-run-experience = +{ $experience } XP
overlay-run-rarity-common = comum
overlay-run-rarity-uncommon = incomum
overlay-run-rarity-rare = raro
overlay-run-rarity-epic = épico
overlay-run-rarity-legendary = lendário
