### What the socket of the viewer's page answers by itself.

socket-too-fast = Nicht so schnell.
socket-not-signed-in = Schreib zuerst deinen Code in den Chat.
socket-unavailable = Das Spiel ist beschäftigt. Versuch es noch einmal.
socket-unreadable = Ein Tastendruck ist JSON mit einer kurzen id und einem command, beides als Text.
