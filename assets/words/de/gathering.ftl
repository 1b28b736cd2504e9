### The lines of `../en/gathering.ftl`, which has the notes on them.

## Help

about-gather = Startet eine Tour, ohne Angabe an deinem besten Ort.
    .activity = Was du tust
    .location = Wohin du gehst
about-pick = Wählt ein Feld auf deiner Tour, von A1 bis D4.
    .tile = Eine Spalte und eine Zeile, etwa B3
about-cast = Startet den nächsten Versuch einer Reaktionstour.
about-now = Reagiert auf das Signal einer Reaktionstour.
about-left = Folgt einem Zug nach links.
about-right = Folgt einem Zug nach rechts.
about-leave = Beendet deine Tour samt Funden oder verlässt die Schlange.
about-places = Zeigt die Orte einer Tätigkeit mit ihren Sperren und Bedingungen.
    .activity = Was du tust
about-me = Zeigt deine Fertigkeiten, Energie, Werkzeuge und { -coins }.
about-bag = Zeigt deine Gegenstände und { -coins }.
    .page = Welche Seite einer langen Liste
about-sell = Verkauft einen Gegenstand oder deine ganze Beute für { -coins }.
    .item = Was du verkaufst
    .amount = Wie viele
    .all = Alles davon, oder sonst deine ganze Beute
about-shop = Zeigt, was es für { -coins } gibt.
    .page = Welche Seite einer langen Liste
about-buy = Kauft einen Gegenstand im Laden.
    .item = Was du kaufst
    .amount = Wie viele
about-trade-offer = Bietet jemandem Gegenstände oder { -coins } an, zum Tausch oder geschenkt.
    .player = Mit wem
    .terms = Zum Beispiel: 3 Kohle gegen 20 { -coins }
about-trade-accept = Nimmt den angebotenen Tausch an.
    .player = Wessen Angebot
about-trade-refuse = Lehnt einen Tausch ab oder zieht dein Angebot zurück.

## Goods

