### The lines of `../en/core.ftl`, which has the notes on them.

## The gaps between the items of a list

list-comma = {", "}
list-or = {" oder "}
list-and = {" und "}
list-sentences = {" "}

## Waits

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h
duration-hours-and-minutes = { $hours } h { $minutes } min

## What points and coins are called

-point = Punkt
-points = Punkte
-Points = Punkte
-pt = Pkt.
-pts = Pkt.
-coin = Münze
-coins = Münzen
-Coins = Münzen

## Terms that many messages share

points-amount = { $negative ->
        [yes] −{ $points }
       *[no] { $points }
    } { $points ->
        [one] { -pt }
       *[other] { -pts }
    }
period = { $period ->
        [day] heute
        [week] diese Woche
        [month] diesen Monat
        [year] dieses Jahr
       *[all] insgesamt
    }
role = { $role ->
        [moderator] Moderator
        [manager] Manager
        [admin] Admin
       *[viewer] Zuschauer
    }
someone = Jemand
anonymous = Anonym

## Commands

refusal = { $player }: { $reason }
command-failed = Bei dem Befehl ist etwas schiefgegangen, er hat nichts bewirkt.
command-too-fast = Etwas langsamer, bitte. Versuch es in { $wait } wieder.
command-usage = Schreib { $usage }.
command-incomplete = Schreib { $commands }.
command-siblings = Es gibt auch { $commands }.
command-needs-role = Für { $command } brauchst du die Rolle { $role }.
command-banned = Du bist hier für die Spiele gesperrt.
command-paused = Die Spiele sind gerade pausiert.
command-between-shows = Die Spiele ruhen bis zum nächsten Stream.
help-no-such-command = Den Befehl gibt es nicht. { $help } zeigt alle.
help-games = Spiel mit: { $games }.
help-more = { $help } erklärt einen Befehl.
help-all = Siehe auch { $commands }.
help-commands = Befehle ({ $help } erklärt einen): { $commands }
help-entry = { $usage } { $help }

## A command's options

option-unknown-choice = Das gibt es für „{ $option }“ nicht.
option-choose-from = { $more ->
        [yes] Zur Wahl stehen { $choices } und mehr.
       *[no] Zur Wahl stehen { $choices }.
    }
option-split-number = Schreib den Wert für „{ $option }“ ohne Leerzeichen, etwa 1000 oder 1.000.
option-too-small = Der Wert für „{ $option }“ muss mindestens { $least } sein.
option-too-large = Der Wert für „{ $option }“ darf höchstens { $most } sein.
option-not-a-number = Der Wert für „{ $option }“ muss eine ganze Zahl in Ziffern sein, etwa 25 oder 1.000.
option-not-whole = Der Wert für „{ $option }“ muss eine ganze Zahl sein.
option-not-yes-or-no = Gib „{ $option }“ mit ja oder nein an.
option-unknown-player = Niemand mit diesem Namen war bisher hier.
option-not-one-player = Dafür braucht es eine Person, keine Gruppe und keinen Bot.
option-namesakes = Mehrere heißen so. Nimm den Benutzernamen.
option-namesakes-across-platforms = Mehrere heißen so. Stell die Plattform voran: { $examples }
option-name-on-platform = { $platform }:Name
group-moderators = die Mods
group-subscribers = die Subs
group-vips = die VIPs

## Tips

amount-tokens = { $amount } { $amount ->
        [one] Token
       *[other] Tokens
    }
amount-bits = { $amount } { $amount ->
        [one] Bit
       *[other] Bits
    }
amount-money = { $amount } { $currency }
price-tokens = { $amount } { $count ->
        [one] Token
       *[other] Tokens
    }
price-bits = { $amount } { $count ->
        [one] Bit
       *[other] Bits
    }
