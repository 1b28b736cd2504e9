### The goals and classes on the viewer's page.

barrier-page-goals = Metas
barrier-page-how-to-aim = Tus propinas van donde apuntas
barrier-page-aim = Apuntar
barrier-page-aimed = En la mira
barrier-page-left = Faltan unos { $left }
barrier-page-reached = { $price ->
        [none] Meta lograda
       *[some] Lograda. Revive con { $price }
    }
barrier-page-citadel = Ciudadela, nivel { $level }
barrier-page-crown = { $player } lleva la corona
barrier-page-class = Tu clase
barrier-page-choose = Elegir
barrier-page-chosen = Elegida
barrier-page-locked = Bloqueada
barrier-page-choose-for-good = ¿Jugar como { $class }? No podrás cambiarlo.
