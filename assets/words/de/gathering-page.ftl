### Gathering on the viewer's page.

gathering-page-prompt = Am Handy: { $page }
gathering-page-has-no-queue = Ohne Warten geht es auf { $address }
gathering-page-gather = Sammeln
gathering-page-energy = Energie { $energy }/{ $full }
gathering-page-go = Los
gathering-page-needs = Braucht { $needs }
gathering-page-queued = Du wartest im Chat. Geh raus, um hier sofort zu sammeln.
gathering-page-skills = Fertigkeiten
gathering-page-level = Stufe { $level }
gathering-page-xp = { $next ->
        [none] { $xp } EP
       *[some] { $xp } von { $next } EP
    }

gathering-page-leave = Mit deinen Funden heimgehen?
gathering-page-haul = Ausbeute
gathering-page-amount = ×{ $amount }
gathering-page-empty = Nichts
gathering-page-left = Links
gathering-page-right = Rechts
gathering-page-over = Die Tour ist vorbei
gathering-page-done = Fertig
gathering-page-again = Noch mal

gathering-page-bag = Dein Beutel
gathering-page-bag-empty = Sammeln füllt ihn
gathering-page-bag-note = Zum Verkaufen antippen
gathering-page-sell-one = Eins verkaufen
gathering-page-sell-these = Alle { $amount } verkaufen
gathering-page-sell-all = Funde verkaufen
gathering-page-sell-all-detail = Werkzeuge behältst du
gathering-page-sell-all-question = Alle Funde für { $price } verkaufen?
gathering-page-trade = Tauschen
gathering-page-trade-detail = Mit anderen, im Chat
gathering-page-how = So geht’s
gathering-page-shop = Laden
gathering-page-tool = { $activity }, Rang { $tier }, Bonus +{ $bonus }
gathering-page-need = Noch { $coins }
gathering-page-owned = Hast du
gathering-page-buy-question = { $item } für { $price } kaufen?
