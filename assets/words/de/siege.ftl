### Sieges and the catapult. See the English catalogue for notes.

## Help

about-siege = Startet eine Belagerung.
    .monster = Welches Monster angreift
typed-siege = belagerung, belagerung starten
    .monster = monster
about-siege-attack = Greift das Monster an. Zählt doppelt, wenn die Welle es verlangt.
typed-siege-attack = belagerung angriff, angriff, angreifen
about-siege-defend = Verteidigt die Burg. Zählt doppelt, wenn die Welle es verlangt.
typed-siege-defend = belagerung abwehr, abwehr, verteidigen
about-siege-magic = Wirkt einen Zauber. Zählt doppelt, wenn die Welle es verlangt.
typed-siege-magic = belagerung magie, magie, zauber
about-load = Lädt das Katapult mit deiner Beute. Die nächsten Tips feuern es ab.
    .item = Was du lädst
    .amount = Wie viele
    .all = So viele, wie hineinpassen
typed-load = beladen, katapult
    .item = gegenstand
    .amount = anzahl
    .all = alle
keyword-troll = troll
keyword-dragon = drache
keyword-slime = schleim

## Monsters

siege-monster-name = { $monster ->
        [dragon] Glutschwinge
        [slime] König Glibber
       *[troll] Moosbuckel
    }
siege-arrives = { $monster ->
        [troll] **{ $name }** stampft auf die Burg zu!
        [dragon] **{ $name }** stürzt sich auf die Burg!
        [slime] **{ $name }** wabbelt auf die Burg zu!
       *[other] **{ $name }** greift die Burg an!
    }
siege-call = { $monster ->
        [troll] { $shown ->
                [defend] Der Troll hebt einen Fels
                [magic] Der Troll wird zu Stein
               *[attack] Der Troll ist ungedeckt
            }
        [dragon] { $shown ->
                [defend] Der Drache holt Luft
                [magic] Der Drache schirmt sich ab
               *[attack] Der Drache fliegt tief
            }
        [slime] { $shown ->
                [defend] Der Schleim holt aus
                [magic] Der Schleim wird hart
               *[attack] Der Schleim zeigt den Kern
            }
       *[other] { $shown ->
                [defend] Gleich kommt der Schlag
                [magic] Ein Bannschild steht
               *[attack] Die Deckung ist offen
            }
    }: { $command }
siege-falls = { $monster ->
        [troll] **{ $name }** plumpst zu Boden!
        [dragon] **{ $name }** geht die Puste aus!
        [slime] **{ $name }** ist nur noch Pfütze!
       *[other] **{ $name }** ist besiegt!
    }
siege-leaves = { $monster ->
        [troll] **{ $name }** trottet lachend davon.
        [dragon] **{ $name }** fliegt mit dem Gold davon.
        [slime] **{ $name }** rülpst und glitscht davon.
       *[other] **{ $name }** entkommt.
    }

## In chat

siege-began-allies = Der Raid von { $raider } kämpft an unserer Seite.
siege-how-to-fight = Jede Chatnachricht ist ein Treffer. Der Zug im Bild zählt doppelt: { $moves }.
siege-won = **Die Burg hält!** { $name } fällt gegen { $fighters ->
        [one] eine einzige Person
       *[other] { $fighters } Leute
    }.
siege-lost = **Das Tor fällt!** { $name } entkommt mit { $percent } % Leben.
siege-reward = **{ $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }** für alle mit einem Zug.
siege-won-catapult = Das Katapult ist geladen: Der nächste Tip feuert es ab.
siege-called-off = Die Belagerung ist abgeblasen, und { $name } zieht heim.
siege-you-strike = Du triffst für **{ $damage }**.
siege-news = { $heading }, noch { $percent } %. { $call }
siege-over = Die Belagerung ist vorbei.
siege-none = Gerade greift kein Monster an.
siege-already-on = Es läuft schon eine Belagerung.
siege-needs-show = Eine Belagerung geht nur während eines Streams.
siege-switched-off = Belagerungen sind ausgeschaltet.
siege-monster-off = Dieses Monster ist ausgeschaltet.
siege-move = { $shown ->
        [defend] Abwehr
        [magic] Magie
       *[attack] Angriff
    }

## On the overlay

siege-heading-warning = Zu den Waffen!
siege-heading-wave = Welle { $wave } von { $waves }
siege-heading-last = Letzte Chance
siege-heading-won = Die Burg hält
siege-heading-lost = Das Tor fällt
siege-hint-join = **Schreib was** und mach mit
siege-hint-strike = **Schreib was** und schlag zu
siege-keep = Die Burg
siege-allies = Raid **×{ $viewers }**
siege-more = +{ $count } weitere
siege-answered = { $shown ->
        [defend] Geblockt!
        [magic] Bann gebrochen!
       *[attack] Volltreffer!
    }
siege-missed = Treffer an der Burg!
siege-percent = { $percent } %

## The catapult

catapult-loaded = { $player } lädt { $item } ×{ $amount }. { $percent ->
        [100] Das Katapult ist **voll**: Der nächste Tip feuert es ab.
       *[other] Das Katapult ist zu **{ $percent } %** voll.
    }
catapult-feed-loaded = { $player } lädt das Katapult
catapult-fired = { $player } feuert das Katapult ab, geladen von { $loaders }: **{ $damage }** Schaden extra!
catapult-fired-by = { $player } feuert!
catapult-loaded-by = Geladen von **{ $loaders }**
catapult-players = { $count } { $count ->
        [one] Person
       *[other] Leuten
    }
catapult-others = { $count ->
        [one] einer weiteren Person
       *[other] { $count } weiteren
    }
catapult-prompt = Ein Tip feuert es ab
catapult-figure-full = Voll
catapult-status-empty = Ein Sieg oder deine Beute lädt es
catapult-status-spent = Es ruht bis zum nächsten Stream
catapult-hint = { $command } lädt das Katapult, ein Tip feuert es ab
catapult-off = Hier gibt es kein Katapult zum Laden.
catapult-full = Das Katapult ist voll, behalte also deine Beute. Der nächste Tip feuert es ab.
catapult-spent = Das Katapult hat für diesen Stream ausgedient, behalte also deine Beute.
catapult-not-held = { $item } hast du nicht.
catapult-too-few = Du hast nur { $item } ×{ $held }.
catapult-too-precious = { $item } ist mehr wert als eine ganze Ladung und bleibt darum bei dir.
catapult-worthless = { $item } lässt sich nicht verkaufen und darum auch nicht laden.

## On the viewer's page

siege-page-join = Mitmachen
siege-page-double = Zählt doppelt
siege-page-struck = Erledigt
catapult-page-title = Das Katapult
catapult-page-load = Laden
catapult-page-no-loot = Keine Beute
catapult-page-spent = Ruht