price-dollars = { $sign }{ $amount } $
price-with-symbol = { $sign }{ $amount } { $symbol }
price-with-code = { $sign }{ $amount } { $currency }
deed-tip = gibt { $amount }
deed-cheer = cheert { $amount }
deed-charity = spendet { $amount } für den guten Zweck
deed-present = schickt ein Geschenk für { $amount }
deed-subscription = { $months ->
        [1] abonniert
       *[other] abonniert für { $months } Monate
    }
deed-gift = { $subs ->
        [1] verschenkt ein Abo
       *[other] verschenkt { $subs } Abos
    }
deed-fan-club = tritt dem Fanclub bei
deed-reward = löst Kanalpunkte ein
tip-thanks = { $player } { $deed }. Danke!
tip-waits-for-show = Das zählt im nächsten Stream.
tip-held = Das zählt, sobald die Spiele weitergehen.
tip-feed-note = { $player }: { $note }

## Raids and follows

raid-welcome = Willkommen, { $player }{ $viewers ->
        [0] {""}
        [one] {""}
       *[other] {" "}und alle { $viewers } im Raid
    }!
follow-feed = { $player } folgt jetzt
follow-feed-stranger = Jemand Neues folgt

## The show

show-paused = Die Spiele sind pausiert. Tips sind sicher und zählen, sobald es weitergeht.
show-resumed = Die Spiele gehen weiter!
show-free-play-resumed = Die kostenlosen Spiele gehen weiter. Tips zählen im nächsten Stream.
show-last-call = Endspurt! Der Stream endet in { $time }.
show-goes-on = Doch noch kein Endspurt: Der Stream geht weiter!
show-ended = Das war’s für heute! { $tips ->
        [one] { $tips } Tip ergab
       *[other] { $tips } Tips ergaben
    } { $total }. Danke!
recap-title = 🏰 **Der Stream in Kürze**
recap-tips = **{ $total }** aus { $tips } { $tips ->
        [one] Tip
       *[other] Tips
    }
recap-players = **{ $players }** { $players ->
        [one] Person
       *[other] Leute
    } dabei{ $newcomers ->
        [0] {""}
       *[other] , { $newcomers } zum ersten Mal
    }
recap-goals = 🏆 Erreichte Ziele: { $goals }
recap-crown = 👑 { $player } trägt die Krone
recap-thanks = Danke, { $players }!
recap-goal = „{ $goal }“{ $player ->
        [none] {""}
       *[some] {" "}von { $player }
    }
recap-more = { $more } mehr

## Where games are played

channels-none = Für die Spiele ist noch kein Kanal gewählt.
channels-only = Gespielt wird in { $channels }.
channels-except = Gespielt wird überall außer in { $channels }.
channels-all = Gespielt wird in allen Kanälen.
channels-list-unused = Die Liste gilt mit modus:nur oder modus:außer.
channels-not-listed = Der Kanal steht nicht auf der Liste.
toggle-itself = Der bleibt an, sonst ließe sich im Chat nichts mehr einschalten.
toggle-game-off = Das Spiel dazu ist aus. Schalte es zuerst ein.
toggle-needs-role = Um den Befehl umzuschalten, brauchst du die Rolle { $role }.
toggle-done = { $enabled ->
        [yes] **{ $setting }** ist jetzt an.
       *[no] **{ $setting }** ist jetzt aus.
    }

## Moderation

player-unknown = Diese Person spielt hier nicht.
player-combined = Dieses Konto wurde mit einem anderen zusammengelegt.
ban-outranked = Du kannst nur jemanden mit einer niedrigeren Rolle sperren.
reason-too-long = Der Grund darf höchstens { $most } Zeichen lang sein.
ban-done = Die Person ist für die Spiele gesperrt. { $unban } hebt das auf.
hide-done = Der Name ist verborgen. { $unhide } zeigt ihn wieder.
unban-done = Erledigt: { $player } darf wieder spielen.
unhide-done = Erledigt: { $player } ist wieder zu sehen.
unhide-allowed = Erledigt: { $player } wird trotz eines gesperrten Worts gezeigt, bis sich der Name ändert.
unhide-banned = Die Person ist gesperrt, darum bleibt ihr Name verborgen. Nutze zuerst { $unban }.
exclude-done = Erledigt: { $player } steht in keiner Rangliste mehr.
include-done = Erledigt: { $player } steht in den Ranglisten.
cancel-nothing = Es lief gerade nichts.
cancel-done = { $games } { $games ->
        [one] laufendes Spiel
       *[other] laufende Spiele
    } abgebrochen.

