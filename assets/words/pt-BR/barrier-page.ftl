### The goals and classes on the viewer's page.

barrier-page-goals = Metas
barrier-page-how-to-aim = Suas gorjetas vão aonde você mira
barrier-page-aim = Mirar
barrier-page-aimed = Na mira
barrier-page-left = Faltam uns { $left }
barrier-page-reached = { $price ->
        [none] Meta batida
       *[some] Batida. Volta com { $price }
    }
barrier-page-citadel = Cidadela, nível { $level }
barrier-page-crown = { $player } está com a coroa
barrier-page-class = Sua classe
barrier-page-choose = Escolher
barrier-page-chosen = Escolhida
barrier-page-locked = Bloqueada
barrier-page-choose-for-good = Jogar como { $class }? Não dá para mudar depois.
