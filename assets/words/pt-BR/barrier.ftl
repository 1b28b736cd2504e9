### The lines of `../en/barrier.ftl`, which has the notes on them.

## Help

about-class = Lista as classes, ou escolhe a sua para todos os jogos.
    .class = A classe para jogar
about-barriers = Mostra cada meta, quanto falta mais ou menos e o preço de um ataque.
about-aim = Manda seus pagamentos para uma meta, até ela cair.
    .goal = O nome ou o número da meta

## How to play

barrier-welcome = Começou a Batalha das Barreiras! { $how_to_play }
barrier-how-to-play = Digite { $classes } e mande gorjeta para quebrar barreiras
barrier-how-to-aim = Digite { $command } para mirar em **{ $goal }**
barrier-citadel-hint = Quem causar mais dano à Cidadela leva a **coroa**
barrier-boost-offer = Com **{ $prices }**, dano ×{ $multiplier } por { $time }, em até { $covers } de gorjetas
barrier-last-call = Ainda faltam: { $goals }.
barrier-left-for = uns { $left } para **{ $goal }**
barrier-citadel = a Cidadela

## The list of goals

barrier-list-standing = { $number }. **{ $goal }**: { $health }/{ $full_health }, faltam uns { $left }, { $price } por ataque
barrier-list-fallen = { $number }. **{ $goal }**: meta batida{ $price ->
        [none] {""}
       *[some] , { $price } para reviver
    }
barrier-list-citadel = **A Cidadela**, nível { $level }: faltam uns { $left }{ $holder ->
        [none] {""}
       *[some] , e { $holder } está com a coroa
    }
barrier-aimed = { $player } mira em **“{ $goal }”**, onde faltam uns { $left }.
barrier-aimed-to-revive = { $player } mira em **“{ $goal }”**, que já caiu. Com exatamente { $price } ela se ergue de novo.
barrier-aim-down = A meta “{ $goal }” já foi batida.
barrier-no-goals = Não há metas no momento.

## Classes

barrier-classes = Escolha uma classe: { $classes }
barrier-classes-with-current = { $player } joga de { $class }. Classes: { $classes }
barrier-class-entry = { $command } { $traits }
barrier-class-damage = { $least }–{ $most } de dano
barrier-class-crit = { $percent }% de crítico ×{ $multiplier }
barrier-class-heal = { $percent }% de curar outra barreira
barrier-class-share = { $percent }% de dividir um bônus
barrier-no-such-class = Essa classe não existe.
barrier-class-locked = Você joga de { $class }, e a classe não muda depois de escolhida.
barrier-class-chosen = { $player } agora joga de **{ $class }**. Mande uma gorjeta para atacar uma barreira!
barrier-class-chosen-elsewhere = { $player } agora joga de **{ $class }** em todo jogo que tiver essa classe.
barrier-pick-a-class = Escolha sua própria classe com { $classes }

## Attacks

barrier-hit = { $critical ->
        [yes] { $player } ({ $class }) { $attack } e acerta um golpe crítico de { $damage } de dano na barreira de **“{ $goal }”**!
       *[no] { $player } ({ $class }) { $attack } e causa { $damage } de dano na barreira de **“{ $goal }”**!
    }
barrier-volley = { $attacks ->
        [0] { $player } ({ $class }) { $deed } e causa { $damages }
        [1] { $player } ({ $class }) { $deed }, { $attack } e causa { $damages }
       *[other] { $player } ({ $class }) { $deed }, { $attack } { $attacks } vezes e causa { $damages }
    }{ $crits ->
        [0] !
        [1] , com { $crits } golpe crítico!
       *[other] , com { $crits } golpes críticos!
    }
