### The lines of `../en/gathering.ftl`, which has the notes on them.

## Help

about-gather = Empieza una expedición, por defecto en tu mejor lugar.
    .activity = Qué hacer
    .location = Adónde ir
about-pick = Elige una casilla de tu expedición, de A1 a D4.
    .tile = Una columna y una fila, como B3
about-cast = Empieza el siguiente intento de una expedición de reflejos.
about-now = Reacciona a la señal en una expedición de reflejos.
about-left = Sigue un tirón a la izquierda.
about-right = Sigue un tirón a la derecha.
about-leave = Termina tu expedición con lo encontrado, o sale de la cola.
about-places = Muestra los lugares de una actividad, con sus requisitos y condiciones.
    .activity = Qué hacer
about-me = Muestra tus oficios, energía, herramientas y { -coins }.
about-bag = Muestra tus objetos y { -coins }.
    .page = Qué página de una lista larga
about-sell = Vende un objeto por { -coins }, o todo tu botín.
    .item = Qué vender
    .amount = Qué cantidad
    .all = Todo lo de ese objeto, o todo tu botín
about-shop = Muestra qué se puede comprar con { -coins }.
    .page = Qué página de una lista larga
about-buy = Compra un objeto de la tienda.
    .item = Qué comprar
    .amount = Qué cantidad
about-trade-offer = Ofrece a alguien objetos o { -coins }, como trueque o regalo.
    .player = Con quién
    .terms = Por ejemplo: 3 carbón por 20 { -coins }
about-trade-accept = Acepta el trueque que te ofrecen.
    .player = La oferta de quién
about-trade-refuse = Rechaza un trueque, o retira tu propia oferta.

## Goods

