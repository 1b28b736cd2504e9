### The lines of `../en/social.ftl`, which has the notes on them.

## Targets that are not one player

social-target-everyone = todo el mundo
social-target-bot = nuestro bot
social-target-stranger = alguien que pasaba
social-target-crowd = una multitud

## A play without a joke

social-plain = { $emoji } { $outcome ->
       *[hit] { $player } le da a { $target } con { $kind }.
        [miss] { $player } lanza { $kind } a { $target }, y falla.
        [backfire] { $player } lanza { $kind } a { $target }, y le rebota.
        [tasty] { $player } sirve { $kind } a { $target }. Una delicia.
        [gross] { $player } sirve { $kind } a { $target }. Un horror.
        [spill] { $player } tira { $kind } de camino a { $target }.
        [doomed] { $player } condena a { $target } con { $kind }.
        [escaped] { $player } manda { $kind } tras { $target }, en vano.
        [doom_backfired] { $player } manda { $kind } tras { $target }, y le sale al revés.
        [blocked] { $player } manda { $kind } tras { $target }, pero un escudo lo impide.
        [rescued] { $player } rescata a { $target } con { $kind }.
        [caught] { $player } intenta rescatar a { $target } con { $kind }, y cae en la trampa.
        [sacrificed] { $player } rescata a { $target } con { $kind }, y se queda atrás.
        [healed] { $player } da { $kind } a { $target }. Sienta bien.
        [poisoned] { $player } da { $kind } a { $target }. Sienta mal.
        [potion_backfired] { $player } prepara { $kind } para { $target }, y le sale al revés.
    }

## The small print under a play

social-outcome = { $outcome ->
       *[hit] 🎯 ¡Diana!
        [miss] 💨 ¡Fallo!
        [backfire] 🔄 ¡Rebote!
        [tasty] 😋 ¡Qué rico!
        [gross] 🤢 ¡Qué asco!
        [spill] 💦 ¡Al suelo!
        [doomed] 💀 ¡Condena!
        [escaped] 🏃 ¡Fuga!
        [doom_backfired] 🔄 ¡Al revés!
        [blocked] 🛡️ ¡Bloqueo!
        [rescued] 🛟 ¡Rescate!
        [caught] 🪤 ¡Trampa!
        [sacrificed] 🕯️ ¡Sacrificio!
        [healed] 💚 ¡Curación!
        [poisoned] ☠️ ¡Veneno!
        [potion_backfired] 🔄 ¡Al revés!
    }
social-points = { $player } { $change } ({ $total })
social-points-on-streak = { $player } { $change } ({ $total } · 🔥 racha de { $streak })
social-target-points = { $target } { $change }
social-change = { $negative ->
        [yes] −{ $points }
       *[no] +{ $points }
    }
social-past-cap = Solo por diversión: ya pasaste el límite diario de { $cap } { $cap ->
        [one] jugada que puntúa
       *[other] jugadas que puntúan
    }.
social-shield-used = El escudo se gasta, y nadie puntúa.
social-shielded = 🛡️ Escudo durante { $time }

## The overlay

social-feed = { $outcome ->
       *[hit] { $player } pringa a { $target }
        [miss] { $player } no le da a { $target }
        [backfire] { $player } se pringa
        [tasty] { $player } alimenta a { $target }
        [gross] { $player } asquea a { $target }
        [spill] { $player } tira la bandeja
        [doomed] { $player } condena a { $target }
        [escaped] { $player } no atrapa a { $target }
        [doom_backfired] { $player } se condena
        [blocked] { $player } no puede con { $target }
        [rescued] { $player } rescata a { $target }
        [caught] { $player } no salva a { $target }
        [sacrificed] { $player } cae por { $target }
        [healed] { $player } cura a { $target }
        [poisoned] { $player } envenena a { $target }
        [potion_backfired] { $player } prueba su brebaje
    }
social-hint-trouble = Escribe { $commands } para armar lío
social-hint-help = Escribe { $commands } para ayudar a alguien
social-placeholder-name = NOMBRE

## Refusals

social-rescue-self = No puedes rescatarte. ¡Pídeselo a alguien!
social-cooldown = { $command } se está recargando. Vuelve a intentarlo en { $time }.
social-too-many-plays = El límite es de { $limit } { $limit ->
        [one] jugada
       *[other] jugadas
    } por minuto. Vuelve a intentarlo en { $time }.

## Scoreboards and leaderboards

social-title-foodfight = Guerra de comida
social-figure-plays = { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }
social-figure-did = { $feat ->
       *[splat] 🎯 { $count } { $count ->
            [one] diana
           *[other] dianas
        }
        [doom] 💀 { $count } { $count ->
            [one] condena
           *[other] condenas
        }
        [rescue] 🛟 { $count } { $count ->
            [one] rescate
           *[other] rescates
        }
        [poison] ☠️ { $count } { $count ->
            [one] envenenamiento
           *[other] envenenamientos
        }
        [heal] 💚 { $count } { $count ->
            [one] curación
           *[other] curaciones
        }
        [meal] 🍽️ { $count } { $count ->
            [one] plato rico
           *[other] platos ricos
        }
    }
social-figure-got = recibió { $count } { $feat ->
       *[splat] { $count ->
            [one] impacto
           *[other] impactos
        }
        [doom] { $count ->
            [one] condena
           *[other] condenas
        }
        [rescue] { $count ->
            [one] rescate
           *[other] rescates
        }
        [poison] { $count ->
            [one] veneno
           *[other] venenos
        }
        [heal] { $count ->
            [one] curación
           *[other] curaciones
        }
        [meal] { $count ->
            [one] plato
           *[other] platos
        }
    }
social-figure-best-streak = 🔥 mejor racha: { $count }
social-award = { $feat ->
       *[splat] 🎯 Más impactos recibidos
        [doom] 💀 Más condenas recibidas
        [rescue] 🛟 Más rescates recibidos
        [poison] ☠️ Más veneno bebido
        [heal] 💚 Más curas recibidas
        [meal] 🍽️ Quien mejor come
    }
social-award-best-streak = 🔥 Mejor racha

## Settings

social-limits = Límites de juego: { $limits }
social-limit = { $option }:{ $value }{ $value ->
        [0] {" "}(no)
       *[other] {""}
    }
social-kind-phrase = su { $name }

## Help

about-potion = Da a alguien una poción buena o mala.
    .target = Una persona, un rol o todos
    .kind = Si lo omites, es sorpresa
about-foodfight-throw = Lanza comida a alguien.
    .target = Una persona, un rol o todos
    .food = Si lo omites, es sorpresa
about-foodfight-feed = Sirve un plato a alguien.
    .target = Una persona, un rol o todos
    .food = Si lo omites, es sorpresa
about-doom = Desata un destino terrible sobre alguien.
    .target = Una persona, un rol o todos
    .kind = Si lo omites, es sorpresa
about-rescue = Salva a alguien y le da un escudo contra una condena.
    .target = Una persona, un rol o todos
    .kind = Si lo omites, es sorpresa
about-games-limits = Muestra o cambia los límites de los juegos sociales.
    .cooldown-seconds = La espera entre dos jugadas de un juego
    .per-minute = Jugadas por minuto, o 0 sin límite
    .daily-scored-plays = Jugadas que puntúan por juego y día, o 0 sin límite
    .shield-minutes = Cuánto dura un escudo, o 0 sin escudos
