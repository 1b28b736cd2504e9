### Daily quests.

about-quests = Mostra suas missões de hoje.
typed-quests = missões

## The quests. $count is always more than one.

quests-runs = Volte com itens de { $count } expedições
quests-finds = Consiga { $count } achados
quests-sales = Venda itens por { $count } { -coins }
quests-throws = Jogue comida { $count } vezes
quests-meals = Sirva { $count } refeições
quests-potions = Distribua { $count } poções
quests-dooms = Lance { $count } maldições
quests-rescues = Tente { $count } resgates
quests-siege = Faça a jogada indicada em um cerco
quests-siege-won = Ajude a vencer um cerco
quests-duel = Dispute um duelo
quests-duel-won = Vença um duelo

## In chat and on the overlay

quests-heading = Missões de hoje para { $player }, valendo { $coins } { $coins ->
        [1] { -coin }
       *[other] { -coins }
    } cada
quests-entry = { $quest } ({ $done }/{ $needed })
quests-entry-done = ✓ { $quest }
quests-none = Hoje não há missões para você.
quests-done = { $player } conclui uma missão: { $quest }. **+{ $coins } { $coins ->
        [1] { -coin }
       *[other] { -coins }
    }**
quests-feed-done = { $player } conclui uma missão
quests-pay = +{ $coins }
quests-hint = { $command } mostra as missões de hoje, valendo { $coins } { $coins ->
        [1] { -coin }
       *[other] { -coins }
    } cada

## On the viewer's page

quests-page-title = Missões diárias
quests-page-note = Mudam todo dia
quests-page-progress = { $done } de { $needed }
quests-page-done = Concluída
