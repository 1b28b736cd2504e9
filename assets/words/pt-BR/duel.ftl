### The lines of `../en/duel.ftl`, which has the notes on them.

## Challenges

duel-challenged = { $challenger } desafia { $target } para um duelo! Digite { $accept } ou { $refuse } em até { $time }.
duel-accepted = { $target } aceita o desafio de { $challenger }!
duel-refused = { $target } recusa o desafio de { $challenger }.
duel-withdrawn = { $challenger } retira o desafio a { $target }.
duel-lapsed = O desafio de { $challenger } a { $target } expirou.
duel-no-target = Diga com quem você quer lutar.
duel-already-challenging = Você já tem um desafio esperando. { $withdraw } cancela.
duel-already-fighting = Você já está em um duelo. Termine, ou digite { $surrender }.
duel-target-is-self = Você não pode se desafiar. Escolha outra pessoa.
duel-target-is-barred = Essa pessoa não pode ser desafiada.
duel-target-is-fighting = { $target } está em um duelo. Tente quando acabar.
duel-target-is-swamped = { $target } tem desafios demais esperando. Tente mais tarde.
duel-challenge-is-off-air = Esse desafio foi feito fora da live, então não daria para acompanhar daqui.
duel-not-challenged = Ninguém desafiou você. Digite { $challenge } para começar um duelo.
duel-not-challenged-by-them = Essa pessoa não desafiou você. Omita o nome para responder ao desafio mais novo.

## Choosing gear

duel-rematch = Digite { $ready } para lutar com seu último equipamento, ou { $equipment } para trocar.
duel-next-equip = Digite { $equip } e depois { $ready }. { $equipment } mostra o que você tem.
duel-next-ready = Digite { $ready } para lutar.
duel-gear-locked = { $item } libera no nível { $needed }. Você está no nível { $level }.
duel-gear-missing = Você precisa de uma arma e de uma armadura.
duel-gear-unknown = Escolha do seu equipamento. Arma: { $weapons }. Armadura: { $armours }. Classe: { $classes }.
duel-gear-unknown-in-slot = { $slot ->
       *[weapon] Escolha sua arma entre { $choices }.
        [armour] Escolha sua armadura entre { $choices }.
        [class] Escolha sua classe entre { $choices }.
    }
duel-fighter-ready = { $fighter } está a postos e espera { $opponent }.

## The list of gear

duel-list-weapons = { $fighter }, suas armas: { $weapons }
duel-list-armours = Armaduras: { $armours }
duel-list-classes = Classes: { $classes }
duel-list-weapon = **{ $word }** ({ $least }–{ $most } a { $accuracy }%{ $magic ->
        [0] {""}
       *[other] , +{ $magic } de magia
    }, peso { $weight })
duel-list-armour = **{ $word }** ({ $least }–{ $most }{ $magic ->
        [0] {""}
       *[other] , +{ $magic } de magia
    }, peso { $weight })
duel-list-class = **{ $word }** ({ $health } de vida{ $ability ->
        [none] {""}
       *[some] , { $ability }
    })
duel-list-how = Digite { $weapon }, { $armour }.
duel-list-more = Mais equipamento no nível { $level }.

## A fighter's status

duel-sheet = { $fighter }: { $sheet }
duel-sheet-weapon = { $weapon } (ataque { $least }–{ $most })
duel-sheet-no-weapon = sem arma
duel-sheet-armour = { $armour } (defesa { $least }–{ $most })
duel-sheet-no-armour = sem armadura
duel-sheet-full-health = Vida { $full }
duel-sheet-health = Vida { $health }/{ $full }
duel-sheet-blow = { $magic ->
        [yes] Magia
       *[no] Ataque
    } { $least }–{ $most } ({ $accuracy }%)
duel-sheet-defence = Defesa { $least }–{ $most }
duel-sheet-speed = Velocidade { $speed }
duel-sheet-focused = Foco: +{ $percent }% de dano nesta rodada
duel-sheet-ability = **{ $ability }**: { $effects }
duel-effect-damage = { $percent }% de { $magic ->
        [yes] magia
       *[no] ataque
    }
duel-effect-never-misses = nunca erra
duel-effect-pierces = ignora a armadura
duel-effect-guards = também protege
duel-effect-heals = cura { $percent }% do dano
duel-career = { $class } nível { $level }, { $experience }{ $needed ->
        [none] {""}
       *[some] /{ $needed }
    } XP, { $wins } { $wins ->
        [1] vitória
       *[other] vitórias
    }, { $losses } { $losses ->
        [1] derrota
       *[other] derrotas
    }.

## Combat

