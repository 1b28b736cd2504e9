### The lines of `../en/overlay.ftl`, which has the notes on them.

## Units

overlay-thousands = { $figure }k
overlay-millions = { $figure }M
overlay-billions = { $figure }Mrd
overlay-trillions = { $figure }Bio
overlay-seconds = { $figure }s
overlay-minutes = { $figure }m
overlay-hours = { $figure }h

## The hint

overlay-paused = **Pause.** Tips zählen, sobald es weitergeht
overlay-ended = **Das war’s.** Danke fürs Mitspielen!
overlay-feed-strikers = **{ $viewers }** greifen an
overlay-feed-strikers-at-least = **{ $viewers }+** greifen an
overlay-feed-more-plays = **{ $plays }** { $plays ->
        [one] weiterer Zug
       *[other] weitere Züge
    }
overlay-period-day = heute
overlay-period-week = Woche
overlay-period-month = Monat
overlay-period-year = Jahr

## A raid's banner

overlay-raid = { $viewers ->
        [0] kämpft mit!
        [one] kämpft mit!
       *[other] raidet mit **{ $viewers }**
    }

## The credits

overlay-credits-title = Danke!
overlay-credits-tips = aus { $tips } { $tips ->
        [one] Tip
       *[other] Tips
    }
overlay-credits-players = dabei
overlay-credits-new = neu hier
overlay-credits-crown = Trägt die Krone
overlay-credits-goals = Erreichte Ziele
overlay-credits-broken-by = dank { $player }
overlay-credits-supporters = Unterstützt von
overlay-credits-more = und { $more } mehr
overlay-credits-everyone = An alle, die da waren

## Barrier Battle

overlay-barrier-goal-reached = Ziel erreicht
overlay-barrier-to-revive = für Neubau
overlay-barrier-well-fought = Gut gekämpft!
overlay-barrier-critical = Kritisch
overlay-barrier-left = noch ca. { $left }
overlay-barrier-left-short = ~{ $left }
overlay-barrier-revive-for = { $price } für Neubau
overlay-barrier-next = Danach: { $goal }
overlay-barrier-rises = Neues Ziel!
overlay-barrier-broken-by = Geknackt von { $player }
overlay-barrier-crown = { $player } herrscht
overlay-citadel = Die Zitadelle
overlay-citadel-level = Stufe { $level }
overlay-citadel-offer = Höchster Schaden holt **die Krone**
overlay-citadel-rises = Sie steht!
overlay-citadel-taken = Erobert!
overlay-last-call = Endspurt!
overlay-last-call-left = Noch etwa **{ $left }**
overlay-last-call-crown = Etwa **{ $left }** bis zur Zitadelle
overlay-last-call-thanks = Der Stream endet gleich

## Duels

overlay-duel-challenge = Duell?
overlay-duel-gear-up = Rüsten
overlay-duel-round = Runde { $round }
overlay-duel-wins = { $winner } siegt!
overlay-duel-drawn = Remis!
overlay-duel-no-winner = Niemand siegt
overlay-duel-card-gear = Wahl
overlay-duel-card-round = R{ $round }
overlay-duel-card-over = Ende
overlay-duel-no-weapon = Keine Waffe
overlay-duel-no-armour = Keine Rüstung
overlay-duel-mark-challenges = Fordert
overlay-duel-mark-deciding = Überlegt
overlay-duel-mark-ready = Bereit
overlay-duel-mark-locked-in = Gewählt
overlay-duel-mark-choosing = Wählt
overlay-duel-mark-victory = Sieg
overlay-duel-mark-too-slow = Zu spät
overlay-duel-mark-gave-up = Gibt auf
overlay-duel-mark-draw = Remis
overlay-duel-mark-defeated = Besiegt
overlay-duel-recap-focused = Fokus
overlay-duel-recap-missed = Daneben
overlay-duel-recap-blocked = Geblockt
overlay-duel-recap-hit = Trifft { $damage }
overlay-duel-blow-defend = Abwehr
overlay-duel-blow-attack = Angriff
overlay-duel-blow-magic = Magie
overlay-duel-blow-miss = Daneben
overlay-duel-blow-block = Block

## Gathering

overlay-run-queue = Danach
overlay-run-title = { $player } ist { $doing }
overlay-run-place = { $activity } { $skill } · { $location }
overlay-run-experience = +{ $experience } EP
overlay-run-rarity-common = häufig
overlay-run-rarity-uncommon = besonders
overlay-run-rarity-rare = selten
overlay-run-rarity-epic = episch
overlay-run-rarity-legendary = legendär
