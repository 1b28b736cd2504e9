### Signing in to the viewer's page, and its parts that belong to no game.

about-page = Da la dirección de la página donde se juega con botones.
about-play = Abre tu sesión en la página con el código que muestra, o la cierra.
    .code = El código de tu teléfono
    .off = Cierra la sesión de tu página

phone-address = Juega en tu teléfono, sin retraso: { $address }
phone-hint = Escribe { $page } para jugar en tu teléfono
phone-no-address = La página aún no tiene dirección.
phone-code-unknown = Ese código es incorrecto, ya se usó o caducó. La página te da otro.
phone-code-needs-chat = Escribe el código en el chat, desde tu cuenta.
phone-signed-in = { $player } ya está dentro. ¿No es tu teléfono? Escribe { $off }.
phone-signed-out = { $player }, se cerró la sesión de tu página.
phone-not-signed-in = No tienes sesión en ninguna página.
phone-type-in-chat = Eso se hace en el chat: escribe { $command }

phone-account = Cuenta
phone-link = Vincular una cuenta
phone-link-detail = Un héroe en todas las plataformas
phone-link-button = Cómo
phone-this-phone = Este teléfono
phone-sign-out = Salir
phone-sign-out-question = ¿Cerrar la sesión aquí? No pierdes nada.
phone-your-coins = Tu saldo
phone-your-places = Tu posición
phone-unranked = Aún no

typed-page = página
typed-play = jugar
    .code = código
    .off = salir