duel-combat-began = Lutem! { $challenger } contra { $target }. Rodada 1: { $moves }.
duel-introduction = { $fighter } ({ $class }, { $weapon }, { $armour })
duel-advice-magic = Magia bate forte, mas erra muito.
duel-advice-defence = Defender soma { $percent }% ao próximo golpe.
duel-move-chosen = { $fighter } já escolheu. Sua vez, { $opponent }.
duel-move-is-secret = Sua jogada está feita, e fica em segredo até a rodada acontecer.
duel-ability-none = Sua classe ainda não tem habilidade. Escolha outra jogada.
duel-ability-spent = Você já usou sua habilidade neste duelo. Escolha outra jogada.
duel-ability-not-yours = Você não tem essa habilidade. Omita o nome para usar a sua.
duel-round = Rodada { $round }: { $deeds }
duel-defended = { $fighter } se defende.
duel-struck = { $fighter } { $action ->
       *[attack] ataca
        [magic] lança um feitiço
        [ability] usa **{ $ability }**
    }{ $focused ->
        [yes] {" "}com foco
       *[no] {""}
    } { $landing ->
       *[hit] e causa **{ $damage }**
        [guarded] e causa **{ $damage }** apesar da guarda
        [blocked] e para na guarda
        [missed] e erra
    }{ $healed ->
        [0] {""}
       *[other] , curando { $healed }
    }.
duel-standing = { $fighter } { $health }/{ $full }{ $focused ->
        [yes] , com foco
       *[no] {""}
    }

## Endings

duel-surrendered = { $loser } desiste.
duel-out-of-time = { $loser } fica sem tempo e desiste.
duel-both-out-of-time = { $challenger } e { $target } ficam sem tempo.
duel-last-round = Essa foi a última rodada.
duel-won = { $winner } vence { $loser }!
duel-drawn = Ninguém vence.
duel-called-off = O duelo entre { $challenger } e { $target } foi cancelado. Ninguém ganha nem perde.
duel-reward-no-blow = Sem golpe, sem prêmio
duel-reward-experience = +{ $experience } XP
duel-reward-experience-capped = Limite diário de XP atingido
duel-reward-points = +{ $points } { $points ->
        [1] { -point }
       *[other] { -points }
    }
duel-reward-coins = +{ $coins } { $coins ->
        [1] { -coin }
       *[other] { -coins }
    }
duel-reward-points-capped = Limite diário de { -points } atingido
duel-reward-level = { $class } nível { $level }!{ $unlocked ->
        [none] {""}
       *[some] {" "}Libera: { $unlocked }
    }

## For someone whose command does not fit where they stand

duel-now-idle = Você não está em um duelo. Digite { $challenge } para começar um.
duel-now-challenging = Seu desafio espera resposta. { $withdraw } cancela.
duel-now-challenged = Desafiaram você. Digite { $accept } ou { $refuse }.
duel-now-choosing = O combate ainda não começou.
duel-now-ready = Você está a postos. O combate começa quando o outro lado também estiver.
duel-now-in-combat = Você está em combate. Digite { $moves }.
duel-now-locked-in = Sua jogada está feita. A rodada acontece quando os dois escolherem.
duel-how-to-leave = Para sair do duelo, digite { $command }.

## What stands in a command for the part that the viewer fills in

duel-placeholder-name = NOME
duel-placeholder-id = ID

## Buttons

duel-button-accept = Aceitar
duel-button-refuse = Recusar
duel-button-withdraw = Retirar
duel-button-ready = A postos
duel-button-equipment = Equipamento
duel-button-status = Situação
duel-button-surrender = Desistir
duel-button-attack = Atacar
duel-button-defend = Defender
duel-button-magic = Magia
duel-button-ability = Habilidade
duel-menu = { $slot ->
       *[weapon] Escolha sua arma
        [armour] Escolha sua armadura
        [class] Escolha sua classe
    }

## The overlay

duel-hint = Digite { $challenge } para duelar com alguém
duel-prompt-ready = depois{ $ready }
duel-feed-won = { $winner } vence { $loser }
duel-feed-drawn = { $challenger } empata com { $target }
duel-feed-points = +{ $points }

## Help

about-challenge = Desafia outra pessoa para um duelo.
    .target = Com quem lutar
about-duel-accept = Aceita um desafio.
    .challenger = De quem, se você tiver vários
about-duel-refuse = Recusa um desafio.
    .challenger = De quem, se você tiver vários
about-duel-withdraw = Retira o seu próprio desafio.
about-equipment = Lista as armas, armaduras e classes com que você pode duelar.
about-equip = Escolhe uma arma, uma armadura ou uma classe para o seu duelo.
    .gear = Por exemplo: arma adaga, armadura placas, classe mago
about-ready = Avisa que seu equipamento está escolhido. O combate começa quando os dois avisarem.
about-attack = Golpeia com a sua arma.
about-defend = Levanta a guarda e reforça seu próximo golpe.
about-magic = Lança um feitiço que bate forte e erra bastante.
about-ability = Usa a habilidade da sua classe, uma vez por duelo.
    .name = Qual, se não for a mais nova
about-status = Mostra sua vida, seus atributos e seu equipamento em um duelo.
about-surrender = Desiste do seu duelo, sem custo.
