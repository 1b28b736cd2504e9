about-react = Zeigt die eigenen Befehle dieses Kanals oder nutzt einen davon.
    .name = Welcher
    .target = Für wen
typed-react = reagieren
    .name = name
    .target = ziel

reactions-commands = { $commands ->
        [none] Dieser Kanal hat keine eigenen Befehle für dich.
       *[some] Eigene Befehle dieses Kanals: { $commands }
    }
reactions-needs-role = Für { $command } brauchst du die Rolle { $role }.
reactions-not-now = { $paused ->
        [yes] { $command } pausiert zusammen mit den Spielen.
       *[no] { $command } geht nur dort, wo der Stream zu sehen ist.
    }
reactions-cooldown = { $command } geht in { $time } wieder.

reactions-everyone = alle
reactions-flag = { $flag ->
        [yes] ja
       *[no] nein
    }
reactions-test-player = Test
reactions-test-thing = Beispiel
