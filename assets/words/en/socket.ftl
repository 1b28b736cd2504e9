### What the socket of the viewer's page answers by itself.

socket-too-fast = Not so fast.
socket-not-signed-in = Type your code in chat first.
socket-unavailable = The game is busy. Try again.
# id and command are the names of fields.
socket-unreadable = A press is JSON with a short id and a command, both as text.
