### The lines of `../en/core.ftl`, which has the notes on them.

## The gaps between the items of a list

list-comma = {", "}
list-or = {" o "}
list-and = {" y "}
list-sentences = {" "}

## Waits

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h
duration-hours-and-minutes = { $hours } h { $minutes } min

## What points and coins are called

-point = punto
-points = puntos
-Points = Puntos
-pt = pto
-pts = pts
-coin = moneda
-coins = monedas
-Coins = Monedas

## Terms that many messages share

points-amount = { $negative ->
        [yes] −{ $points }
       *[no] { $points }
    } { $points ->
        [one] { -pt }
       *[other] { -pts }
    }
period = { $period ->
        [day] hoy
        [week] esta semana
        [month] este mes
        [year] este año
       *[all] desde siempre
    }
role = { $role ->
        [moderator] moderador
        [manager] gestor
        [admin] administrador
       *[viewer] espectador
    }
someone = Alguien
anonymous = Anónimo

## Commands

refusal = { $player }: { $reason }
command-failed = Algo salió mal con ese comando, así que no hizo nada.
command-too-fast = Un poco más despacio. Vuelve a intentarlo en { $wait }.
command-usage = Escribe { $usage }.
command-incomplete = Escribe { $commands }.
command-siblings = También tienes { $commands }.
command-needs-role = { $command } requiere el rol de { $role }.
command-banned = Tienes prohibido jugar aquí.
command-paused = Los juegos están en pausa.
command-between-shows = Los juegos descansan hasta el próximo directo.
help-no-such-command = Ese comando no existe. { $help } los muestra todos.
help-games = Juega con { $games }.
help-more = { $help } explica un comando.
help-all = Mira también { $commands }.
help-commands = Comandos ({ $help } explica uno): { $commands }
help-entry = { $usage } { $help }

## A command's options

option-unknown-choice = Eso no vale como { $option }.
option-choose-from = { $more ->
        [yes] Elige entre { $choices } y más.
       *[no] Elige entre { $choices }.
    }
option-split-number = Escribe el valor de «{ $option }» sin espacios, como 1000 o 1.000.
option-too-small = El valor de «{ $option }» debe ser al menos { $least }.
option-too-large = El valor de «{ $option }» puede ser como mucho { $most }.
option-not-a-number = El valor de «{ $option }» debe ser un número entero en cifras, como 25 o 1.000.
option-not-whole = El valor de «{ $option }» debe ser un número entero.
option-not-yes-or-no = Responde a «{ $option }» con sí o no.
option-unknown-player = Aún no ha pasado por aquí nadie con ese nombre.
option-not-one-player = Tiene que ser una persona, no un grupo ni un bot.
option-namesakes = Hay varias personas con ese nombre. Usa su nombre de usuario.
option-namesakes-across-platforms = Hay varias personas con ese nombre. Pon antes la plataforma: { $examples }
option-name-on-platform = { $platform }:nombre
group-moderators = los moderadores
group-subscribers = los suscriptores
group-vips = los VIP

## Tips

amount-tokens = { $amount } { $amount ->
        [one] token
       *[other] tokens
    }
amount-bits = { $amount } { $amount ->
        [one] bit
       *[other] bits
    }
amount-money = { $amount } { $currency }
price-tokens = { $amount } { $count ->
        [one] token
       *[other] tokens
    }
price-bits = { $amount } { $count ->
        [one] bit
       *[other] bits
    }
price-dollars = { $sign }{ $amount } US$
price-with-symbol = { $sign }{ $amount } { $symbol }
price-with-code = { $sign }{ $amount } { $currency }
deed-tip = da { $amount } de propina
deed-cheer = envía { $amount }
deed-charity = dona { $amount } a una buena causa
deed-present = envía un regalo de { $amount }
deed-subscription = { $months ->
        [1] se suscribe
       *[other] se suscribe por { $months } meses
    }
deed-gift = { $subs ->
        [1] regala una sub
       *[other] regala { $subs } subs
    }
deed-fan-club = se une al club de fans
deed-reward = canjea puntos del canal
tip-thanks = { $player } { $deed }. ¡Gracias!
tip-waits-for-show = Contará en el próximo directo.
tip-held = Contará cuando se reanuden los juegos.
tip-feed-note = { $player }: { $note }

## Raids and follows

raid-welcome = ¡Hola, { $player }{ $viewers ->
        [0] {""}
        [one] {""}
       *[other] {" "}y su raid de { $viewers }
    }!
follow-feed = { $player } sigue el canal
follow-feed-stranger = Alguien sigue el canal

## The show

show-paused = Los juegos están en pausa. Las propinas están a salvo y contarán al volver.
show-resumed = ¡Vuelven los juegos!
show-free-play-resumed = Vuelven los juegos gratis. Las propinas contarán en el próximo directo.
show-last-call = ¡Recta final! El directo termina en { $time }.
show-goes-on = Falsa alarma: ¡el directo sigue!
show-ended = ¡Eso es todo! { $tips ->
        [one] { $tips } propina sumó
       *[other] { $tips } propinas sumaron
    } { $total }. ¡Gracias!
