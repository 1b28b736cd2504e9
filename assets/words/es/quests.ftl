### Daily quests.

about-quests = Muestra tus misiones de hoy.
typed-quests = misiones

## The quests. $count is always more than one.

quests-runs = Vuelve con botín de { $count } expediciones
quests-finds = Haz { $count } hallazgos
quests-sales = Vende botín por { $count } { -coins }
quests-throws = Lanza comida { $count } veces
quests-meals = Sirve { $count } comidas
quests-potions = Reparte { $count } pociones
quests-dooms = Invoca { $count } maldiciones
quests-rescues = Intenta { $count } rescates
quests-siege = Haz la jugada indicada en un asedio
quests-siege-won = Ayuda a ganar un asedio
quests-duel = Pelea en un duelo
quests-duel-won = Gana un duelo

## In chat and on the overlay

quests-heading = Misiones de hoy para { $player }, a { $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    } cada una
quests-entry = { $quest } ({ $done }/{ $needed })
quests-entry-done = ✓ { $quest }
quests-none = Hoy no hay misiones para ti.
quests-done = { $player } completa una misión: { $quest }. **+{ $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }**
quests-feed-done = { $player } cumple una misión
quests-pay = +{ $coins }
quests-hint = { $command } muestra las misiones de hoy, a { $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    } cada una

## On the viewer's page

quests-page-title = Misiones diarias
quests-page-note = Cambian cada día
quests-page-progress = { $done } de { $needed }
quests-page-done = Hecha
