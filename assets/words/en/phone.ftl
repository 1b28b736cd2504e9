### Signing in to the viewer's page, and its parts that belong to no game.

about-page = Gives the address of the page where you play by buttons.
about-play = Signs you in to the page with the code that it shows, or out again.
    .code = The code on your own phone
    .off = Signs your page out

phone-address = Play on your phone, with no stream delay: { $address }
phone-hint = Type { $page } to play on your phone
phone-no-address = The page has no address yet.
phone-code-unknown = That code is wrong, used or too old. The page can give you a new one.
phone-code-needs-chat = Type the code in chat, from your own account.
phone-signed-in = { $player } is in. Not your phone? Type { $off }.
phone-signed-out = { $player }, your page is signed out.
phone-not-signed-in = You have no page signed in.
phone-type-in-chat = That is done in chat: type { $command }

phone-account = Account
phone-link = Link an account
phone-link-detail = One hero on every platform
phone-link-button = How
phone-this-phone = This phone
phone-sign-out = Sign out
phone-sign-out-question = Sign this phone out? You keep everything.
phone-your-coins = Your balance
phone-your-places = Your standing
phone-unranked = Not yet