recap-title = 🏰 **El directo en resumen**
recap-tips = **{ $total }** de { $tips } { $tips ->
        [one] propina
       *[other] propinas
    }
recap-players = **{ $players }** { $players ->
        [one] participante
       *[other] participantes
    }{ $newcomers ->
        [0] {""}
       *[other] , { $newcomers } por primera vez
    }
recap-goals = 🏆 Metas logradas: { $goals }
recap-crown = 👑 { $player } lleva la corona
recap-thanks = ¡Gracias, { $players }!
recap-goal = «{ $goal }»{ $player ->
        [none] {""}
       *[some] {" "}por { $player }
    }
recap-more = { $more } más

## Where games are played

channels-none = Aún no se ha elegido ningún canal para jugar.
channels-only = Se juega en { $channels }.
channels-except = Se juega en todas partes menos en { $channels }.
channels-all = Se juega en todos los canales.
channels-list-unused = La lista se aplica con modo:solo o modo:excepto.
channels-not-listed = Ese canal no está en la lista.
toggle-itself = Ese se queda activado; si no, no se podría reactivar nada desde el chat.
toggle-game-off = Su juego está desactivado. Actívalo primero.
toggle-needs-role = Cambiar ese comando requiere el rol de { $role }.
toggle-done = { $enabled ->
        [yes] Activado: **{ $setting }**.
       *[no] Desactivado: **{ $setting }**.
    }

## Moderation

player-unknown = Esa persona no juega aquí.
player-combined = Esa cuenta se fusionó con otra.
ban-outranked = Solo puedes vetar a alguien con un rol inferior al tuyo.
reason-too-long = El motivo puede tener como mucho { $most } caracteres.
ban-done = Esa persona queda fuera de los juegos. { $unban } lo deshace.
hide-done = Ese nombre queda oculto. { $unhide } lo vuelve a mostrar.
unban-done = Listo: { $player } puede volver a jugar.
unhide-done = Listo: el nombre de { $player } vuelve a verse.
unhide-allowed = Listo: { $player } se muestra pese a una palabra bloqueada, hasta que cambie de nombre.
unhide-banned = Esa persona está vetada, y eso oculta su nombre. Usa antes { $unban }.
exclude-done = Listo: { $player } sale de las clasificaciones.
include-done = Listo: { $player } entra en las clasificaciones.
cancel-nothing = No había nada en marcha.
cancel-done = { $games ->
        [one] Se canceló { $games } partida
       *[other] Se cancelaron { $games } partidas
    } en marcha.

## Changing points by hand

points-protected = { $player } tiene protección: nadie puede cambiar la puntuación de gestores o administradores.
points-added = { $player } recibe { $points } { $points ->
        [one] { -point }
       *[other] { -points }
    } y ahora tiene { $total }.
points-removed = { $stopped ->
        [yes] No se baja de cero: { $player }
       *[no] { $player }
    } pierde { $points } { $points ->
        [one] { -point }
       *[other] { -points }
    } y ahora tiene { $total }.
combine-same-player = El destino y el origen deben ser personas distintas.
combine-done = { $source } se fusionó con { $target }, que ahora tiene { $total }.
reset-scope = las puntuaciones de { $player ->
        [none] todo el mundo
       *[some] { $player }
    } en { $game ->
        [none] todos los juegos
       *[some] { $game }
    }
reset-unconfirmed = Eso borra { reset-scope } para siempre. Para seguir, repítelo con confirmar:sí.
reset-done = Se borraron { reset-scope }. Antes se hizo una copia de seguridad.

## Boards

board-champions = Campeones
board-top-tippers = Más propinas
board-bonus = Extra
leaderboard-heading = { $game ->
        [none] 🏆 **Clasificación**, { $period }
       *[some] 🏆 **Clasificación de { $game }**, { $period }
    }
leaderboard-empty = { leaderboard-heading }: nadie ha puntuado todavía.
leaderboard-entry = #{ $rank } { $player } { $points }{ $plays ->
        [0] {""}
        [one] {" "}({ $plays } jugada)
       *[other] {" "}({ $plays } jugadas)
    }
leaderboard-award = { $title }: { $holders }{ $others ->
        [yes] {" "}y más
       *[no] {""}
    } ({ $count })
scoreboard-heading = 📊 { $player }, { $period }: { $standing }
scoreboard-game = **{ $game }**: { $figures }
points-heading = 📊 { $player }: { $standing }
points-in-period = { $period } { $points }
standing-ranked = { $points }, puesto { $rank }
standing-unranked = { $points }, sin puesto

## Linking accounts

