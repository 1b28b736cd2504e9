### Daily quests.

about-quests = Zeigt deine Aufträge für heute.
typed-quests = aufträge

## The quests. $count is always more than one.

quests-runs = Bring von { $count } Touren Beute heim
quests-finds = Sammle { $count } Funde
quests-sales = Verkaufe Beute für { $count } { -coins }
quests-throws = Wirf { $count }-mal mit Essen
quests-meals = Serviere { $count } Mahlzeiten
quests-potions = Verteile { $count } Tränke
quests-dooms = Beschwöre { $count }-mal Unheil herauf
quests-rescues = Wage { $count } Rettungen
quests-siege = Mach bei einer Belagerung den angezeigten Zug
quests-siege-won = Hilf, eine Belagerung abzuwehren
quests-duel = Bestreite ein Duell
quests-duel-won = Gewinne ein Duell

## In chat and on the overlay

quests-heading = Heutige Aufträge für { $player }, je { $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
quests-entry = { $quest } ({ $done }/{ $needed })
quests-entry-done = ✓ { $quest }
quests-none = Heute gibt es keine Aufträge für dich.
quests-done = { $player } erledigt einen Auftrag: { $quest }. **+{ $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }**
quests-feed-done = { $player } erledigt einen Auftrag
quests-pay = +{ $coins }
quests-hint = { $command } zeigt die heutigen Aufträge für je { $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }

## On the viewer's page

quests-page-title = Tägliche Aufträge
quests-page-note = Jeden Tag neue
quests-page-progress = { $done } von { $needed }
quests-page-done = Erledigt
