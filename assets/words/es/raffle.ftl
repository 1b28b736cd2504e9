### Raffles. $prize is the streamer's own text, and may be empty.

## Help

about-raffle = Te apunta gratis al sorteo.
typed-raffle = sorteo, sorteo entrar
about-raffle-open = Abre un sorteo.
    .prize = Qué se sortea
typed-raffle-open = sorteo abrir
    .prize = premio
about-raffle-admit = Deja entrar en este sorteo a quienes acaban de llegar.
typed-raffle-admit = sorteo admitir
about-raffle-draw = Sortea el premio, o lo vuelve a sortear.
typed-raffle-draw = sorteo sortear
about-raffle-close = Cierra el sorteo, se haya sorteado o no.
typed-raffle-close = sorteo cerrar

## Refusals

raffle-off = Los sorteos están desactivados.
raffle-none = No hay ningún sorteo en marcha.
raffle-too-late = El sorteo ya no admite participantes.
raffle-entered-already = Ya participas. Cada persona tiene un solo boleto.
raffle-excluded = No puedes participar en los sorteos de aquí.
raffle-too-new = Los sorteos son para quienes han escrito aquí en { $days } días distintos. ¡Hasta la próxima!
raffle-prize-too-long = El premio puede tener como mucho { $most } caracteres.
raffle-already-on = Ya hay un sorteo. Antes, escribe { $draw } o { $close }.
raffle-being-drawn = El sorteo ya se está celebrando.
raffle-nobody = { $again ->
        [yes] No quedan más boletos.
       *[no] Todavía no participa nadie.
    }

## In chat

raffle-opened = { $prize ->
        [none] ¡Sorteo abierto!
       *[some] ¡Sorteo abierto! Premio: **{ $prize }**.
    } Escribe { $command } para participar gratis.
raffle-opened-to-all = ¡Quienes acaban de llegar también participan! Escribe { $command } si aún no lo hiciste.
raffle-enter = Participar gratis
raffle-entered = { $player } entra en el sorteo. ¡Suerte!
raffle-drawing = Sorteando entre { $entrants } { $entrants ->
        [one] boleto
       *[other] boletos
    }…
raffle-won = { $prize ->
        [none] ¡{ $winner } gana el sorteo!
       *[some] ¡{ $winner } gana **{ $prize }**!
    }
raffle-called-off = Se ha cancelado el sorteo.
raffle-closed = El sorteo está cerrado.

## On the overlay's card and the viewer's page, which have little room

raffle-title = Sorteo
raffle-title-winner = ¡Y gana…!
raffle-no-prize = Una sorpresa
raffle-card-enter = Escribe { $command }, es gratis
raffle-page-drawing = Sorteando…
raffle-page-entrants = { $entrants } { $entrants ->
        [one] boleto
       *[other] boletos
    }
raffle-page-entered = Ya participas
raffle-page-winner = Gana { $winner }
raffle-sample-prize = Un póster firmado
