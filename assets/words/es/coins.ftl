### The wallet, and coins for turning up.

## Help

about-coins = Muestra tus { -coins } o el saldo de otra persona.
    .user = De quién
typed-coins = monedas, monedas ver
    .user = usuario
about-coins-add = Da { -coins } a alguien.
    .nick = Quién recibe
    .amount = Qué cantidad
    .reason = Para el registro de auditoría
typed-coins-add = monedas sumar, monedas dar
    .nick = usuario
    .amount = cantidad
    .reason = motivo
about-coins-remove = Quita { -coins } a alguien, como mucho hasta cero.
    .nick = A quién
    .amount = Qué cantidad
    .reason = Para el registro de auditoría
typed-coins-remove = monedas restar, monedas quitar
    .nick = usuario
    .amount = cantidad
    .reason = motivo

## In chat. $figure is $coins with its thousands marked, and $amount is a coins-amount.

coins-amount = { $figure } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
coins-held = { $player } tiene **{ $amount }**
coins-streak = { $shows } directos seguidos
coins-next-show = Saluda en el próximo directo y gana { $amount }
coins-added = { $player } recibe { $amount } y ahora tiene { $total }.
coins-removed = { $player } pierde { $amount } y ahora tiene { $total }.

## On the viewer's page

coins-page-streak = { $shows ->
        [0] Empieza una racha
        [one] 1 directo por ahora
       *[other] { $shows } directos seguidos
    }
coins-page-streak-note = { -Coins } por asistir
coins-page-pay = +{ $coins }
