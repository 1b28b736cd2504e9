### Gathering on the viewer's page.

gathering-page-prompt = No celular: { $page }
gathering-page-has-no-queue = Não há fila em { $address }
gathering-page-gather = Coletar
gathering-page-energy = Energia { $energy }/{ $full }
gathering-page-go = Ir
gathering-page-needs = Requer { $needs }
gathering-page-queued = Você está na fila do chat. Saia para coletar aqui agora.
gathering-page-skills = Habilidades
gathering-page-level = Nível { $level }
gathering-page-xp = { $next ->
        [none] { $xp } XP
       *[some] { $xp } de { $next } XP
    }

gathering-page-leave = Voltar com o que você achou?
gathering-page-haul = Achados
gathering-page-amount = ×{ $amount }
gathering-page-empty = Nada
gathering-page-left = Esquerda
gathering-page-right = Direita
gathering-page-over = Fim da expedição
gathering-page-done = Pronto
gathering-page-again = De novo

gathering-page-bag = Sua mochila
gathering-page-bag-empty = Colete para enchê-la
gathering-page-bag-note = Toque para vender
gathering-page-sell-one = Vender um
gathering-page-sell-these = Vender tudo ({ $amount })
gathering-page-sell-all = Vender os achados
gathering-page-sell-all-detail = As ferramentas ficam
gathering-page-sell-all-question = Vender todos os achados por { $price }?
gathering-page-trade = Trocar
gathering-page-trade-detail = Com outra pessoa, no chat
gathering-page-how = Como
gathering-page-shop = Loja
gathering-page-tool = { $activity } de grau { $tier }, bônus +{ $bonus }
gathering-page-need = { $coins ->
        [1] Falta
       *[other] Faltam
    } { $coins }
gathering-page-owned = Já é seu
gathering-page-buy-question = Comprar { $item } por { $price }?
