### The goals and classes on the viewer's page.

barrier-page-goals = Ziele
barrier-page-how-to-aim = Deine Tips treffen dein Ziel
barrier-page-aim = Zielen
barrier-page-aimed = Im Visier
barrier-page-left = Noch etwa { $left }
barrier-page-reached = { $price ->
        [none] Ziel erreicht
       *[some] Erreicht. Mit { $price } zurück
    }
barrier-page-citadel = Zitadelle, Stufe { $level }
barrier-page-crown = { $player } trägt die Krone
barrier-page-class = Deine Klasse
barrier-page-choose = Wählen
barrier-page-chosen = Gewählt
barrier-page-locked = Gesperrt
barrier-page-choose-for-good = Als { $class } spielen? Das lässt sich nicht mehr ändern.
