### The lines of `../en/barrier.ftl`, which has the notes on them.

## Help

about-class = Muestra las clases, o elige la tuya para todos los juegos.
    .class = La clase con la que jugar
about-barriers = Muestra cada meta, cuánto falta más o menos y el precio de un ataque.
about-aim = Dirige tus pagos a una meta, hasta que caiga.
    .goal = El nombre o el número de la meta

## How to play

barrier-welcome = ¡Empieza la Batalla de Barreras! { $how_to_play }
barrier-how-to-play = Escribe { $classes } y da propina para romper barreras
barrier-how-to-aim = Escribe { $command } para apuntar a **{ $goal }**
barrier-citadel-hint = Quien más dañe la Ciudadela lleva la **corona**
barrier-boost-offer = Con **{ $prices }**, daño ×{ $multiplier } durante { $time }, en hasta { $covers } de propinas
barrier-last-call = Aún faltan: { $goals }.
barrier-left-for = unos { $left } para **{ $goal }**
barrier-citadel = la Ciudadela

## The list of goals

barrier-list-standing = { $number }. **{ $goal }**: { $health }/{ $full_health }, faltan unos { $left }, { $price } por ataque
barrier-list-fallen = { $number }. **{ $goal }**: meta lograda{ $price ->
        [none] {""}
       *[some] , { $price } para revivirla
    }
barrier-list-citadel = **La Ciudadela**, nivel { $level }: faltan unos { $left }{ $holder ->
        [none] {""}
       *[some] , y { $holder } lleva la corona
    }
barrier-aimed = { $player } apunta a **«{ $goal }»**, donde faltan unos { $left }.
barrier-aimed-to-revive = { $player } apunta a **«{ $goal }»**, que ya cayó. Con { $price } justos vuelve a alzarse.
barrier-aim-down = La meta «{ $goal }» ya se logró.
barrier-no-goals = Ahora mismo no hay metas.

## Classes

barrier-classes = Elige una clase: { $classes }
barrier-classes-with-current = { $player } juega como { $class }. Clases: { $classes }
barrier-class-entry = { $command } { $traits }
barrier-class-damage = { $least }–{ $most } de daño
barrier-class-crit = { $percent } % de crítico ×{ $multiplier }
barrier-class-heal = { $percent } % de curar otra barrera
barrier-class-share = { $percent } % de compartir un impulso
barrier-no-such-class = Esa clase no existe.
barrier-class-locked = Juegas como { $class }, y la clase no se cambia una vez elegida.
barrier-class-chosen = { $player } ahora juega como **{ $class }**. ¡Da propina para atacar una barrera!
barrier-class-chosen-elsewhere = { $player } ahora juega como **{ $class }** en cada juego que tenga esa clase.
barrier-pick-a-class = Elige tu propia clase con { $classes }

## Attacks

barrier-hit = { $critical ->
        [yes] ¡{ $player } ({ $class }) { $attack } y asesta un golpe crítico de { $damage } de daño a la barrera de **«{ $goal }»**!
       *[no] ¡{ $player } ({ $class }) { $attack } y hace { $damage } de daño a la barrera de **«{ $goal }»**!
    }
barrier-volley = ¡{ $attacks ->
        [0] { $player } ({ $class }) { $deed } y hace { $damages }
        [1] { $player } ({ $class }) { $deed }, { $attack } y hace { $damages }
       *[other] { $player } ({ $class }) { $deed }, { $attack } { $attacks } veces y hace { $damages }
    }{ $crits ->
        [0] !
        [one] , con { $crits } golpe crítico!
       *[other] , con { $crits } golpes críticos!
    }
barrier-volley-damage = { $damage } de daño a { $target }
barrier-volley-total = { $damage } de daño
barrier-target-goal = la barrera de **«{ $goal }»**
barrier-target-citadel = **la Ciudadela**
barrier-chip = ¡{ $player } ({ $class }) { $deed } y araña { $target }!
barrier-tiny = ¡{ $players } { $many ->
        [yes] aportan
       *[no] aporta
    } { $total } más{ $damage ->
        [0] !
       *[other] , para { $damage } de daño!
    }
