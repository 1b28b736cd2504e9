### The lines of `../en/barrier.ftl`, which has the notes on them.

## Help

about-class = Zeigt die Klassen oder wählt deine für alle Spiele.
    .class = Die Klasse, die du spielst
about-barriers = Zeigt jedes Ziel, wie viel etwa noch fehlt und was ein Angriff kostet.
about-aim = Lenkt deine Zahlungen auf ein Ziel, bis es fällt.
    .goal = Name oder Nummer des Ziels

## How to play

barrier-welcome = Willkommen zur Barrierenschlacht! { $how_to_play }
barrier-how-to-play = Schreib { $classes } und knack Barrieren mit Tips
barrier-how-to-aim = Schreib { $command }, und deine Tips treffen **{ $goal }**
barrier-citadel-hint = Wer der Zitadelle am meisten schadet, trägt die **Krone**
barrier-boost-offer = Für **{ $prices }** gibt es { $time } lang Schaden ×{ $multiplier }, auf Tips bis { $covers }
barrier-last-call = Noch offen: { $goals }.
barrier-left-for = etwa { $left } für **{ $goal }**
barrier-citadel = die Zitadelle

## The list of goals

barrier-list-standing = { $number }. **{ $goal }**: { $health }/{ $full_health }, noch etwa { $left }, { $price } pro Angriff
barrier-list-fallen = { $number }. **{ $goal }**: Ziel erreicht{ $price ->
        [none] {""}
       *[some] , { $price } für den Neubau
    }
barrier-list-citadel = **Die Zitadelle**, Stufe { $level }: noch etwa { $left }{ $holder ->
        [none] {""}
       *[some] , und { $holder } trägt die Krone
    }
barrier-aimed = { $player } zielt auf **„{ $goal }“**. Dort fehlen noch etwa { $left }.
barrier-aimed-to-revive = { $player } zielt auf **„{ $goal }“**, schon gefallen. Für genau { $price } steht die Barriere wieder.
barrier-aim-down = „{ $goal }“ ist schon erreicht.
barrier-no-goals = Gerade gibt es keine Ziele.

## Classes

barrier-classes = Wähl eine Klasse: { $classes }
barrier-classes-with-current = { $player } spielt { $class }. Klassen: { $classes }
barrier-class-entry = { $command } { $traits }
barrier-class-damage = { $least }–{ $most } Schaden
barrier-class-crit = { $percent } % kritisch ×{ $multiplier }
barrier-class-heal = heilt zu { $percent } % eine andere Barriere
barrier-class-share = teilt zu { $percent } % einen Boost
barrier-no-such-class = Die Klasse gibt es nicht.
barrier-class-locked = Du spielst { $class }, und einmal gewählt bleibt die Klasse.
barrier-class-chosen = { $player } spielt jetzt **{ $class }**. Ein Tip greift eine Barriere an!
barrier-class-chosen-elsewhere = { $player } spielt jetzt **{ $class }**, in jedem Spiel mit dieser Klasse.
barrier-pick-a-class = Wähl deine eigene Klasse mit { $classes }

## Attacks

barrier-hit = { $critical ->
        [yes] { $class } { $player } { $attack } und landet einen kritischen Treffer mit { $damage } Schaden auf die Barriere um **„{ $goal }“**!
       *[no] { $class } { $player } { $attack } und macht { $damage } Schaden an der Barriere um **„{ $goal }“**!
    }
barrier-volley = { $attacks ->
        [0] { $class } { $player } { $deed } und macht { $damages }
        [1] { $class } { $player } { $deed }, { $attack } und macht { $damages }
       *[other] { $class } { $player } { $deed }, { $attack }, gleich { $attacks }-mal, und macht { $damages }
    }{ $crits ->
        [0] !
        [one] , mit { $crits } kritischen Treffer!
       *[other] , mit { $crits } kritischen Treffern!
    }
barrier-volley-damage = { $damage } Schaden gegen { $target }
barrier-volley-total = { $damage } Schaden
barrier-target-goal = die Barriere um **„{ $goal }“**
barrier-target-citadel = **die Zitadelle**
barrier-chip = { $class } { $player } { $deed } und kratzt { $target } an!
barrier-tiny = { $players } { $many ->
        [yes] legen
       *[no] legt
    } { $total } drauf{ $damage ->
        [0] !
       *[other] , für { $damage } Schaden!
    }