gathering-coins = { $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
gathering-items = { $items } { $items ->
        [one] objeto
       *[other] objetos
    }
gathering-loot = { $amount ->
        [1] { $item }
       *[other] { $item } ×{ $amount }
    }
gathering-loot-rare = **{ $loot }**

## What an activity says where its streamer has left the wording blank

gathering-default-doing = recolectando
gathering-default-found = Encuentra
gathering-default-empty-handed = Esta vez, nada
gathering-default-choose = Elige una casilla
gathering-default-nothing = Ahí no hay nada
gathering-default-hazard = ¡Peligro!
gathering-default-start = Empezar
gathering-default-waiting = Espera…
gathering-default-decoy = Todavía no…
gathering-default-signal = ¡Ya!
gathering-default-early = ¡Muy pronto!
gathering-default-late = ¡Muy tarde!
gathering-default-pull = Tira
gathering-default-lost = ¡Se escapó!
gathering-default-search = Busca
gathering-default-wrong = ¡Ahí no!
gathering-default-time-up = ¡Sin tiempo!

## Starting a run

gathering-hint = Escribe { $commands } y gana botín
gathering-hint-sell = { $sell } cambia tu botín por { -coins } para la { $shop }
gathering-too-many-runs = Hay demasiada gente recolectando. Inténtalo en un momento.
gathering-already-running = Ya estás de expedición. { $leave } la termina.
gathering-already-queued = Tienes el puesto { $place } en la cola. { $leave } lo cede.
gathering-out-of-reach = Para recolectar hace falta ver el directo o recibir respuestas, y aquí no te llega nada.
gathering-no-activities = Aquí todavía no hay nada que recolectar.
gathering-no-such-place = Ese no es un lugar de { $activity }.
gathering-locked = { $location } requiere { $needs }.
gathering-needs-tool = una herramienta: { $tools }
gathering-skill = { $skill } { $level }
gathering-too-tired = Tienes { $left } de energía para { $activity }, y esta expedición gasta { $cost }. Vuelve en { $wait }.
gathering-queue-full = La cola de recolección está llena. Inténtalo en un momento.
gathering-queued = { $player } tiene el **puesto { $place }** en la cola, y no gasta energía hasta empezar.
gathering-called-up = ¡{ $player }, te toca en **{ $location }**! { $prompt }
gathering-queue-left = { $player } sale de la cola.

## Moves that are refused

gathering-no-run = No estás de expedición. { $gather } empieza una.
gathering-still-queued = Tu expedición no ha empezado. Tienes el puesto { $place } en la cola.
gathering-place-gone = Ese lugar ya no existe.
gathering-other-minigame = Esta expedición se juega con { $command }.
gathering-name-a-tile = Di una casilla de A1 a D4, como { $example }.
gathering-tile-open = Esa casilla ya está abierta.
gathering-tile-out-of-reach = Aquí solo puedes elegir una casilla pegada a otra abierta.
gathering-tile-picked = Ya elegiste esa casilla.
gathering-move-repeated = Esa jugada ya contó.
gathering-round-not-begun = La siguiente ronda no ha empezado.
gathering-attempt-begun = Este intento ya empezó.
gathering-attempt-not-begun = El siguiente intento no ha empezado.
gathering-still-pulling = ¡Está tirando a la { $side ->
        [left] izquierda
       *[right] derecha
    }!
gathering-not-pulling = Todavía no tira nada.

## A run's card

gathering-status-strong = **{ $wording }**
gathering-status-found = { $wording } { $loot }
gathering-status-ready = Prepárate
gathering-status-halfway = ¡Bien! Otra vez…
gathering-status-pull = **¡{ $wording } a la { $side ->
        [left] izquierda
       *[right] derecha
    }!**
gathering-status-search = { $search } { $emoji } **{ $item }**
gathering-status-search-wrong = **{ $wording }** { $search } { $emoji }
gathering-status-search-again = ¡Uno más! { $search } { $emoji }
gathering-status-hazard = **{ $wording }** Salva { $kept } de { $found }
gathering-status-left = Vuelve a casa
gathering-status-idle = Se despistó
gathering-status-called-off = Cancelada, energía devuelta
gathering-progress-tries = { $tries } { $tries ->
        [one] intento
       *[other] intentos
    }
gathering-progress-attempt = Intento { $attempt } de { $attempts }
gathering-progress-round = Ronda { $round } de { $rounds }
gathering-progress-skill = ¡Nivel { $level }!
gathering-xp = +{ $xp } XP
gathering-energy = Energía { $energy }/{ $full }
gathering-prompt-type = Escribe { $command }
gathering-prompt-signal = { $command } a la señal
gathering-prompt-play = { $command } para jugar
gathering-button-left = ⬅️ Izquierda
gathering-button-right = Derecha ➡️
gathering-button-now = ¡Ya!
gathering-button-leave = Salir

## Traits and conditions

gathering-condition = { $condition } hasta las { $hour }:00 UTC
gathering-rule-only-next-to-opened = Elige junto a las abiertas
gathering-rule-clustered-finds = Los hallazgos van juntos
gathering-rule-unstable = Un peligro se lo lleva todo
gathering-rule-false-alarms = Ojo con las falsas alarmas
gathering-rule-twice = Reacciona dos veces
gathering-rule-fragile = Un error y se acabó
gathering-rule-glimpse = Las casillas se tapan pronto
gathering-rule-reshuffle = Un fallo lo baraja todo
gathering-rule-twin = Hay dos en cada ronda
gathering-effect-harder = Dificultad +{ $steps }
gathering-effect-easier = Dificultad −{ $steps }
gathering-effect-rare-loot = +{ $percent } % de botín raro
gathering-effect-extra-items = +{ $items } { $items ->
        [one] objeto
       *[other] objetos
    } por hallazgo
gathering-effect-xp = +{ $percent } % de XP
gathering-effect-extra-energy = Gasta { $energy } más de energía

## A run in replies

gathering-run-introduced = { $player } está { $doing } en **{ $location }**. { $status }
gathering-run-status = { $player }: { $status }
gathering-run-haul = { $location }: { $haul }
gathering-skill-raised = **¡{ $skill } sube a { $level }!**
gathering-location-opened = Se abre **{ $location }**
gathering-location-opened-with-tool = Se abre **{ $location }** con una herramienta de grado { $tier }
gathering-feed-found = { $player } halla { $item }
gathering-feed-amount = ×{ $amount }
gathering-feed-sold = { $player } vende { $goods }
gathering-feed-coins = +{ $coins }
gathering-feed-closed = { $player } vuelve a casa: el lugar cerró

## Skills

gathering-wallet = { $player }: { gathering-coins }
gathering-standing-skill = **{ $skill } { $level }**{ $next ->
        [none] {""}
       *[some] {" "}({ $xp }/{ $next } XP)
    }
gathering-standing-energy = energía { $energy }/{ $full }{ $wait ->
        [none] {""}
       *[some] {" "}(+1 en { $wait })
    }
gathering-bag-empty = La bolsa está vacía. { $gather } la llena.
gathering-next-page = { $command } para ver más
gathering-places = { $player }: { $activity }
gathering-place-locked = **{ $location }** requiere { $needs }
gathering-place = **{ $location }**{ $modifiers ->
        [none] {""}
       *[some] {" "}({ $modifiers })
    }

## The shop

gathering-shop = { $player } tiene { gathering-coins } para { $buy }
gathering-shop-empty = La tienda no tiene nada a la venta.
gathering-shop-item = **{ $item }** { $price }
gathering-shop-tool = **{ $item }** { $price } ({ $activity } grado { $tier }, +{ $bonus })
gathering-buy-what = Di un objeto, como en { $example }. { $shop } los muestra.
gathering-too-dear = Eso cuesta { $cost }, y tienes { $held }. { $sell } vende tu botín.
gathering-bought = { $player } compra { $goods } por { $cost }, y ahora tiene { $held }.
gathering-sell-what = Escribe { $one } o { $all }.
gathering-no-such-item = Ese objeto no existe.
gathering-holds-none = No tienes { $item }.
gathering-holds-too-few = Solo tienes { $item } ×{ $held }.
gathering-unsellable = { $item } no se puede vender.
gathering-no-loot = No tienes botín que vender. Las herramientas y lo de la tienda se venden por su nombre.
gathering-sold = { $player } vende { $goods } por { $cost }, y ahora tiene { $held }.

## Trades

gathering-trade-offered = { $from } ofrece { $gives } a { $to } { $wants ->
        [none] de regalo
       *[some] por { $wants }
    }. Responde con { $accept } o { $refuse }.
gathering-trade-accepted = ¡Hecho! { $from } da { $gives } a { $to } { $wants ->
        [none] de regalo
       *[some] por { $wants }
    }.
gathering-trade-off = No hay trueque entre { $from } y { $to }.
gathering-trade-how-to-accept = Para aceptar el trueque, escribe { $command }.
gathering-trade-how-to-refuse = Para rechazar el trueque, escribe { $command }.
gathering-trade-with-whom = Di con quién quieres hacer el trueque.
gathering-trade-unreadable = Pon un objeto o { -coins } en cada lado, en números enteros: { $example }.
gathering-trade-no-offer = No tienes ninguna oferta abierta.
gathering-trade-other-offer = La oferta que tienes abierta es de { $player }.
gathering-trade-with-self = Necesitas a otra persona para hacer un trueque.
gathering-trade-with-banned = Esa persona está fuera de los juegos.
gathering-trade-already-offering = Tienes una oferta abierta. { $cancel } la retira.
gathering-trade-partner-busy = { $player } acaba de recibir otra oferta. Inténtalo en un momento.
gathering-trade-too-many = Son demasiadas ofertas a la vez. Inténtalo en un momento.
gathering-trade-short = { $player } no tiene suficiente para ese trueque.

## What follows a command in an example

gathering-example-buy = OBJETO
gathering-example-sell = OBJETO [cantidad]
gathering-example-trade = NOMBRE 3 OBJETO por 20 { -coins }

## Scores

gathering-board = Recolección
gathering-points = +{ $points }
