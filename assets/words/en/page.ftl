### The labels that the viewer's page draws by itself.

page-join = Join the fight
page-join-how = One chat message signs you in. No password.
page-type-this = Type this in chat
page-copy = Copy
page-copied = Copied
# $time is a countdown, such as 1:42.
page-waiting = Waiting for your message · { $time } left
page-own-code-only = Only type a code that your own phone shows.
page-try-without-chat = Try it without a chat
page-connecting = Connecting…
page-code-lapsed = That code has run out.
page-new-code = New code
page-no-code = The game is busy, or out of reach.
page-try-again = Try again
page-open-elsewhere = The page is open in another tab.
page-play-here = Play here
page-signed-in-as = You are playing as { $name }
page-not-me = Not me
page-thats-me = That’s me

page-tab-play = Play
page-tab-hero = Hero
page-tab-bag = Bag
page-tab-rewards = Rewards
page-tab-boards = Boards
page-coins = { -Coins }: { $coins }
page-reconnecting = Reconnecting
page-paused = Paused
page-offline = Stream offline
page-back = Back
page-nothing-here = There is nothing here yet.
page-wait = Wait { $time }

page-close = Close
page-yes = Yes
page-only-in-chat = This is done in chat
page-type-a-name = Type a name from chat
page-go = Go