barrier-tiny-others = andere
barrier-prize-earned = Dafür gibt es { $prize }!
barrier-healed-one = Verirrte Energie heilt **„{ $goal }“** um { $points }.
barrier-healed-several = Verirrte Energie heilt andere Barrieren um { $points }.
barrier-goal-reached = { $count ->
        [one] Ziel erreicht: { $goals }!
       *[other] Ziele erreicht: { $goals }!
    }
barrier-reached-goal = **„{ $goal }“**
barrier-many-goals-reached = **{ $count } Ziele erreicht!**
barrier-next-goal = Als Nächstes: **„{ $goal }“**.
barrier-citadel-appears = Die Zitadelle erhebt sich: Wer ihr am meisten schadet, trägt die Krone.
barrier-citadel-fell = { $times ->
        [1] Die Zitadelle fällt und erhebt sich stärker!
       *[other] Die Zitadelle fällt { $times }-mal und erhebt sich stärker!
    }
barrier-crowned = { $player } trägt die Krone!

## Other payments

barrier-thanks = { $player } { $deed }. Danke!
barrier-tip-held = Der Schlag folgt, sobald du wählst: { $classes }
barrier-already-down = Die Barriere um „{ $goal }“ ist schon gefallen.{ $price ->
        [none] {""}
       *[some] {" "}Für { $price } steht sie wieder.
    }
barrier-revived = { $count ->
        [one] { $player } baut die Barriere um { $goals } wieder auf!
       *[other] { $player } baut die Barrieren um { $goals } wieder auf!
    }
barrier-revived-goal = „{ $goal }“
barrier-boosted = { $player } hat einen Boost: { $time } lang Schaden ×{ $multiplier }!
barrier-boosted-too = Auch { $player } hat einen Boost: { $time } lang Schaden ×{ $multiplier } auf die nächsten { $cover }!
barrier-boost-given = { $player } schenkt { $receiver } einen Boost: { $time } lang Schaden ×{ $multiplier }!
barrier-boost-shared = Auch { $player } bekommt einen Boost!

## The overlay's feed

barrier-feed-hit = { $player } trifft { $goal }
barrier-feed-crit = { $player } erschüttert { $goal }
barrier-feed-felled = { $player } knackt { $goal }
barrier-feed-revived = { $player } erneuert { $goal }
barrier-feed-boosted = { $player } boostet
barrier-feed-tiny = { $players } { $many ->
        [yes] helfen mit
       *[no] hilft mit
    }
barrier-feed-class = { $player } spielt { $class }
barrier-figure-level = Stufe { $level }
barrier-figure-boost = ×{ $multiplier }
barrier-figure-damage = −{ $damage }
barrier-figure-goal = Ziel

## An attack in short

barrier-recap = { $player } { $blows }
barrier-recap-hit = trifft **„{ $goal }“**
barrier-recap-felled = knackt **„{ $goal }“**
barrier-recap-citadel = { $falls ->
        [0] trifft **die Zitadelle**
        [1] stürzt **die Zitadelle**
       *[other] stürzt **die Zitadelle** { $falls }-mal
    }

## What a tip that is entered by hand is likely to do

barrier-foresee-attack = Das ist ein Angriff auf „{ $goal }“.
barrier-foresee-boost = Das kauft einen Boost.
barrier-foresee-revive = Das baut { $goals } wieder auf.
barrier-foresee-too-late = Das trifft nichts, denn „{ $goal }“ ist schon gefallen.
barrier-foresee-class = Das wartet, bis eine Klasse gewählt ist.
barrier-foresee-goals = Das dürfte { $goals } knacken.
barrier-foresee-citadel = { $levels ->
        [1] Das dürfte die Zitadelle stürzen.
       *[other] Das dürfte die Zitadelle { $levels }-mal stürzen.
    }
barrier-foresee-damage = Das dürfte etwa { $damage } Schaden gegen { $goal } machen.
