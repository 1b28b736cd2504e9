### Gathering on the viewer's page.

gathering-page-prompt = By phone: { $page }
gathering-page-has-no-queue = There is no queue at { $address }
gathering-page-gather = Gather
gathering-page-energy = { $energy } of { $full } energy
gathering-page-go = Go
gathering-page-needs = Needs { $needs }
gathering-page-queued = You are in chat’s queue. Leave it to gather here at once.
gathering-page-skills = Skills
gathering-page-level = Level { $level }
gathering-page-xp = { $next ->
        [none] { $xp } XP
       *[some] { $xp } of { $next } XP
    }

gathering-page-leave = Head home with what you have found?
gathering-page-haul = Haul
gathering-page-amount = ×{ $amount }
gathering-page-empty = Nothing
gathering-page-left = Left
gathering-page-right = Right
gathering-page-over = The run is over
gathering-page-done = Done
gathering-page-again = Again

gathering-page-bag = Your bag
gathering-page-bag-empty = Gather to fill it
gathering-page-bag-note = Tap to sell
gathering-page-sell-one = Sell one
gathering-page-sell-these = Sell all { $amount }
gathering-page-sell-all = Sell all loot
gathering-page-sell-all-detail = You keep your tools
gathering-page-sell-all-question = Sell all your loot for { $price }?
gathering-page-trade = Trade
gathering-page-trade-detail = With another player, in chat
gathering-page-how = How
gathering-page-shop = Shop
gathering-page-tool = { $activity } tier { $tier }, bonus +{ $bonus }
gathering-page-need = Need { $coins }
gathering-page-owned = Owned
gathering-page-buy-question = Buy { $item } for { $price }?
