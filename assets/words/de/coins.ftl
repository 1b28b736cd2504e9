### The wallet, and coins for turning up.

## Help

about-coins = Zeigt dein Guthaben an { -coins } oder das einer anderen Person.
    .user = Von wem
typed-coins = münzen, münzen zeigen
    .user = nutzer
about-coins-add = Gibt jemandem { -coins }.
    .nick = Wer sie bekommt
    .amount = Wie viele
    .reason = Für das Protokoll
typed-coins-add = münzen geben
    .nick = nutzer
    .amount = anzahl
    .reason = grund
about-coins-remove = Zieht jemandem { -coins } ab, höchstens bis null.
    .nick = Wer sie verliert
    .amount = Wie viele
    .reason = Für das Protokoll
typed-coins-remove = münzen abziehen
    .nick = nutzer
    .amount = anzahl
    .reason = grund

## In chat. $figure is $coins with its thousands marked, and $amount is a coins-amount.

coins-amount = { $figure } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
coins-held = { $player } hat **{ $amount }**
coins-streak = { $shows } Streams in Folge
coins-next-show = Sag im nächsten Stream Hallo, dann gibt es { $amount }
coins-added = { $player } bekommt { $amount } und hat jetzt { $total }.
coins-removed = { $player } verliert { $amount } und hat jetzt { $total }.

## On the viewer's page

coins-page-streak = { $shows ->
        [0] Starte eine Serie
        [one] Bisher 1 Stream
       *[other] { $shows } Streams in Folge
    }
coins-page-streak-note = { -Coins } fürs Dabeisein
coins-page-pay = +{ $coins }
