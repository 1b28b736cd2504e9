### The social games on the viewer's page.

social-page-title = Mischief
social-page-note = Pick a play, then whom
social-page-potion = Potion
social-page-throw = Throw food
social-page-feed = Feed
social-page-doom = Doom
social-page-rescue = Rescue