## Changing points by hand

points-protected = { $player } ist geschützt: Den Stand von Managern und Admins kann niemand ändern.
points-added = { $player } bekommt { $points } { $points ->
        [one] { -point }
       *[other] { -points }
    } (Stand: { $total }).
points-removed = { $stopped ->
        [yes] Bei null ist Schluss: { $player }
       *[no] { $player }
    } verliert { $points } { $points ->
        [one] { -point }
       *[other] { -points }
    } (Stand: { $total }).
combine-same-player = Ziel und Quelle müssen verschiedene Personen sein.
combine-done = { $source } wurde mit { $target } zusammengelegt (Stand: { $total }).
reset-scope = die Ergebnisse von { $player ->
        [none] allen
       *[some] { $player }
    } in { $game ->
        [none] allen Spielen
       *[some] { $game }
    }
reset-unconfirmed = Das löscht { reset-scope } endgültig. Wenn du das willst, wiederhole es mit bestätigen:ja.
reset-done = Gelöscht wurden { reset-scope }. Vorher wurde eine Sicherung angelegt.

## Boards

board-champions = Die Besten
board-top-tippers = Meiste Tips
board-bonus = Bonus
leaderboard-heading = { $game ->
        [none] 🏆 **Rangliste**, { $period }
       *[some] 🏆 **Rangliste { $game }**, { $period }
    }
leaderboard-empty = { leaderboard-heading }: Noch hat niemand gepunktet.
leaderboard-entry = #{ $rank } { $player } { $points }{ $plays ->
        [0] {""}
        [one] {" "}({ $plays } Zug)
       *[other] {" "}({ $plays } Züge)
    }
leaderboard-award = { $title }: { $holders }{ $others ->
        [yes] {" "}und andere
       *[no] {""}
    } ({ $count })
scoreboard-heading = 📊 { $player }, { $period }: { $standing }
scoreboard-game = **{ $game }**: { $figures }
points-heading = 📊 { $player }: { $standing }
points-in-period = { $period } { $points }
standing-ranked = { $points }, Platz { $rank }
standing-unranked = { $points }, ohne Platz

## Linking accounts

link-none-waiting = Keine Verknüpfung wartet auf deine Antwort.
link-start-on-discord = Nutze zuerst { $link } auf Discord. Dort bekommst du einen Code für hier.
link-busy = Gerade werden viele Konten verknüpft. Versuch es in ein paar Minuten wieder.
link-wrong-code = Der Code ist falsch, benutzt oder zu alt. { $link } auf Discord gibt dir einen neuen.
link-same-platform = Pro Plattform geht nur ein Konto. Der Code ist jetzt verbraucht.
link-mid-game = Eines deiner Konten ist mitten in einem Spiel. Versuch es noch mal, wenn es vorbei ist.
link-button-continue = Weiter
link-button-cancel = Abbrechen
link-button-yes = Ja, das bin ich
link-button-no = Nein, abbrechen
unlink-none = Du hast keine verknüpften Konten.
unlink-too-new = Ein Teil von dem, was deine Konten mitgebracht haben, ist ausgegeben. Du kannst sie trennen, sobald jedes an { $days } verschiedenen Tagen hier war.
link-cancelled = { $player }: Die Verknüpfung ist abgebrochen.
link-code = Schreib innerhalb von { $left } { $typed } in den Chat des Streams und nutze dann hier noch einmal { $link }.
link-code-warning = Der Code gilt nur einmal. Gib ihn niemandem.
link-locked = Das waren zu viele falsche Codes. Versuch es in { $wait } wieder.
link-ask = { $player }: Ist { $login } auf { $platform } dein eigenes Konto? Dann schreib { $confirm } { $login }. Wenn nicht, { $cancel }.
link-hidden-login = NAME
link-half-confirmed = { $player }: Hier bestätigt. Bestätige jetzt auch auf { $platform }.
link-done = { $player }: Deine Konten sind verknüpft und teilen Stand, Beutel und Stufe.
unlink-done = { $player }: Deine Konten sind wieder getrennt, jedes mit dem, was es mitgebracht hat.

