### What the socket of the viewer's page answers by itself.

socket-too-fast = No tan rápido.
socket-not-signed-in = Primero escribe tu código en el chat.
socket-unavailable = El juego está ocupado. Inténtalo de nuevo.
socket-unreadable = Una pulsación es un JSON con un id corto y un command, ambos de texto.
