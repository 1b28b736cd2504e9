### The wallet, and coins for turning up.

## Help

about-coins = Mostra seu saldo de { -coins } ou o de outra pessoa.
    .user = De quem
typed-coins = moedas, moedas ver
    .user = usuário
about-coins-add = Dá { -coins } a alguém.
    .nick = Quem recebe
    .amount = Qual quantidade
    .reason = Para o registro de auditoria
typed-coins-add = moedas somar, moedas dar
    .nick = usuário
    .amount = quantidade
    .reason = motivo
about-coins-remove = Tira { -coins } de alguém, no máximo até zero.
    .nick = De quem
    .amount = Qual quantidade
    .reason = Para o registro de auditoria
typed-coins-remove = moedas tirar, moedas remover
    .nick = usuário
    .amount = quantidade
    .reason = motivo

## In chat. $figure is $coins with its thousands marked, and $amount is a coins-amount.

coins-amount = { $figure } { $coins ->
        [1] { -coin }
       *[other] { -coins }
    }
coins-held = { $player } tem **{ $amount }**
coins-streak = { $shows } lives seguidas
coins-next-show = Dê um oi na próxima live e ganhe { $amount }
coins-added = { $player } recebe { $amount } e agora tem { $total }.
coins-removed = { $player } perde { $amount } e agora tem { $total }.

## On the viewer's page

coins-page-streak = { $shows ->
        [0] Comece uma sequência
        [1] 1 live até agora
       *[other] { $shows } lives seguidas
    }
coins-page-streak-note = { -Coins } por aparecer
coins-page-pay = +{ $coins }