link-none-waiting = No hay ninguna vinculación esperando tu respuesta.
link-start-on-discord = Usa primero { $link } en Discord. Te dará un código para escribir aquí.
link-busy = Se están vinculando muchas cuentas. Inténtalo en unos minutos.
link-wrong-code = Ese código es incorrecto, ya se usó o caducó. { $link } en Discord te da otro.
link-same-platform = Solo se puede tener una cuenta en cada plataforma. Ese código ya no sirve.
link-mid-game = Una de tus cuentas está en medio de una partida. Inténtalo de nuevo cuando termine.
link-button-continue = Continuar
link-button-cancel = Cancelar
link-button-yes = Sí, soy yo
link-button-no = No, cancelar
unlink-none = No tienes cuentas vinculadas.
unlink-too-new = Parte de lo que trajeron tus cuentas ya se gastó, así que podrás desvincularlas cuando cada una haya estado aquí en { $days } días distintos.
link-cancelled = { $player }: se canceló la vinculación.
link-code = Escribe { $typed } en el chat del directo antes de { $left } y vuelve a usar { $link } aquí.
link-code-warning = El código sirve una sola vez. No se lo des a nadie.
link-locked = Demasiados códigos incorrectos. Vuelve a intentarlo en { $wait }.
link-ask = { $player }: ¿es tuya la cuenta { $login } de { $platform }? Si lo es, escribe { $confirm } { $login }. Si no, { $cancel }.
link-hidden-login = NOMBRE
link-half-confirmed = { $player }: confirmado aquí. Ahora confírmalo también en { $platform }.
link-done = { $player }: tus cuentas están vinculadas y comparten puntuación, bolsa y nivel.
unlink-done = { $player }: tus cuentas vuelven a estar separadas, cada una con lo que aportó.

## Help

about-scoreboard = Muestra { -points }, puestos y récords de alguien en cada juego.
    .user = Si lo omites, eres tú
    .game = Si lo omites, cuentan todos los juegos
    .period = Si lo omites, desde siempre
    .private = Solo lo ves tú
about-leaderboard = Muestra a los diez mejores y quién recibió más de cada cosa.
    .game = Si lo omites, cuentan todos los juegos
    .period = Si lo omites, desde siempre
    .private = Solo lo ves tú
about-points-show = Muestra el total de { -points } de alguien en cada periodo.
    .user = Si lo omites, eres tú
    .private = Solo lo ves tú
about-points-add = Suma { -points } a alguien, en todos los periodos.
    .nick = A quién
    .amount = Qué cantidad
    .reason = Por qué, para el registro
about-points-remove = Resta { -points } a alguien, sin bajar de cero.
    .nick = A quién
    .amount = Qué cantidad
    .reason = Por qué, para el registro
about-points-combine = Fusiona la cuenta de origen con la de destino, para siempre.
    .target = La cuenta que se queda
    .source = La cuenta que se borra
    .reason = Por qué, para el registro
about-games-channels = Muestra o cambia dónde se puede jugar.
    .mode = Todos los canales, solo los de la lista o todos menos esos
    .add = Un canal para la lista
    .remove = Un canal que quitar de la lista
about-games-toggle = Activa o desactiva un juego o un comando.
    .setting = El juego o el comando
    .enabled = Si lo omites, cambia al contrario
about-games-reset-scores = Borra puntuaciones para siempre, tras hacer una copia de seguridad.
    .user = Si lo omites, es todo el mundo
    .game = Si lo omites, son todos los juegos
    .confirm = Sin esto no se borra nada
about-games-pause = Pausa todos los juegos y relojes. Las propinas esperan.
about-games-resume = Reanuda los juegos.
about-games-cancel = Cancela duelos y expediciones, sin que nadie pierda nada.
    .user = Si lo omites, es todo el mundo
about-games-ban = Saca a alguien de los juegos y de la pantalla.
    .user = A quién
about-games-unban = Deja volver a una persona vetada.
    .user = A quién
about-games-hide = Muestra un nombre como «Alguien».
    .user = A quién
about-games-unhide = Vuelve a mostrar un nombre oculto, aunque tenga una palabra bloqueada.
    .user = A quién
about-games-exclude = Deja a una persona o a un bot fuera de las clasificaciones.
    .user = A quién
about-games-include = Devuelve a alguien a las clasificaciones.
    .user = A quién
about-link = Une tus cuentas de Discord y del chat en una sola.
    .code = El código que recibió tu otra cuenta
about-unlink = Separa tus cuentas vinculadas, cada una con lo que aportó.
about-help = Dice cómo empezar a jugar, o explica un comando.
    .command = El comando o juego que explicar
about-commands = Muestra todos los comandos que puedes usar.

## Regulars and titles

attendance-too-new-to-give = { $player } acaba de llegar, y podrá regalar cosas tras escribir en { $days } días distintos. Hasta entonces, solo vale un trueque justo.
points-title = Título: **{ $title }**
