### The social games on the viewer's page.

social-page-title = Travesuras
social-page-note = Elige qué, y luego a quién
social-page-potion = Poción
social-page-throw = Tirar comida
social-page-feed = Dar de comer
social-page-doom = Condenar
social-page-rescue = Rescatar