barrier-volley-damage = { $damage } de dano contra { $target }
barrier-volley-total = { $damage } de dano
barrier-target-goal = a barreira de **“{ $goal }”**
barrier-target-citadel = **a Cidadela**
barrier-chip = { $player } ({ $class }) { $deed } e arranha { $target }!
barrier-tiny = { $players } { $many ->
        [yes] somam
       *[no] soma
    } mais { $total }{ $damage ->
        [0] !
       *[other] , com { $damage } de dano!
    }
barrier-tiny-others = mais gente
barrier-prize-earned = Com isso, ganha { $prize }!
barrier-healed-one = A energia que escapou cura { $points } de vida de **“{ $goal }”**.
barrier-healed-several = A energia que escapou cura { $points } de vida de outras barreiras.
barrier-goal-reached = { $count ->
        [1] Meta batida: { $goals }!
       *[other] Metas batidas: { $goals }!
    }
barrier-reached-goal = **“{ $goal }”**
barrier-many-goals-reached = **{ $count } metas batidas!**
barrier-next-goal = A próxima é **“{ $goal }”**.
barrier-citadel-appears = A Cidadela se ergue: quem causar mais dano fica com a coroa.
barrier-citadel-fell = { $times ->
        [1] A Cidadela cai e se ergue mais forte!
       *[other] A Cidadela cai { $times } vezes e se ergue mais forte!
    }
barrier-crowned = { $player } fica com a coroa!

## Other payments

barrier-thanks = { $player } { $deed }. Valeu!
barrier-tip-held = O golpe sai assim que você digitar { $classes }
barrier-already-down = A barreira de “{ $goal }” já caiu.{ $price ->
        [none] {""}
       *[some] {" "}Mande { $price } para erguê-la de novo.
    }
barrier-revived = { $count ->
        [1] { $player } revive a barreira de { $goals }!
       *[other] { $player } revive as barreiras de { $goals }!
    }
barrier-revived-goal = “{ $goal }”
barrier-boosted = { $player } ganha um bônus: dano ×{ $multiplier } por { $time }!
barrier-boosted-too = { $player } também ganha um bônus: dano ×{ $multiplier } nos próximos { $cover }, por { $time }!
barrier-boost-given = { $player } dá um bônus para { $receiver }: dano ×{ $multiplier } por { $time }!
barrier-boost-shared = { $player } também ganha um bônus!

## The overlay's feed

barrier-feed-hit = { $player } acerta { $goal }
barrier-feed-crit = { $player } detona { $goal }
barrier-feed-felled = { $player } quebra { $goal }
barrier-feed-revived = { $player } revive { $goal }
barrier-feed-boosted = { $player } ganha bônus
barrier-feed-tiny = { $players } { $many ->
        [yes] ajudam
       *[no] ajuda
    }
barrier-feed-class = { $player } joga de { $class }
barrier-figure-level = Nível { $level }
barrier-figure-boost = ×{ $multiplier }
barrier-figure-damage = −{ $damage }
barrier-figure-goal = Meta

## An attack in short

barrier-recap = { $player } { $blows }
barrier-recap-hit = acerta **“{ $goal }”**
barrier-recap-felled = quebra **“{ $goal }”**
barrier-recap-citadel = { $falls ->
        [0] acerta **a Cidadela**
        [1] derruba **a Cidadela**
       *[other] derruba **a Cidadela** { $falls } vezes
    }

## What a tip that is entered by hand is likely to do

barrier-foresee-attack = É um ataque em “{ $goal }”.
barrier-foresee-boost = Compra um bônus.
barrier-foresee-revive = Revive { $goals }.
barrier-foresee-too-late = Não acerta nada, porque “{ $goal }” já caiu.
barrier-foresee-class = Espera até uma classe ser escolhida.
barrier-foresee-goals = Deve quebrar { $goals }.
barrier-foresee-citadel = { $levels ->
        [1] Deve derrubar a Cidadela.
       *[other] Deve derrubar a Cidadela { $levels } vezes.
    }
barrier-foresee-damage = Deve causar uns { $damage } de dano contra { $goal }.
