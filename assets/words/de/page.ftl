### The labels that the viewer's page draws by itself.

page-join = Kämpf mit
page-join-how = Eine Chatnachricht meldet dich an. Ohne Passwort.
page-type-this = Schreib das in den Chat
page-copy = Kopieren
page-copied = Kopiert
page-waiting = Warte auf deine Nachricht · noch { $time }
page-own-code-only = Schreib nur Codes, die dein eigenes Handy zeigt.
page-try-without-chat = Ohne Chat ausprobieren
page-connecting = Verbinde…
page-code-lapsed = Der Code ist abgelaufen.
page-new-code = Neuer Code
page-no-code = Das Spiel ist ausgelastet oder nicht erreichbar.
page-try-again = Noch einmal versuchen
page-open-elsewhere = Die Seite ist in einem anderen Tab offen.
page-play-here = Hier spielen
page-signed-in-as = Du spielst als { $name }
page-not-me = Bin ich nicht
page-thats-me = Das bin ich

page-tab-play = Spielen
page-tab-hero = Held
page-tab-bag = Beutel
page-tab-rewards = Prämien
page-tab-boards = Rangliste
page-coins = { -Coins }: { $coins }
page-reconnecting = Verbinde neu
page-paused = Pausiert
page-offline = Stream offline
page-back = Zurück
page-nothing-here = Hier gibt es noch nichts.
page-wait = In { $time }

page-close = Schließen
page-yes = Ja
page-only-in-chat = Das geht nur im Chat
page-type-a-name = Gib einen Namen aus dem Chat ein
page-go = Los
