### The lines of `../en/duel.ftl`, which has the notes on them.

## Challenges

duel-challenged = { $challenger } fordert { $target } zum Duell heraus! Schreib innerhalb von { $time } { $accept } oder { $refuse }.
duel-accepted = { $target } nimmt die Herausforderung von { $challenger } an!
duel-refused = { $target } lehnt die Herausforderung von { $challenger } ab.
duel-withdrawn = { $challenger } zieht die Herausforderung an { $target } zurück.
duel-lapsed = Die Herausforderung von { $challenger } an { $target } ist verfallen.
duel-no-target = Sag, gegen wen du kämpfen willst.
duel-already-challenging = Du hast schon jemanden herausgefordert. { $withdraw } nimmt das zurück.
duel-already-fighting = Du bist schon im Duell. Kämpf zu Ende oder schreib { $surrender }.
duel-target-is-self = Du kannst dich nicht selbst herausfordern. Nenn jemand anderen.
duel-target-is-barred = Diese Person kann nicht herausgefordert werden.
duel-target-is-fighting = { $target } ist im Duell. Versuch es danach wieder.
duel-target-is-swamped = Auf { $target } warten zu viele Herausforderungen. Versuch es später wieder.
duel-challenge-is-off-air = Diese Herausforderung kam abseits des Streams, von hier aus könntest du ihr nicht folgen.
duel-not-challenged = Niemand hat dich herausgefordert. Schreib { $challenge } für ein Duell.
duel-not-challenged-by-them = Diese Person hat dich nicht herausgefordert. Ohne Namen antwortest du auf die neueste Herausforderung.

## Choosing gear

duel-rematch = Schreib { $ready } für deine letzte Ausrüstung oder { $equipment }, um sie zu ändern.
duel-next-equip = Schreib { $equip }, dann { $ready }. { $equipment } zeigt, was du hast.
duel-next-ready = Schreib { $ready }, um zu kämpfen.
duel-gear-locked = { $item } gibt es ab Stufe { $needed }. Du hast Stufe { $level }.
duel-gear-missing = Du brauchst eine Waffe und eine Rüstung.
duel-gear-unknown = Wähl aus deiner Ausrüstung. Waffe: { $weapons }. Rüstung: { $armours }. Klasse: { $classes }.
duel-gear-unknown-in-slot = { $slot ->
       *[weapon] Wähl deine Waffe: { $choices }.
        [armour] Wähl deine Rüstung: { $choices }.
        [class] Wähl deine Klasse: { $choices }.
    }
duel-fighter-ready = { $fighter } ist bereit und wartet auf { $opponent }.

## The list of gear

duel-list-weapons = { $fighter }, deine Waffen: { $weapons }
duel-list-armours = Rüstungen: { $armours }
duel-list-classes = Klassen: { $classes }
duel-list-weapon = **{ $word }** ({ $least }–{ $most } zu { $accuracy } %{ $magic ->
        [0] {""}
       *[other] , +{ $magic } Magie
    }, Gewicht { $weight })
duel-list-armour = **{ $word }** ({ $least }–{ $most }{ $magic ->
        [0] {""}
       *[other] , +{ $magic } Magie
    }, Gewicht { $weight })
duel-list-class = **{ $word }** ({ $health } Leben{ $ability ->
        [none] {""}
       *[some] , { $ability }
    })
duel-list-how = Schreib { $weapon }, { $armour }.
duel-list-more = Mehr Ausrüstung ab Stufe { $level }.

## A fighter's status

duel-sheet = { $fighter }: { $sheet }
duel-sheet-weapon = { $weapon } (Angriff { $least }–{ $most })
duel-sheet-no-weapon = keine Waffe
duel-sheet-armour = { $armour } (Abwehr { $least }–{ $most })
duel-sheet-no-armour = keine Rüstung
duel-sheet-full-health = Leben { $full }
duel-sheet-health = Leben { $health }/{ $full }
duel-sheet-blow = { $magic ->
        [yes] Magie
       *[no] Angriff
    } { $least }–{ $most } ({ $accuracy } %)
duel-sheet-defence = Abwehr { $least }–{ $most }
duel-sheet-speed = Tempo { $speed }
duel-sheet-focused = Fokus: +{ $percent } % Schaden in dieser Runde
duel-sheet-ability = **{ $ability }**: { $effects }
duel-effect-damage = { $percent } % { $magic ->
        [yes] Magie
       *[no] Angriff
    }
duel-effect-never-misses = trifft immer
duel-effect-pierces = ignoriert Rüstung
duel-effect-guards = schützt zugleich
duel-effect-heals = heilt { $percent } % davon
duel-career = { $class } Stufe { $level }, { $experience }{ $needed ->
        [none] {""}
       *[some] /{ $needed }
    } EP, { $wins } gewonnen, { $losses } verloren.

## Combat

