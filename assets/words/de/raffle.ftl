### Raffles. $prize is the streamer's own text, and may be empty.

## Help

about-raffle = Nimmt kostenlos an der Verlosung teil.
typed-raffle = verlosung, verlosung mitmachen
about-raffle-open = Startet eine Verlosung.
    .prize = Was es zu gewinnen gibt
typed-raffle-open = verlosung starten
    .prize = gewinn
about-raffle-admit = Lässt auch Neue an dieser Verlosung teilnehmen.
typed-raffle-admit = verlosung zulassen
about-raffle-draw = Zieht ein Los, oder ein weiteres.
typed-raffle-draw = verlosung ziehen
about-raffle-close = Beendet die Verlosung, mit oder ohne Ziehung.
typed-raffle-close = verlosung beenden

## Refusals

raffle-off = Verlosungen sind ausgeschaltet.
raffle-none = Gerade läuft keine Verlosung.
raffle-too-late = Die Verlosung nimmt keine Lose mehr an.
raffle-entered-already = Du bist schon dabei. Alle haben genau ein Los.
raffle-excluded = Du kannst hier nicht an Verlosungen teilnehmen.
raffle-too-new = Mitmachen kann, wer hier an { $days } verschiedenen Tagen geschrieben hat. Bis zum nächsten Mal!
raffle-prize-too-long = Ein Gewinn darf höchstens { $most } Zeichen haben.
raffle-already-on = Es läuft schon eine Verlosung. Schreib erst { $draw } oder { $close }.
raffle-being-drawn = Die Ziehung läuft schon.
raffle-nobody = { $again ->
        [yes] Es ist kein Los mehr übrig.
       *[no] Noch macht niemand mit.
    }

## In chat

raffle-opened = { $prize ->
        [none] Eine Verlosung läuft!
       *[some] Zu gewinnen: **{ $prize }**!
    } Schreib { $command } und mach kostenlos mit.
raffle-opened-to-all = Auch Neue sind jetzt dabei! Schreib { $command }, falls du es noch nicht getan hast.
raffle-enter = Kostenlos mitmachen
raffle-entered = { $player } ist dabei. Viel Glück!
raffle-drawing = Wir ziehen aus { $entrants } { $entrants ->
        [one] Los
       *[other] Losen
    }…
raffle-won = { $prize ->
        [none] { $winner } gewinnt die Verlosung!
       *[some] { $winner } gewinnt **{ $prize }**!
    }
raffle-called-off = Die Verlosung wurde abgesagt.
raffle-closed = Die Verlosung ist beendet.

## On the overlay's card and the viewer's page, which have little room

raffle-title = Verlosung
raffle-title-winner = Gewonnen!
raffle-no-prize = Eine Überraschung
raffle-card-enter = Schreib { $command }, kostenlos
raffle-page-drawing = Ziehung läuft…
raffle-page-entrants = { $entrants } { $entrants ->
        [one] Los
       *[other] Lose
    }
raffle-page-entered = Du bist dabei
raffle-page-winner = Gewonnen hat { $winner }
raffle-sample-prize = Ein signiertes Poster