gathering-coins = { $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
gathering-items = { $items } { $items ->
        [one] Gegenstand
       *[other] Gegenstände
    }
gathering-loot = { $amount ->
        [1] { $item }
       *[other] { $item } ×{ $amount }
    }
gathering-loot-rare = **{ $loot }**

## What an activity says where its streamer has left the wording blank

gathering-default-doing = beim Sammeln
gathering-default-found = Gefunden:
gathering-default-empty-handed = Diesmal nichts
gathering-default-choose = Wähl ein Feld
gathering-default-nothing = Da ist nichts
gathering-default-hazard = Gefahr!
gathering-default-start = Los
gathering-default-waiting = Abwarten…
gathering-default-decoy = Noch nicht…
gathering-default-signal = Jetzt!
gathering-default-early = Zu früh!
gathering-default-late = Zu spät!
gathering-default-pull = Es zieht
gathering-default-lost = Entwischt!
gathering-default-search = Finde
gathering-default-wrong = Da nicht!
gathering-default-time-up = Die Zeit ist um!

## Starting a run

gathering-hint = Schreib { $commands } für Beute
gathering-hint-sell = { $sell } bringt dir { -coins } für den { $shop }
gathering-too-many-runs = Gerade sammeln zu viele. Versuch es gleich wieder.
gathering-already-running = Du bist schon auf Tour. { $leave } beendet sie.
gathering-already-queued = Du bist Nummer { $place } in der Schlange. { $leave } gibt den Platz frei.
gathering-out-of-reach = Zum Sammeln brauchst du das Overlay oder Antworten, und beides erreicht dich hier nicht.
gathering-no-activities = Hier gibt es noch nichts zu sammeln.
gathering-no-such-place = Das ist kein Ort für { $activity }.
gathering-locked = { $location } verlangt { $needs }.
gathering-needs-tool = ein Werkzeug: { $tools }
gathering-skill = { $skill } { $level }
gathering-too-tired = Du hast { $left } Energie für { $activity }, und die Tour kostet { $cost }. Komm in { $wait } wieder.
gathering-queue-full = Die Schlange zum Sammeln ist voll. Versuch es gleich wieder.
gathering-queued = { $player } ist **Nummer { $place }** in der Schlange und zahlt erst beim Start Energie.
gathering-called-up = { $player }, du bist dran: **{ $location }**! { $prompt }
gathering-queue-left = { $player } verlässt die Schlange.

## Moves that are refused

gathering-no-run = Du bist nicht auf Tour. { $gather } startet eine.
gathering-still-queued = Deine Tour hat noch nicht begonnen. Du bist Nummer { $place } in der Schlange.
gathering-place-gone = Den Ort gibt es nicht mehr.
gathering-other-minigame = Diese Tour spielst du mit { $command }.
gathering-name-a-tile = Nenn ein Feld von A1 bis D4, etwa { $example }.
gathering-tile-open = Das Feld ist schon offen.
gathering-tile-out-of-reach = Hier kannst du nur ein Feld wählen, das an ein offenes grenzt.
gathering-tile-picked = Das Feld hast du schon gewählt.
gathering-move-repeated = Der Zug hat schon gezählt.
gathering-round-not-begun = Die nächste Runde hat noch nicht begonnen.
gathering-attempt-begun = Der Versuch läuft schon.
gathering-attempt-not-begun = Der nächste Versuch hat noch nicht begonnen.
gathering-still-pulling = Es zieht nach { $side ->
        [left] links
       *[right] rechts
    }!
gathering-not-pulling = Noch zieht nichts.

## A run's card

gathering-status-strong = **{ $wording }**
gathering-status-found = { $wording } { $loot }
gathering-status-ready = Mach dich bereit
gathering-status-halfway = Gut! Noch einmal…
gathering-status-pull = **{ $wording } nach { $side ->
        [left] links
       *[right] rechts
    }!**
gathering-status-search = { $search } { $emoji } **{ $item }**
gathering-status-search-wrong = **{ $wording }** { $search } { $emoji }
gathering-status-search-again = Noch eins! { $search } { $emoji }
gathering-status-hazard = **{ $wording }** Behält { $kept } von { $found }
gathering-status-left = Geht heim
gathering-status-idle = Hat getrödelt
gathering-status-called-off = Abgebrochen, Energie zurück
gathering-progress-tries = { $tries } { $tries ->
        [one] Versuch
       *[other] Versuche
    }
gathering-progress-attempt = Versuch { $attempt }/{ $attempts }
gathering-progress-round = Runde { $round }/{ $rounds }
gathering-progress-skill = Stufe { $level }!
gathering-xp = +{ $xp } EP
gathering-energy = Energie { $energy }/{ $full }
gathering-prompt-type = Schreib { $command }
gathering-prompt-signal = { $command } beim Signal
gathering-prompt-play = { $command } zum Spielen
gathering-button-left = ⬅️ Links
gathering-button-right = Rechts ➡️
gathering-button-now = Jetzt!
gathering-button-leave = Gehen

## Traits and conditions

gathering-condition = { $condition } bis { $hour }:00 UTC
gathering-rule-only-next-to-opened = Nur neben offenen Feldern
gathering-rule-clustered-finds = Funde liegen beisammen
gathering-rule-unstable = Eine Gefahr kostet alles
gathering-rule-false-alarms = Vorsicht, Fehlalarm
gathering-rule-twice = Pro Fund zweimal reagieren
gathering-rule-fragile = Ein Fehler beendet die Tour
gathering-rule-glimpse = Felder werden bald verdeckt
gathering-rule-reshuffle = Ein Fehlgriff mischt neu
gathering-rule-twin = Zwei Funde pro Runde
gathering-effect-harder = { $steps } { $steps ->
        [one] Stufe
       *[other] Stufen
    } schwerer
gathering-effect-easier = { $steps } { $steps ->
        [one] Stufe
       *[other] Stufen
    } leichter
gathering-effect-rare-loot = +{ $percent } % seltene Beute
gathering-effect-extra-items = +{ $items } Stück pro Fund
gathering-effect-xp = +{ $percent } % EP
gathering-effect-extra-energy = Kostet { $energy } Energie mehr

## A run in replies

gathering-run-introduced = { $player } ist { $doing }: **{ $location }**. { $status }
gathering-run-status = { $player }: { $status }
gathering-run-haul = { $location }: { $haul }
gathering-skill-raised = **{ $skill } ist jetzt auf { $level }!**
gathering-location-opened = **{ $location }** ist offen
gathering-location-opened-with-tool = **{ $location }** ist mit einem Werkzeug von Rang { $tier } offen
gathering-feed-found = { $player } findet { $item }
gathering-feed-amount = ×{ $amount }
gathering-feed-sold = { $player } verkauft { $goods }
gathering-feed-coins = +{ $coins }
gathering-feed-closed = { $player } geht heim: Der Ort ist zu

## Skills

gathering-wallet = { $player }: { gathering-coins }
gathering-standing-skill = **{ $skill } { $level }**{ $next ->
        [none] {""}
       *[some] {" "}({ $xp }/{ $next } EP)
    }
gathering-standing-energy = Energie { $energy }/{ $full }{ $wait ->
        [none] {""}
       *[some] {" "}(+1 in { $wait })
    }
gathering-bag-empty = Der Beutel ist leer. { $gather } füllt ihn.
gathering-next-page = { $command } für mehr
gathering-places = { $player }: { $activity }
gathering-place-locked = **{ $location }** verlangt { $needs }
gathering-place = **{ $location }**{ $modifiers ->
        [none] {""}
       *[some] {" "}({ $modifiers })
    }

## The shop

gathering-shop = { $player } hat { gathering-coins } zum { $buy }
gathering-shop-empty = Im Laden gibt es nichts zu kaufen.
gathering-shop-item = **{ $item }** { $price }
gathering-shop-tool = **{ $item }** { $price } ({ $activity } Rang { $tier }, +{ $bonus })
gathering-buy-what = Nenn einen Gegenstand, wie in { $example }. { $shop } zeigt alle.
gathering-too-dear = Das kostet { $cost }, und du hast { $held }. { $sell } verkauft deine Beute.
gathering-bought = { $player } kauft { $goods } für { $cost } und hat jetzt { $held }.
gathering-sell-what = Schreib { $one } oder { $all }.
gathering-no-such-item = Den Gegenstand gibt es nicht.
gathering-holds-none = { $item } hast du nicht.
gathering-holds-too-few = Du hast nur { $item } ×{ $held }.
gathering-unsellable = { $item } lässt sich nicht verkaufen.
gathering-no-loot = Du hast keine Beute zum Verkaufen. Werkzeuge und Ladenware verkaufst du mit ihrem Namen.
gathering-sold = { $player } verkauft { $goods } für { $cost } und hat jetzt { $held }.

## Trades

gathering-trade-offered = { $from } bietet { $to } { $gives } { $wants ->
        [none] als Geschenk
       *[some] gegen { $wants }
    } an. Antworte mit { $accept } oder { $refuse }.
gathering-trade-accepted = Abgemacht! { $from } gibt { $to } { $gives } { $wants ->
        [none] als Geschenk
       *[some] gegen { $wants }
    }.
gathering-trade-off = Der Tausch zwischen { $from } und { $to } ist geplatzt.
gathering-trade-how-to-accept = Um den Tausch anzunehmen, schreib { $command }.
gathering-trade-how-to-refuse = Um den Tausch abzulehnen, schreib { $command }.
gathering-trade-with-whom = Sag, mit wem du tauschen willst.
gathering-trade-unreadable = Nenn auf jeder Seite einen Gegenstand oder { -coins }, in ganzen Zahlen: { $example }.
gathering-trade-no-offer = Du hast kein offenes Angebot.
gathering-trade-other-offer = Das Angebot an dich ist von { $player }.
gathering-trade-with-self = Du kannst nicht mit dir selbst tauschen.
gathering-trade-with-banned = Diese Person spielt nicht mehr mit.
gathering-trade-already-offering = Du hast ein offenes Angebot. { $cancel } zieht es zurück.
gathering-trade-partner-busy = { $player } hatte gerade ein anderes Angebot. Versuch es gleich wieder.
gathering-trade-too-many = Das sind zu viele Angebote auf einmal. Versuch es gleich wieder.
gathering-trade-short = { $player } hat für den Tausch nicht genug.

## What follows a command in an example

gathering-example-buy = GEGENSTAND
gathering-example-sell = GEGENSTAND [menge]
gathering-example-trade = NAME 3 GEGENSTAND gegen 20 { -coins }

## Scores

gathering-board = Sammeln
gathering-points = +{ $points }
