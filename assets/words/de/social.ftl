### The lines of `../en/social.ftl`, which has the notes on them.

## Targets that are not one player

social-target-everyone = alle
social-target-bot = den Bot
social-target-stranger = eine fremde Person
social-target-crowd = eine ganze Gruppe

## A play without a joke

social-plain = { $emoji } { $outcome ->
       *[hit] { $player } wirft { $kind } auf { $target } und trifft.
        [miss] { $player } wirft { $kind } auf { $target } und verfehlt.
        [backfire] { $player } wirft { $kind } auf { $target } und bekommt alles selbst ab.
        [tasty] { $player } serviert { $kind } für { $target }. Köstlich.
        [gross] { $player } serviert { $kind } für { $target }. Scheußlich.
        [spill] { $player } lässt { $kind } für { $target } unterwegs fallen.
        [doomed] { $player } schickt { $kind } gegen { $target }, mit Erfolg.
        [escaped] { $player } schickt { $kind } gegen { $target }, vergeblich.
        [doom_backfired] { $player } schickt { $kind } gegen { $target }, und es geht nach hinten los.
        [blocked] { $player } schickt { $kind } gegen { $target }, doch ein Schild hält stand.
        [rescued] { $player } holt { $kind } und rettet { $target }.
        [caught] { $player } holt { $kind } für { $target } und wird erwischt.
        [sacrificed] { $player } holt { $kind }, rettet { $target } und bleibt selbst zurück.
        [healed] { $player } braut { $kind } für { $target }. Das tut gut.
        [poisoned] { $player } braut { $kind } für { $target }. Das tut weh.
        [potion_backfired] { $player } braut { $kind } für { $target }, und es geht nach hinten los.
    }

## The small print under a play

social-outcome = { $outcome ->
       *[hit] 🎯 Treffer!
        [miss] 💨 Daneben!
        [backfire] 🔄 Eigentor!
        [tasty] 😋 Lecker!
        [gross] 🤢 Igitt!
        [spill] 💦 Verschüttet!
        [doomed] 💀 Verflucht!
        [escaped] 🏃 Entkommen!
        [doom_backfired] 🔄 Eigentor!
        [blocked] 🛡️ Geblockt!
        [rescued] 🛟 Gerettet!
        [caught] 🪤 Erwischt!
        [sacrificed] 🕯️ Geopfert!
        [healed] 💚 Geheilt!
        [poisoned] ☠️ Vergiftet!
        [potion_backfired] 🔄 Eigentor!
    }
social-points = { $player } { $change } ({ $total })
social-points-on-streak = { $player } { $change } ({ $total } · 🔥 { $streak } in Folge)
social-target-points = { $target } { $change }
social-change = { $negative ->
        [yes] −{ $points }
       *[no] +{ $points }
    }
social-past-cap = Nur zum Spaß: Das Tageslimit von { $cap } { $cap ->
        [one] gewerteten Zug
       *[other] gewerteten Zügen
    } ist erreicht.
social-shield-used = Der Schild ist verbraucht, und niemand punktet.
social-shielded = 🛡️ Schild für { $time }

## The overlay

social-feed = { $outcome ->
       *[hit] { $player } bekleckert { $target }
        [miss] { $player } verfehlt { $target }
        [backfire] { $player } bekleckert sich
        [tasty] { $player } bekocht { $target }
        [gross] { $player } ekelt { $target } an
        [spill] { $player } stolpert
        [doomed] { $player } verflucht { $target }
        [escaped] { $player } verpasst { $target }
        [doom_backfired] { $player } verflucht sich
        [blocked] { $player } prallt gegen { $target }
        [rescued] { $player } rettet { $target }
        [caught] { $player } rettet { $target } nicht
        [sacrificed] { $player } fällt für { $target }
        [healed] { $player } heilt { $target }
        [poisoned] { $player } vergiftet { $target }
        [potion_backfired] { $player } verbraut sich
    }
social-hint-trouble = Schreib { $commands } und stifte Chaos
social-hint-help = Schreib { $commands } und hilf jemandem
social-placeholder-name = NAME

## Refusals

social-rescue-self = Du kannst dich nicht selbst retten. Frag jemanden!
social-cooldown = { $command } braucht eine Pause. Versuch es in { $time } wieder.
social-too-many-plays = Pro Minute { $limit ->
        [one] geht { $limit } Zug
       *[other] gehen { $limit } Züge
    }. Versuch es in { $time } wieder.

## Scoreboards and leaderboards

social-title-foodfight = Essensschlacht
social-figure-plays = { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
social-figure-did = { $feat ->
       *[splat] 🎯 { $count } Treffer
        [doom] 💀 { $count } { $count ->
            [one] Fluch
           *[other] Flüche
        }
        [rescue] 🛟 { $count } { $count ->
            [one] Rettung
           *[other] Rettungen
        }
        [poison] ☠️ { $count } { $count ->
            [one] Vergiftung
           *[other] Vergiftungen
        }
        [heal] 💚 { $count } { $count ->
            [one] Heilung
           *[other] Heilungen
        }
        [meal] 🍽️ { $count } { $count ->
            [one] leckeres Essen
           *[other] leckere Essen
        }
    }
social-figure-got = { $count }-mal { $feat ->
       *[splat] bekleckert
        [doom] verflucht
        [rescue] gerettet
        [poison] vergiftet
        [heal] geheilt
        [meal] bekocht
    }
social-figure-best-streak = 🔥 beste Serie: { $count }
social-award = { $feat ->
       *[splat] 🎯 Am meisten bekleckert
        [doom] 💀 Am meisten verflucht
        [rescue] 🛟 Am meisten gerettet
        [poison] ☠️ Am meisten vergiftet
        [heal] 💚 Am meisten geheilt
        [meal] 🍽️ Am besten bekocht
    }
social-award-best-streak = 🔥 Beste Serie

## Settings

social-limits = Spielgrenzen: { $limits }
social-limit = { $option }:{ $value }{ $value ->
        [0] {" "}(aus)
       *[other] {""}
    }
social-kind-phrase = einmal { $name }

## Help

about-potion = Gibt jemandem einen guten oder bösen Trank.
    .target = Eine Person, eine Rolle oder alle
    .kind = Ohne Angabe eine Überraschung
about-foodfight-throw = Bewirft jemanden mit Essen.
    .target = Eine Person, eine Rolle oder alle
    .food = Ohne Angabe eine Überraschung
about-foodfight-feed = Serviert jemandem ein Essen.
    .target = Eine Person, eine Rolle oder alle
    .food = Ohne Angabe eine Überraschung
about-doom = Beschwört ein schreckliches Schicksal auf jemanden herab.
    .target = Eine Person, eine Rolle oder alle
    .kind = Ohne Angabe eine Überraschung
about-rescue = Rettet jemanden und schützt vor einem Fluch.
    .target = Eine Person, eine Rolle oder alle
    .kind = Ohne Angabe eine Überraschung
about-games-limits = Zeigt oder ändert die Grenzen der Spaßspiele.
    .cooldown-seconds = Die Pause zwischen zwei Zügen in einem Spiel
    .per-minute = Züge pro Minute, oder 0 für keine Grenze
    .daily-scored-plays = Gewertete Züge pro Spiel und Tag, oder 0 für keine Grenze
    .shield-minutes = Wie lange ein Schild hält, oder 0 für keine Schilde
