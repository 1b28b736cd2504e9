### The labels that the viewer's page draws by itself.

page-join = Únete a la batalla
page-join-how = Entras con un mensaje en el chat. Sin contraseña.
page-type-this = Escribe esto en el chat
page-copy = Copiar
page-copied = Copiado
page-waiting = Esperando tu mensaje · quedan { $time }
page-own-code-only = Escribe solo un código que veas en tu teléfono.
page-try-without-chat = Probar sin chat
page-connecting = Conectando…
page-code-lapsed = Ese código caducó.
page-new-code = Otro código
page-no-code = El juego está saturado o no responde.
page-try-again = Reintentar
page-open-elsewhere = La página está abierta en otra pestaña.
page-play-here = Jugar aquí
page-signed-in-as = Juegas como { $name }
page-not-me = No soy yo
page-thats-me = Soy yo

page-tab-play = Jugar
page-tab-hero = Héroe
page-tab-bag = Bolsa
page-tab-rewards = Premios
page-tab-boards = Ranking
page-coins = { -Coins }: { $coins }
page-reconnecting = Reconectando
page-paused = En pausa
page-offline = Sin directo
page-back = Volver
page-nothing-here = Aquí aún no hay nada.
page-wait = En { $time }

page-close = Cerrar
page-yes = Sí
page-only-in-chat = Esto se hace en el chat
page-type-a-name = Escribe un nombre del chat
page-go = Listo
