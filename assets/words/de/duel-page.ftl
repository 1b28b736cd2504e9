### Duels on the viewer's page.

duel-page-duel = Duell
duel-page-challenge = Herausfordern
duel-page-anyone = Hier oder im Chat
duel-page-choose = Wählen
duel-page-chosen = Gewählt
duel-page-challenged = { $challenger } fordert dich heraus
duel-page-waiting-for = Warte auf { $fighter }

duel-page-level = { $class }, Stufe { $level }
duel-page-experience = { $needed ->
        [none] { $experience } EP
       *[some] { $experience } von { $needed } EP
    }
duel-page-record = Siege: { $wins } · Niederlagen: { $losses }
duel-page-gear = Ausrüstung
duel-page-gear-note = Wahl zum Duellbeginn
duel-page-choose-gear = Wähl deine Ausrüstung
duel-page-gear-first = Wähl Waffe und Rüstung
duel-page-weapon = Waffe
duel-page-armour = Rüstung
duel-page-class = Klasse
duel-page-none = Noch keine
duel-page-locked = Stufe { $level }
duel-page-blow = { $least }–{ $most } · trifft { $accuracy } %
duel-page-weight = Gewicht { $weight }
duel-page-magic = Magie +{ $magic }

duel-page-round = Duell · Runde { $round }
duel-page-you = Du
duel-page-choosing = Wählt
duel-page-locked-in = Steht fest
duel-page-choose-move = Wähl deinen Zug
duel-page-secret = Er bleibt geheim
duel-page-advice = Beide Züge gelten zugleich, und wer schneller ist, schlägt zuerst zu.
duel-page-guard = Nächster Schlag +{ $percent } %
duel-page-used = Verbraucht
duel-page-surrender = Dieses Duell aufgeben?
duel-page-won = Du gewinnst!
duel-page-lost = Du verlierst
duel-page-drawn = Unentschieden
duel-page-done = Fertig
