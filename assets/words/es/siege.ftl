### Sieges and the catapult. See the English catalogue for notes.

## Help

about-siege = Inicia un asedio.
    .monster = Qué monstruo ataca
typed-siege = asedio, asedio iniciar
    .monster = monstruo
about-siege-attack = Ataca al monstruo, con daño doble si la oleada lo pide.
typed-siege-attack = asedio atacar, atacar, ataque
about-siege-defend = Defiende la fortaleza, con daño doble si la oleada lo pide.
typed-siege-defend = asedio defender, defender, defensa
about-siege-magic = Lanza un hechizo al monstruo, con daño doble si la oleada lo pide.
typed-siege-magic = asedio magia, magia, hechizo
about-load = Carga la catapulta con tu botín, para que la disparen las próximas propinas.
    .item = Qué cargar
    .amount = Cuántos
    .all = Todos los que quepan
typed-load = cargar
    .item = objeto
    .amount = cantidad
    .all = todo
keyword-troll = trol
keyword-dragon = dragón
keyword-slime = limo

## Monsters

siege-monster-name = { $monster ->
        [dragon] Alabrasa
        [slime] Rey Moco
       *[troll] Lomomusgo
    }
siege-arrives = { $monster ->
        [troll] ¡**{ $name }** marcha hacia la fortaleza!
        [dragon] ¡**{ $name }** se lanza sobre la fortaleza!
        [slime] ¡**{ $name }** repta hacia la fortaleza!
       *[other] ¡**{ $name }** viene por la fortaleza!
    }
siege-call = { $monster ->
        [troll] { $shown ->
                [defend] El trol alza una roca
                [magic] El trol se vuelve piedra
               *[attack] El trol baja la guardia
            }
        [dragon] { $shown ->
                [defend] El dragón toma aire
                [magic] El dragón alza un escudo
               *[attack] El dragón vuela bajo
            }
        [slime] { $shown ->
                [defend] El limo prepara un pegote
                [magic] El limo se endurece
               *[attack] El limo muestra su núcleo
            }
       *[other] { $shown ->
                [defend] Va a golpear
                [magic] Alza un escudo
               *[attack] Baja la guardia
            }
    }: { $command }
siege-falls = { $monster ->
        [troll] ¡**{ $name }** cae de espaldas!
        [dragon] ¡**{ $name }** se queda sin fuego!
        [slime] ¡**{ $name }** ya es un charco!
       *[other] ¡**{ $name }** muerde el polvo!
    }
siege-leaves = { $monster ->
        [troll] **{ $name }** se aleja entre risas.
        [dragon] **{ $name }** se va volando con el oro.
        [slime] **{ $name }** eructa y se escurre.
       *[other] **{ $name }** se escapa.
    }

## In chat

siege-began-allies = La raid de { $raider } lucha de nuestro lado.
siege-how-to-fight = Escribe lo que sea en el chat para golpear. La jugada en pantalla vale doble: { $moves }.
siege-won = **¡La fortaleza resiste!** { $name } cae ante { $fighters ->
        [one] una sola persona
       *[other] { $fighters } combatientes
    }.
siege-lost = **¡Cae el portón!** { $name } escapa con un { $percent } % de vida.
siege-reward = **{ $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }** para quien hizo una jugada.
siege-won-catapult = La catapulta está cargada: la próxima propina la dispara.
siege-called-off = Se cancela el asedio y { $name } vuelve a casa.
siege-you-strike = Golpeas por **{ $damage }**.
siege-news = { $heading }, queda un { $percent } %. { $call }
siege-over = El asedio ha terminado.
siege-none = Ahora no ataca ningún monstruo.
siege-already-on = Ya hay un asedio en marcha.
siege-needs-show = Un asedio necesita un directo en marcha.
siege-switched-off = Los asedios están desactivados.
siege-monster-off = Ese monstruo está desactivado.
siege-move = { $shown ->
        [defend] Defender
        [magic] Magia
       *[attack] Atacar
    }

## On the overlay

siege-heading-warning = ¡A las armas!
siege-heading-wave = Oleada { $wave } de { $waves }
siege-heading-last = Último esfuerzo
siege-heading-won = La fortaleza resiste
siege-heading-lost = Cae el portón
siege-hint-join = **Escribe algo** para unirte
siege-hint-strike = **Escribe algo** para golpear
siege-keep = La fortaleza
siege-allies = raid **×{ $viewers }**
siege-more = +{ $count } más
siege-answered = { $shown ->
        [defend] ¡Bloqueado!
        [magic] ¡Hechizo roto!
       *[attack] ¡De lleno!
    }
siege-missed = ¡Golpe a la fortaleza!
siege-percent = { $percent } %

## The catapult

catapult-loaded = { $player } carga { $item } ×{ $amount }. { $percent ->
        [100] La catapulta está **llena**: la próxima propina la dispara.
       *[other] La catapulta está al **{ $percent } %**.
    }
catapult-feed-loaded = { $player } carga la catapulta
catapult-fired = ¡{ $player } dispara la catapulta, cargada por { $loaders }, y hace **{ $damage }** de daño extra!
catapult-fired-by = ¡{ $player } dispara!
catapult-loaded-by = Cargada por **{ $loaders }**
catapult-players = { $count } { $count ->
        [one] persona
       *[other] personas
    }
catapult-others = { $count ->
        [one] otra persona
       *[other] { $count } más
    }
catapult-prompt = Una propina la dispara
catapult-figure-full = Llena
catapult-status-empty = Una victoria o tu botín la cargan
catapult-status-spent = Descansa hasta el próximo directo
catapult-hint = { $command } carga la catapulta, y una propina la dispara
catapult-off = Aquí no hay catapulta que cargar.
catapult-full = La catapulta está llena, así que guarda tu botín. La próxima propina la dispara.
catapult-spent = La catapulta ya hizo todo lo que podía en este directo, así que guarda tu botín.
catapult-not-held = No tienes { $item }.
catapult-too-few = Solo tienes { $item } ×{ $held }.
catapult-too-precious = { $item } vale más que una carga entera, así que no lo gastes aquí.
catapult-worthless = { $item } no se puede vender, así que tampoco se puede cargar.

## On the viewer's page

siege-page-join = Únete
siege-page-double = Vale doble
siege-page-struck = Hecho
catapult-page-title = La catapulta
catapult-page-load = Cargar
catapult-page-no-loot = Sin botín
catapult-page-spent = Descansa