duel-combat-began = Kämpft! { $challenger } gegen { $target }. Runde 1: { $moves }.
duel-introduction = { $fighter } ({ $class }, { $weapon }, { $armour })
duel-advice-magic = Magie trifft hart, aber oft daneben.
duel-advice-defence = Abwehr stärkt den nächsten Schlag um { $percent } %.
duel-move-chosen = { $fighter } hat gewählt. Du bist dran, { $opponent }.
duel-move-is-secret = Dein Zug steht und bleibt geheim, bis die Runde gespielt wird.
duel-ability-none = Deine Klasse hat noch kein Talent. Wähl einen anderen Zug.
duel-ability-spent = Du hast dein Talent in diesem Duell schon genutzt. Wähl einen anderen Zug.
duel-ability-not-yours = Das Talent hast du nicht. Ohne Namen nutzt du dein eigenes.
duel-round = Runde { $round }: { $deeds }
duel-defended = { $fighter } geht in Deckung.
duel-struck = { $fighter } { $action ->
       *[attack] attackiert
        [magic] zaubert
        [ability] nutzt **{ $ability }**
    }{ $focused ->
        [yes] {" "}mit Fokus
       *[no] {""}
    } { $landing ->
       *[hit] und trifft für **{ $damage }**
        [guarded] und trifft für **{ $damage }** durch die Deckung
        [blocked] und wird geblockt
        [missed] und verfehlt
    }{ $healed ->
        [0] {""}
       *[other] , was { $healed } Leben bringt
    }.
duel-standing = { $fighter } { $health }/{ $full }{ $focused ->
        [yes] , mit Fokus
       *[no] {""}
    }

## Endings

duel-surrendered = { $loser } gibt auf.
duel-out-of-time = { $loser } lässt die Zeit verstreichen und gibt auf.
duel-both-out-of-time = { $challenger } und { $target } lassen beide die Zeit verstreichen.
duel-last-round = Das war die letzte Runde.
duel-won = { $winner } besiegt { $loser }!
duel-drawn = Niemand gewinnt.
duel-called-off = Das Duell zwischen { $challenger } und { $target } ist abgesagt. Niemand gewinnt oder verliert.
duel-reward-no-blow = Kein Treffer, keine Belohnung
duel-reward-experience = +{ $experience } EP
duel-reward-experience-capped = Tageslimit für EP erreicht
duel-reward-points = +{ $points } { $points ->
        [one] { -point }
       *[other] { -points }
    }
duel-reward-coins = +{ $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
duel-reward-points-capped = Tageslimit für { -points } erreicht
duel-reward-level = { $class } Stufe { $level }!{ $unlocked ->
        [none] {""}
       *[some] {" "}Freigeschaltet: { $unlocked }
    }

## For someone whose command does not fit where they stand

duel-now-idle = Du bist in keinem Duell. Schreib { $challenge }, um eins zu beginnen.
duel-now-challenging = Deine Herausforderung wartet auf Antwort. { $withdraw } nimmt sie zurück.
duel-now-challenged = Du wurdest herausgefordert. Schreib { $accept } oder { $refuse }.
duel-now-choosing = Der Kampf hat noch nicht begonnen.
duel-now-ready = Du bist bereit. Der Kampf beginnt, sobald dein Gegenüber es auch ist.
duel-now-in-combat = Du bist im Kampf. Schreib { $moves }.
duel-now-locked-in = Dein Zug steht. Die Runde wird gespielt, sobald beide gewählt haben.
duel-how-to-leave = Um dein Duell zu verlassen, schreib { $command }.

## What stands in a command for the part that the viewer fills in

duel-placeholder-name = NAME
duel-placeholder-id = ID

## Buttons

duel-button-accept = Annehmen
duel-button-refuse = Ablehnen
duel-button-withdraw = Zurückziehen
duel-button-ready = Bereit
duel-button-equipment = Ausrüstung
duel-button-status = Status
duel-button-surrender = Aufgeben
duel-button-attack = Angriff
duel-button-defend = Abwehr
duel-button-magic = Magie
duel-button-ability = Talent
duel-menu = { $slot ->
       *[weapon] Wähl deine Waffe
        [armour] Wähl deine Rüstung
        [class] Wähl deine Klasse
    }

## The overlay

duel-hint = Schreib { $challenge } für ein Duell
duel-prompt-ready = dann{ $ready }
duel-feed-won = { $winner } besiegt { $loser }
duel-feed-drawn = Remis: { $challenger } und { $target }
duel-feed-points = +{ $points }

## Help

about-challenge = Fordert jemanden zum Duell.
    .target = Gegen wen
about-duel-accept = Nimmt eine Forderung an.
    .challenger = Von wem, falls du mehrere hast
about-duel-refuse = Lehnt eine Forderung ab.
    .challenger = Von wem, falls du mehrere hast
about-duel-withdraw = Zieht deine eigene Forderung zurück.
about-equipment = Zeigt die Waffen, Rüstungen und Klassen für deine Duelle.
about-equip = Wählt eine Waffe, eine Rüstung oder eine Klasse für dein Duell.
    .gear = Zum Beispiel: waffe dolch, rüstung platte, klasse magier
about-ready = Sagt, dass deine Ausrüstung steht. Sind beide so weit, beginnt der Kampf.
about-attack = Schlägt mit deiner Waffe zu.
about-defend = Hebt deine Deckung und stärkt deinen nächsten Schlag.
about-magic = Wirkt einen Zauber, der hart trifft und oft danebengeht.
about-ability = Nutzt das Talent deiner Klasse, einmal pro Duell.
    .name = Welches, falls nicht dein neuestes
about-status = Zeigt dein Leben, deine Werte und deine Ausrüstung im Duell.
about-surrender = Gibt dein Duell auf, ohne dass es dich etwas kostet.
