### Gathering on the viewer's page.

gathering-page-prompt = Por teléfono: { $page }
gathering-page-has-no-queue = No hay cola en { $address }
gathering-page-gather = Recolectar
gathering-page-energy = Energía { $energy }/{ $full }
gathering-page-go = Ir
gathering-page-needs = Requiere { $needs }
gathering-page-queued = Estás en la cola del chat. Sal para recolectar aquí ya.
gathering-page-skills = Habilidades
gathering-page-level = Nivel { $level }
gathering-page-xp = { $next ->
        [none] { $xp } XP
       *[some] { $xp } de { $next } XP
    }

gathering-page-leave = ¿Volver con lo que encontraste?
gathering-page-haul = Botín
gathering-page-amount = ×{ $amount }
gathering-page-empty = Nada
gathering-page-left = Izquierda
gathering-page-right = Derecha
gathering-page-over = Fin de la expedición
gathering-page-done = Listo
gathering-page-again = Otra vez

gathering-page-bag = Tu bolsa
gathering-page-bag-empty = Recolecta para llenarla
gathering-page-bag-note = Toca para vender
gathering-page-sell-one = Vender uno
gathering-page-sell-these = Vender todo ({ $amount })
gathering-page-sell-all = Vender el botín
gathering-page-sell-all-detail = Conservas tus herramientas
gathering-page-sell-all-question = ¿Vender todo tu botín por { $price }?
gathering-page-trade = Intercambiar
gathering-page-trade-detail = Con alguien más, en el chat
gathering-page-how = Cómo
gathering-page-shop = Tienda
gathering-page-tool = { $activity } de grado { $tier }, bono +{ $bonus }
gathering-page-need = { $coins ->
        [1] Falta
       *[other] Faltan
    } { $coins }
gathering-page-owned = Lo tienes
gathering-page-buy-question = ¿Comprar { $item } por { $price }?