barrier-tiny-others = más gente
barrier-prize-earned = ¡Con eso gana { $prize }!
barrier-healed-one = La energía perdida cura { $points } de vida a **«{ $goal }»**.
barrier-healed-several = La energía perdida cura { $points } de vida a otras barreras.
barrier-goal-reached = { $count ->
        [one] ¡Meta lograda: { $goals }!
       *[other] ¡Metas logradas: { $goals }!
    }
barrier-reached-goal = **«{ $goal }»**
barrier-many-goals-reached = **¡{ $count } metas logradas!**
barrier-next-goal = Ahora toca **«{ $goal }»**.
barrier-citadel-appears = Se alza la Ciudadela: quien más daño le haga llevará la corona.
barrier-citadel-fell = { $times ->
        [1] ¡La Ciudadela cae y se alza más fuerte!
       *[other] ¡La Ciudadela cae { $times } veces y se alza más fuerte!
    }
barrier-crowned = ¡{ $player } lleva la corona!

## Other payments

barrier-thanks = { $player } { $deed }. ¡Gracias!
barrier-tip-held = Golpeará en cuanto escribas { $classes }
barrier-already-down = La barrera de «{ $goal }» ya cayó.{ $price ->
        [none] {""}
       *[some] {" "}Da { $price } para volver a alzarla.
    }
barrier-revived = { $count ->
        [one] ¡{ $player } revive la barrera de { $goals }!
       *[other] ¡{ $player } revive las barreras de { $goals }!
    }
barrier-revived-goal = «{ $goal }»
barrier-boosted = ¡{ $player } toma impulso: daño ×{ $multiplier } durante { $time }!
barrier-boosted-too = ¡{ $player } también toma impulso: daño ×{ $multiplier } en sus próximos { $cover }, durante { $time }!
barrier-boost-given = ¡{ $player } da un impulso a { $receiver }: daño ×{ $multiplier } durante { $time }!
barrier-boost-shared = ¡{ $player } también recibe un impulso!

## The overlay's feed

barrier-feed-hit = { $player } golpea { $goal }
barrier-feed-crit = { $player } machaca { $goal }
barrier-feed-felled = { $player } rompe { $goal }
barrier-feed-revived = { $player } revive { $goal }
barrier-feed-boosted = { $player } toma impulso
barrier-feed-tiny = { $players } { $many ->
        [yes] aportan
       *[no] aporta
    }
barrier-feed-class = { $player } elige { $class }
barrier-figure-level = Nivel { $level }
barrier-figure-boost = ×{ $multiplier }
barrier-figure-damage = −{ $damage }
barrier-figure-goal = Meta

## An attack in short

barrier-recap = { $player } { $blows }
barrier-recap-hit = golpea **«{ $goal }»**
barrier-recap-felled = rompe **«{ $goal }»**
barrier-recap-citadel = { $falls ->
        [0] golpea **la Ciudadela**
        [1] derriba **la Ciudadela**
       *[other] derriba **la Ciudadela** { $falls } veces
    }

## What a tip that is entered by hand is likely to do

barrier-foresee-attack = Es un ataque a «{ $goal }».
barrier-foresee-boost = Compra un impulso.
barrier-foresee-revive = Revive { $goals }.
barrier-foresee-too-late = No golpea nada, porque «{ $goal }» ya cayó.
barrier-foresee-class = Espera hasta que se elija una clase.
barrier-foresee-goals = Debería romper { $goals }.
barrier-foresee-citadel = { $levels ->
        [1] Debería derribar la Ciudadela.
       *[other] Debería derribar la Ciudadela { $levels } veces.
    }
barrier-foresee-damage = Debería hacer unos { $damage } de daño a { $goal }.
