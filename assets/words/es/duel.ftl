### The lines of `../en/duel.ftl`, which has the notes on them.

## Challenges

duel-challenged = ¡{ $challenger } reta a { $target } a un duelo! Escribe { $accept } o { $refuse } antes de { $time }.
duel-accepted = ¡{ $target } acepta el reto de { $challenger }!
duel-refused = { $target } rechaza el reto de { $challenger }.
duel-withdrawn = { $challenger } retira su reto a { $target }.
duel-lapsed = El reto de { $challenger } a { $target } ha caducado.
duel-no-target = Di contra quién quieres luchar.
duel-already-challenging = Ya tienes un reto pendiente. { $withdraw } lo retira.
duel-already-fighting = Ya estás en un duelo. Termínalo o escribe { $surrender }.
duel-target-is-self = Para un duelo hacen falta dos. Nombra a otra persona.
duel-target-is-barred = A esa persona no se la puede retar.
duel-target-is-fighting = { $target } está en un duelo. Inténtalo cuando termine.
duel-target-is-swamped = { $target } tiene demasiados retos pendientes. Inténtalo más tarde.
duel-challenge-is-off-air = Ese reto se hizo fuera del directo, así que no podrías seguirlo desde aquí.
duel-not-challenged = Nadie te ha retado. Escribe { $challenge } para empezar un duelo.
duel-not-challenged-by-them = Esa persona no te ha retado. Omite el nombre para responder al último reto.

## Choosing gear

duel-rematch = Escribe { $ready } para luchar con tu último equipo, o { $equipment } para cambiarlo.
duel-next-equip = Escribe { $equip } y luego { $ready }. { $equipment } muestra tu equipo.
duel-next-ready = Escribe { $ready } para luchar.
duel-gear-locked = { $item } se desbloquea en el nivel { $needed }. Tienes nivel { $level }.
duel-gear-missing = Necesitas un arma y una armadura.
duel-gear-unknown = Elige de tu equipo. Arma: { $weapons }. Armadura: { $armours }. Clase: { $classes }.
duel-gear-unknown-in-slot = { $slot ->
       *[weapon] Elige tu arma entre { $choices }.
        [armour] Elige tu armadura entre { $choices }.
        [class] Elige tu clase entre { $choices }.
    }
duel-fighter-ready = { $fighter } está a punto y espera a { $opponent }.

## The list of gear

