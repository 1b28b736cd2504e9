### What the socket of the viewer's page answers by itself.

socket-too-fast = Mais devagar.
socket-not-signed-in = Primeiro digite seu código no chat.
socket-unavailable = O jogo está ocupado. Tente de novo.
socket-unreadable = Um toque é um JSON com um id curto e um command, ambos em texto.
