### The streamer's rewards and tip menu. $reward is always the streamer's own name for one.

## Help

about-rewards = Zeigt, was es für { -coins } und Tips gibt.
    .page = Welche Seite der Liste
typed-rewards = belohnungen
    .page = seite
about-redeem = Löst { -coins } gegen eine Belohnung ein.
    .name = Die Belohnung
typed-redeem = einlösen
    .name = name

## Prices. $figure is the number with its thousands marked. Further down, $price is one of these two.

rewards-coins = { $figure } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
rewards-tokens = { $figure } { $tokens ->
        [one] Token
       *[other] Tokens
    }

## The list

rewards-heading = { $player } hat { $held } für { $redeem }
rewards-tip-menu = Tip-Menü
rewards-entry = **{ $reward }** { $is_tip ->
        [yes] für einen Tip von { $price }
       *[no] { $price }
    }{ $stock ->
        [none] {""}
       *[some] {" "}({ $stock })
    }
rewards-left = { $left ->
        [0] ausverkauft
        [one] nur noch 1
       *[other] noch { $left }
    }
rewards-next-page = mehr mit { $command }
rewards-button = { $reward } · { $price }
rewards-none = Es gibt noch keine Belohnungen.
rewards-hint = { $command } zeigt, was es für { -coins } gibt
rewards-hint-tip = Tip von **{ $price }**: { $reward }

## Why one cannot be redeemed

rewards-unknown = Diese Belohnung gibt es nicht. Siehe { $list }.
rewards-excluded = Du kannst hier keine Belohnungen einlösen.
rewards-is-for-a-tip = **{ $reward }** steht im Tip-Menü: Gib dafür genau { $price }.
rewards-sold-out = **{ $reward }** ist für diesen Stream ausverkauft.
rewards-limit-reached = Du kannst **{ $reward }** nur { $limit ->
        [one] einmal
       *[other] { $limit }-mal
    } pro Stream einlösen.
rewards-cooling = **{ $reward }** gibt es wieder in { $wait }.
rewards-list-full = Es warten zu viele Belohnungen. Versuch es später noch einmal.
rewards-too-dear = **{ $reward }** kostet { $price }, du hast { $held }.

## Buying one

rewards-redeemed = { $player } löst **{ $reward }** für { $price } ein und hat noch { $held }.
rewards-tipped = { $player } gibt einen Tip für **{ $reward }**!
rewards-tipped-too-late = Danke, { $player }! Leider ist **{ $reward }** für diesen Stream ausverkauft.
rewards-declined = { $player }, **{ $reward }** wurde abgelehnt. Du bekommst { $price } zurück.
rewards-feed-bought = { $player }: **{ $reward }**
rewards-foresee = Das kauft **{ $reward }** aus dem Tip-Menü.

## On the viewer's page

rewards-page-title = Belohnungen
rewards-page-tip-note = Gib genau diesen Betrag
rewards-page-waiting = Noch offen
rewards-page-need = Noch { $coins }
rewards-page-sold-out = Ausverkauft
rewards-page-used = Eingelöst
rewards-page-list-full = Liste voll

## The demo's rewards

rewards-sample-water = Trinkpause
rewards-sample-song = Wähl den nächsten Song
rewards-sample-pet = Benenne mein Haustier
rewards-sample-kiss = Kusshand
