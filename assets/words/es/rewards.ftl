### The streamer's rewards and tip menu. $reward is always the streamer's own name for one.

## Help

about-rewards = Muestra qué puedes conseguir con { -coins } y propinas.
    .page = Qué página de la lista
typed-rewards = recompensas
    .page = página
about-redeem = Canjea { -coins } por una recompensa.
    .name = La recompensa
typed-redeem = canjear
    .name = nombre

## Prices. $figure is the number with its thousands marked. Further down, $price is one of these two.

rewards-coins = { $figure } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
rewards-tokens = { $figure } { $tokens ->
        [one] token
       *[other] tokens
    }

## The list

rewards-heading = { $player } tiene { $held } para { $redeem }
rewards-tip-menu = Menú de propinas
rewards-entry = **{ $reward }** { $is_tip ->
        [yes] por una propina de { $price }
       *[no] { $price }
    }{ $stock ->
        [none] {""}
       *[some] {" "}({ $stock })
    }
rewards-left = { $left ->
        [0] agotada
        [one] queda 1
       *[other] quedan { $left }
    }
rewards-next-page = más con { $command }
rewards-button = { $reward } · { $price }
rewards-none = Todavía no hay recompensas.
rewards-hint = { $command } muestra en qué gastar { -coins }
rewards-hint-tip = Propina de **{ $price }**: { $reward }

## Why one cannot be redeemed

rewards-unknown = Esa recompensa no existe. Mira { $list }.
rewards-excluded = No puedes canjear recompensas aquí.
rewards-is-for-a-tip = **{ $reward }** está en el menú de propinas: deja exactamente { $price }.
rewards-sold-out = Ya no queda **{ $reward }** en este directo.
rewards-limit-reached = Solo puedes canjear **{ $reward }** { $limit ->
        [one] una vez
       *[other] { $limit } veces
    } por directo.
rewards-cooling = **{ $reward }** se podrá canjear de nuevo en { $wait }.
rewards-list-full = Hay demasiadas recompensas pendientes. Prueba más tarde.
rewards-too-dear = **{ $reward }** cuesta { $price } y tienes { $held }.

## Buying one

rewards-redeemed = { $player } canjea **{ $reward }** por { $price }. Saldo: { $held }.
rewards-tipped = ¡{ $player } deja propina por **{ $reward }**!
rewards-tipped-too-late = ¡Gracias, { $player }! Por desgracia, ya no queda **{ $reward }** en este directo.
rewards-declined = { $player }, se rechazó tu canje de **{ $reward }**: recuperas { $price }.
rewards-feed-bought = { $player }: **{ $reward }**
rewards-foresee = Compra **{ $reward }** del menú de propinas.

## On the viewer's page

rewards-page-title = Recompensas
rewards-page-tip-note = Deja la cantidad exacta
rewards-page-waiting = Pendientes en el directo
rewards-page-need = { $coins ->
        [1] Falta
       *[other] Faltan
    } { $coins }
rewards-page-sold-out = Agotada
rewards-page-used = Usada
rewards-page-list-full = Lista llena

## The demo's rewards

rewards-sample-water = Pausa para beber agua
rewards-sample-song = Elige la próxima canción
rewards-sample-pet = Ponle nombre a mi mascota
rewards-sample-kiss = Lanzar un beso