duel-list-weapons = { $fighter }, tus armas: { $weapons }
duel-list-armours = Armaduras: { $armours }
duel-list-classes = Clases: { $classes }
duel-list-weapon = **{ $word }** ({ $least }–{ $most } al { $accuracy } %{ $magic ->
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
duel-list-how = Escribe { $weapon }, { $armour }.
duel-list-more = Más equipo en el nivel { $level }.

## A fighter's status

duel-sheet = { $fighter }: { $sheet }
duel-sheet-weapon = { $weapon } (ataque { $least }–{ $most })
duel-sheet-no-weapon = sin arma
duel-sheet-armour = { $armour } (defensa { $least }–{ $most })
duel-sheet-no-armour = sin armadura
duel-sheet-full-health = Vida { $full }
duel-sheet-health = Vida { $health }/{ $full }
duel-sheet-blow = { $magic ->
        [yes] Magia
       *[no] Ataque
    } { $least }–{ $most } ({ $accuracy } %)
duel-sheet-defence = Defensa { $least }–{ $most }
duel-sheet-speed = Velocidad { $speed }
duel-sheet-focused = Concentración: +{ $percent } % de daño esta ronda
duel-sheet-ability = **{ $ability }**: { $effects }
duel-effect-damage = { $percent } % de { $magic ->
        [yes] magia
       *[no] ataque
    }
duel-effect-never-misses = nunca falla
duel-effect-pierces = ignora la armadura
duel-effect-guards = también protege
duel-effect-heals = cura el { $percent } % del daño
duel-career = { $class } de nivel { $level }, { $experience }{ $needed ->
        [none] {""}
       *[some] /{ $needed }
    } XP, { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }, { $losses } { $losses ->
        [one] derrota
       *[other] derrotas
    }.

## Combat

duel-combat-began = ¡A luchar! { $challenger } contra { $target }. Ronda 1: { $moves }.
duel-introduction = { $fighter } ({ $class }, { $weapon }, { $armour })
duel-advice-magic = La magia pega fuerte, pero falla mucho.
duel-advice-defence = Defender suma un { $percent } % a tu próximo golpe.
duel-move-chosen = { $fighter } ya eligió. Te toca, { $opponent }.
duel-move-is-secret = Tu jugada está elegida, y es secreta hasta que se juegue la ronda.
duel-ability-none = Tu clase aún no tiene habilidad. Elige otra jugada.
duel-ability-spent = Ya usaste tu habilidad en este duelo. Elige otra jugada.
duel-ability-not-yours = No tienes esa habilidad. Omite el nombre para usar la tuya.
duel-round = Ronda { $round }: { $deeds }
duel-defended = { $fighter } se defiende.
duel-struck = { $fighter } { $action ->
       *[attack] ataca
        [magic] lanza un hechizo
        [ability] usa **{ $ability }**
    }{ $focused ->
        [yes] {" "}con concentración
       *[no] {""}
    } { $landing ->
       *[hit] y hace **{ $damage }**
        [guarded] y hace **{ $damage }** pese a la guardia
        [blocked] y choca con la guardia
        [missed] y falla
    }{ $healed ->
        [0] {""}
       *[other] , y se cura { $healed }
    }.
duel-standing = { $fighter } { $health }/{ $full }{ $focused ->
        [yes] , con concentración
       *[no] {""}
    }

## Endings

duel-surrendered = { $loser } se rinde.
duel-out-of-time = { $loser } se queda sin tiempo y se rinde.
duel-both-out-of-time = { $challenger } y { $target } se quedan sin tiempo.
duel-last-round = Esa fue la última ronda.
duel-won = ¡{ $winner } vence a { $loser }!
duel-drawn = Nadie gana.
duel-called-off = Se cancela el duelo entre { $challenger } y { $target }. Nadie gana ni pierde.
duel-reward-no-blow = Sin golpes no hay premio
duel-reward-experience = +{ $experience } XP
duel-reward-experience-capped = Límite diario de XP alcanzado
duel-reward-points = +{ $points } { $points ->
        [one] { -point }
       *[other] { -points }
    }
duel-reward-coins = +{ $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
duel-reward-points-capped = Límite diario de { -points } alcanzado
duel-reward-level = ¡{ $class } de nivel { $level }!{ $unlocked ->
        [none] {""}
       *[some] {" "}Desbloquea: { $unlocked }
    }

## For someone whose command does not fit where they stand

duel-now-idle = No estás en un duelo. Escribe { $challenge } para empezar uno.
duel-now-challenging = Tu reto espera respuesta. { $withdraw } lo retira.
duel-now-challenged = Te han retado. Escribe { $accept } o { $refuse }.
duel-now-choosing = El combate no ha empezado.
duel-now-ready = Estás a punto. El combate empieza cuando tu rival también lo esté.
duel-now-in-combat = Estás en combate. Escribe { $moves }.
duel-now-locked-in = Tu jugada está elegida. La ronda se juega cuando ambos elijan.
duel-how-to-leave = Para dejar tu duelo, escribe { $command }.

## What stands in a command for the part that the viewer fills in

duel-placeholder-name = NOMBRE
duel-placeholder-id = ID

## Buttons

duel-button-accept = Aceptar
duel-button-refuse = Rechazar
duel-button-withdraw = Retirar
duel-button-ready = A punto
duel-button-equipment = Equipo
duel-button-status = Estado
duel-button-surrender = Rendirse
duel-button-attack = Atacar
duel-button-defend = Defender
duel-button-magic = Magia
duel-button-ability = Habilidad
duel-menu = { $slot ->
       *[weapon] Elige tu arma
        [armour] Elige tu armadura
        [class] Elige tu clase
    }

## The overlay

duel-hint = Escribe { $challenge } para batirte en duelo
duel-prompt-ready = luego{ $ready }
duel-feed-won = { $winner } vence a { $loser }
duel-feed-drawn = { $challenger } empata con { $target }
duel-feed-points = +{ $points }

## Help

about-challenge = Reta a otra persona a un duelo.
    .target = Contra quién luchar
about-duel-accept = Acepta un reto.
    .challenger = De quién, si tienes varios
about-duel-refuse = Rechaza un reto.
    .challenger = De quién, si tienes varios
about-duel-withdraw = Retira tu propio reto.
about-equipment = Muestra las armas, armaduras y clases con las que puedes luchar.
about-equip = Elige un arma, una armadura o una clase para tu duelo.
    .gear = Por ejemplo: arma daga, armadura placas, clase mago
about-ready = Avisa de que ya elegiste equipo. El combate empieza cuando ambos lo hagan.
about-attack = Golpea con tu arma.
about-defend = Sube tu guardia y refuerza tu próximo golpe.
about-magic = Lanza un hechizo que pega fuerte y falla a menudo.
about-ability = Usa la habilidad de tu clase, una vez por duelo.
    .name = Cuál, si no es la más nueva
about-status = Muestra tu vida, tus valores y tu equipo en un duelo.
about-surrender = Abandona tu duelo, sin perder nada.
