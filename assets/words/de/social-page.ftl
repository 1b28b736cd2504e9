### The social games on the viewer's page.

social-page-title = Schabernack
social-page-note = Erst was, dann wen
social-page-potion = Trank
social-page-throw = Essen werfen
social-page-feed = Füttern
social-page-doom = Unheil
social-page-rescue = Retten
