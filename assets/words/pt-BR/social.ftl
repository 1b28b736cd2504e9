### The lines of `../en/social.ftl`, which has the notes on them.

## Targets that are not one player

social-target-everyone = todo mundo
social-target-bot = nosso bot
social-target-stranger = alguém que passava
social-target-crowd = uma multidão

## A play without a joke

social-plain = { $emoji } { $outcome ->
       *[hit] { $player } acerta { $target } com { $kind }.
        [miss] { $player } joga { $kind } em { $target }, e erra.
        [backfire] { $player } joga { $kind } em { $target }, e leva de volta.
        [tasty] { $player } serve { $kind } para { $target }. Uma delícia.
        [gross] { $player } serve { $kind } para { $target }. Um horror.
        [spill] { $player } derruba { $kind } a caminho de { $target }.
        [doomed] { $player } condena { $target } com { $kind }.
        [escaped] { $player } manda { $kind } atrás de { $target }, em vão.
        [doom_backfired] { $player } manda { $kind } atrás de { $target }, e o feitiço vira.
        [blocked] { $player } manda { $kind } atrás de { $target }, mas um escudo impede.
        [rescued] { $player } resgata { $target } com { $kind }.
        [caught] { $player } tenta resgatar { $target } com { $kind }, e cai na armadilha.
        [sacrificed] { $player } resgata { $target } com { $kind }, e fica para trás.
        [healed] { $player } dá { $kind } para { $target }. Faz bem.
        [poisoned] { $player } dá { $kind } para { $target }. Faz mal.
        [potion_backfired] { $player } prepara { $kind } para { $target }, e o feitiço vira.
    }

## The small print under a play

social-outcome = { $outcome ->
       *[hit] 🎯 Na mosca!
        [miss] 💨 Errou!
        [backfire] 🔄 Voltou!
        [tasty] 😋 Delícia!
        [gross] 🤢 Eca!
        [spill] 💦 Caiu!
        [doomed] 💀 Já era!
        [escaped] 🏃 Escapou!
        [doom_backfired] 🔄 O feitiço virou!
        [blocked] 🛡️ Bloqueio!
        [rescued] 🛟 Resgate!
        [caught] 🪤 Cilada!
        [sacrificed] 🕯️ Sacrifício!
        [healed] 💚 Cura!
        [poisoned] ☠️ Veneno!
        [potion_backfired] 🔄 O feitiço virou!
    }
social-points = { $player } { $change } ({ $total })
social-points-on-streak = { $player } { $change } ({ $total } · 🔥 { $streak } seguidas)
social-target-points = { $target } { $change }
social-change = { $negative ->
        [yes] −{ $points }
       *[no] +{ $points }
    }
social-past-cap = Só pela diversão: passou do limite diário de { $cap } { $cap ->
        [1] jogada que pontua
       *[other] jogadas que pontuam
    }.
social-shield-used = O escudo se gasta, e ninguém pontua.
social-shielded = 🛡️ Escudo por { $time }

## The overlay

social-feed = { $outcome ->
       *[hit] { $player } lambuza { $target }
        [miss] { $player } erra { $target }
        [backfire] { $player } se lambuza
        [tasty] { $player } alimenta { $target }
        [gross] { $player } enjoa { $target }
        [spill] { $player } derruba a bandeja
        [doomed] { $player } condena { $target }
        [escaped] { $player } não pega { $target }
        [doom_backfired] { $player } se condena
        [blocked] { $player } não atinge { $target }
        [rescued] { $player } resgata { $target }
        [caught] { $player } não salva { $target }
        [sacrificed] { $player } cai por { $target }
        [healed] { $player } cura { $target }
        [poisoned] { $player } envenena { $target }
        [potion_backfired] { $player } prova a poção
    }
social-hint-trouble = Digite { $commands } para aprontar
social-hint-help = Digite { $commands } para ajudar alguém
social-placeholder-name = NOME

## Refusals

social-rescue-self = Você não pode se resgatar. Peça a alguém!
social-cooldown = { $command } está recarregando. Tente de novo em { $time }.
social-too-many-plays = O limite é de { $limit } { $limit ->
        [1] jogada
       *[other] jogadas
    } por minuto. Tente de novo em { $time }.

## Scoreboards and leaderboards

social-title-foodfight = Guerra de comida
social-figure-plays = { $count } { $count ->
        [1] jogada
       *[other] jogadas
    }
social-figure-did = { $feat ->
       *[splat] 🎯 { $count } { $count ->
            [1] acerto
           *[other] acertos
        }
        [doom] 💀 { $count } { $count ->
            [1] praga
           *[other] pragas
        }
        [rescue] 🛟 { $count } { $count ->
            [1] resgate
           *[other] resgates
        }
        [poison] ☠️ { $count } { $count ->
            [1] envenenamento
           *[other] envenenamentos
        }
        [heal] 💚 { $count } { $count ->
            [1] cura
           *[other] curas
        }
        [meal] 🍽️ { $count } { $count ->
            [1] prato gostoso
           *[other] pratos gostosos
        }
    }
social-figure-got = recebeu { $count } { $feat ->
       *[splat] { $count ->
            [1] lambuzada
           *[other] lambuzadas
        }
        [doom] { $count ->
            [1] praga
           *[other] pragas
        }
        [rescue] { $count ->
            [1] resgate
           *[other] resgates
        }
        [poison] { $count ->
            [1] veneno
           *[other] venenos
        }
        [heal] { $count ->
            [1] cura
           *[other] curas
        }
        [meal] { $count ->
            [1] prato
           *[other] pratos
        }
    }
social-figure-best-streak = 🔥 melhor sequência: { $count }
social-award = { $feat ->
       *[splat] 🎯 Quem mais se lambuzou
        [doom] 💀 Quem mais levou praga
        [rescue] 🛟 Mais resgates recebidos
        [poison] ☠️ Quem mais tomou veneno
        [heal] 💚 Mais curas recebidas
        [meal] 🍽️ Quem comeu melhor
    }
social-award-best-streak = 🔥 Melhor sequência

## Settings

social-limits = Limites dos jogos: { $limits }
social-limit = { $option }:{ $value }{ $value ->
        [0] {" "}(desligado)
       *[other] {""}
    }
social-kind-phrase = { $name }

## Help

about-potion = Dá a alguém uma poção boa ou ruim.
    .target = Uma pessoa, um cargo ou todos
    .kind = Se omitir, é surpresa
about-foodfight-throw = Joga comida em alguém.
    .target = Uma pessoa, um cargo ou todos
    .food = Se omitir, é surpresa
about-foodfight-feed = Serve um prato para alguém.
    .target = Uma pessoa, um cargo ou todos
    .food = Se omitir, é surpresa
about-doom = Roga uma praga terrível em alguém.
    .target = Uma pessoa, um cargo ou todos
    .kind = Se omitir, é surpresa
about-rescue = Salva alguém e dá um escudo contra uma praga.
    .target = Uma pessoa, um cargo ou todos
    .kind = Se omitir, é surpresa
about-games-limits = Mostra ou define os limites dos jogos sociais.
    .cooldown-seconds = A espera entre duas jogadas de um jogo
    .per-minute = Jogadas por minuto, ou 0 para não limitar
    .daily-scored-plays = Jogadas que pontuam por jogo e dia, ou 0 para não limitar
    .shield-minutes = Quanto dura um escudo, ou 0 para nenhum
