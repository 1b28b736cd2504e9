### Signing in to the viewer's page, and its parts that belong to no game.

about-page = Nennt die Adresse der Seite, auf der du mit Knöpfen spielst.
about-play = Meldet dich mit ihrem Code auf der Seite an, oder wieder ab.
    .code = Der Code auf deinem eigenen Handy
    .off = Meldet deine Seite ab

phone-address = Spiel am Handy, ohne Verzögerung: { $address }
phone-hint = Schreib { $page }, um am Handy zu spielen
phone-no-address = Die Seite hat noch keine Adresse.
phone-code-unknown = Der Code ist falsch, benutzt oder abgelaufen. Die Seite gibt dir einen neuen.
phone-code-needs-chat = Schreib den Code mit deinem eigenen Konto in den Chat.
phone-signed-in = { $player } ist dabei. Nicht dein Handy? Schreib { $off }.
phone-signed-out = { $player }, deine Seite ist abgemeldet.
phone-not-signed-in = Du bist auf keiner Seite angemeldet.
phone-type-in-chat = Das geht nur im Chat: Schreib { $command }

phone-account = Konto
phone-link = Konto verknüpfen
phone-link-detail = Ein Held auf allen Plattformen
phone-link-button = So geht’s
phone-this-phone = Dieses Handy
phone-sign-out = Abmelden
phone-sign-out-question = Dieses Handy abmelden? Du behältst alles.
phone-your-coins = Dein Guthaben
phone-your-places = Dein Platz
phone-unranked = Noch nicht

typed-page = seite
typed-play = spielen
    .code = code
    .off = aus
