### The social games on the viewer's page.

social-page-title = Travessuras
social-page-note = Escolha o quê, depois quem
social-page-potion = Poção
social-page-throw = Jogar comida
social-page-feed = Dar comida
social-page-doom = Condenar
social-page-rescue = Resgatar