## Help

about-scoreboard = Zeigt { -points }, Plätze und Rekorde einer Person in jedem Spiel.
    .user = Ohne Angabe du selbst
    .game = Ohne Angabe zählen alle Spiele
    .period = Ohne Angabe insgesamt
    .private = Nur du siehst es
about-leaderboard = Zeigt die besten zehn und wer von allem am meisten abbekommen hat.
    .game = Ohne Angabe zählen alle Spiele
    .period = Ohne Angabe insgesamt
    .private = Nur du siehst es
about-points-show = Zeigt { -points } einer Person für jeden Zeitraum.
    .user = Ohne Angabe du selbst
    .private = Nur du siehst es
about-points-add = Gibt einer Person { -points }, in jedem Zeitraum.
    .nick = Wem
    .amount = Wie viele
    .reason = Warum, fürs Protokoll
about-points-remove = Zieht einer Person { -points } ab, höchstens bis null.
    .nick = Wem
    .amount = Wie viele
    .reason = Warum, fürs Protokoll
about-points-combine = Legt die Quelle endgültig mit dem Ziel zusammen.
    .target = Das Konto, das bleibt
    .source = Das Konto, das gelöscht wird
    .reason = Warum, fürs Protokoll
about-games-channels = Zeigt oder ändert, wo gespielt werden darf.
    .mode = Alle Kanäle, nur die auf der Liste oder alle außer diesen
    .add = Ein Kanal für die Liste
    .remove = Ein Kanal, der von der Liste soll
about-games-toggle = Schaltet ein Spiel oder einen Befehl an oder aus.
    .setting = Das Spiel oder der Befehl
    .enabled = Ohne Angabe wird umgeschaltet
about-games-reset-scores = Löscht Ergebnisse endgültig, nach einer Sicherung.
    .user = Ohne Angabe alle
    .game = Ohne Angabe alle Spiele
    .confirm = Ohne das wird nichts gelöscht
about-games-pause = Pausiert alle Spiele und Uhren. Tips warten.
about-games-resume = Setzt die Spiele fort.
about-games-cancel = Bricht Duelle und Touren ab, ohne dass es jemanden etwas kostet.
    .user = Ohne Angabe alle
about-games-ban = Nimmt eine Person aus den Spielen und vom Bildschirm.
    .user = Wen
about-games-unban = Lässt eine gesperrte Person wieder mitspielen.
    .user = Wen
about-games-hide = Zeigt einen Namen als „Jemand“.
    .user = Wen
about-games-unhide = Zeigt einen verborgenen Namen wieder, auch mit gesperrtem Wort.
    .user = Wen
about-games-exclude = Hält eine Person oder einen Bot aus den Ranglisten heraus.
    .user = Wen
about-games-include = Nimmt eine Person wieder in die Ranglisten auf.
    .user = Wen
about-link = Macht aus deinen Konten auf Discord und im Chat eines.
    .code = Der Code, den dein anderes Konto bekommen hat
about-unlink = Trennt deine verknüpften Konten, jedes mit dem, was es mitgebracht hat.
about-help = Sagt, wie du mitspielst, oder erklärt einen Befehl.
    .command = Der Befehl oder das Spiel
about-commands = Zeigt alle Befehle, die du nutzen kannst.

## Regulars and titles

attendance-too-new-to-give = { $player } ist neu hier und muss erst an { $days } verschiedenen Tagen mitschreiben, um etwas zu verschenken. Bis dahin geht nur ein fairer Tausch.
points-title = Titel: **{ $title }**
