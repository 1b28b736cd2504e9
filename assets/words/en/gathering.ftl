### What viewers read of the game `gathering`.

## Help: one sentence of at most 100 characters for each command, and a few words for each of its options

about-gather = Starts a gathering run, by default at your best location.
    .activity = What to do
    .location = Where to go
about-pick = Picks a tile in your run, from A1 to D4.
    .tile = A column and a row, such as B3
about-cast = Starts the next attempt of a timing run.
about-now = Reacts to the signal in a timing run.
about-left = Follows a pull to the left.
about-right = Follows a pull to the right.
about-leave = Ends your run and keeps its finds, or leaves the queue.
about-places = Lists an activity's locations, with their locks and conditions.
    .activity = What to do
about-me = Shows your gathering skills, energy, tools and { -coins }.
about-bag = Shows your items and { -coins }.
    .page = Which page of a long list
about-sell = Sells an item for { -coins }, or all your loot.
    .item = What to sell
    .amount = How many
    .all = All of that item, or else all your loot
about-shop = Lists what { -coins } can buy.
    .page = Which page of a long list
about-buy = Buys an item from the shop.
    .item = What to buy
    .amount = How many
about-trade-offer = Offers a player items or { -coins }, as a swap or a gift.
    .player = Who to trade with
    .terms = Such as: 3 coal for 20 { -coins }
about-trade-accept = Accepts the trade offered to you.
    .player = Whose offer you mean
about-trade-refuse = Turns down a trade, or withdraws your own offer.

## Goods

gathering-coins = { $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
gathering-items = { $items } { $items ->
        [one] item
       *[other] items
    }
# $item is the name, after its emoji if it has one.
gathering-loot = { $amount ->
        [1] { $item }
       *[other] { $item } ×{ $amount }
    }
gathering-loot-rare = **{ $loot }**

## What an activity says where its streamer has left the wording blank

# This completes gathering-run-introduced.
gathering-default-doing = gathering
gathering-default-found = Found
gathering-default-empty-handed = Nothing this time
gathering-default-choose = Pick a tile
gathering-default-nothing = Nothing there
gathering-default-hazard = Hazard!
gathering-default-start = Start
gathering-default-waiting = Wait for it…
gathering-default-decoy = Not yet…
gathering-default-signal = Now!
gathering-default-early = Too early!
gathering-default-late = Too late!
gathering-default-pull = It pulls
gathering-default-lost = It got away!
gathering-default-search = Find
gathering-default-wrong = Not there!
gathering-default-time-up = Out of time!

## Starting a run

gathering-hint = Type { $commands } for loot
gathering-hint-sell = { $sell } turns your loot into { -coins } for the { $shop }
gathering-too-many-runs = Too many are gathering right now. Try again shortly.
gathering-already-running = You are already on a run. { $leave } ends it.
gathering-already-queued = You are number { $place } in the queue. { $leave } gives up your place.
gathering-out-of-reach = Gathering needs the overlay or replies, and neither reaches you here.
gathering-no-activities = There is nothing to gather here yet.
gathering-no-such-place = That is not a place for { $activity }.
gathering-locked = { $location } needs { $needs }.
gathering-needs-tool = a tool: { $tools }
gathering-skill = { $skill } { $level }
gathering-too-tired = You have { $left } { $activity } energy, and this run takes { $cost }. Come back in { $wait }.
gathering-queue-full = The gathering queue is full. Try again shortly.
gathering-queued = { $player } is **number { $place }** in the queue, and pays no energy until the run starts.
gathering-called-up = { $player }, it is your turn at **{ $location }**! { $prompt }
gathering-queue-left = { $player } leaves the queue.

## Moves that are refused

gathering-no-run = You are not on a run. { $gather } starts one.
gathering-still-queued = Your run has not started. You are number { $place } in the queue.
gathering-place-gone = That place is gone.
gathering-other-minigame = This run is played with { $command }.
gathering-name-a-tile = Name a tile from A1 to D4, such as { $example }.
gathering-tile-open = That tile is already open.
gathering-tile-out-of-reach = Here you can only pick a tile that shares an edge with an opened one.
gathering-tile-picked = You have picked that tile already.
gathering-move-repeated = That move has already counted.
gathering-round-not-begun = The next round has not begun.
gathering-attempt-begun = This attempt has begun.
gathering-attempt-not-begun = The next attempt has not begun.
gathering-still-pulling = It is pulling { $side ->
        [left] left
       *[right] right
    }!
gathering-not-pulling = Nothing is pulling yet.

## A run's card. $wording and $search are the activity's own words.

gathering-status-strong = **{ $wording }**
gathering-status-found = { $wording } { $loot }
gathering-status-ready = Get ready
gathering-status-halfway = Good! Once more…
gathering-status-pull = **{ $wording } { $side ->
        [left] left
       *[right] right
    }!**
gathering-status-search = { $search } { $emoji } **{ $item }**
gathering-status-search-wrong = **{ $wording }** { $search } { $emoji }
gathering-status-search-again = One more! { $search } { $emoji }
gathering-status-hazard = **{ $wording }** Keeps { $kept } of { $found } { $found ->
        [one] find
       *[other] finds
    }
gathering-status-left = Heads home
gathering-status-idle = Wandered off
gathering-status-called-off = Called off, energy returned
gathering-progress-tries = { $tries } { $tries ->
        [one] try
       *[other] tries
    } left
gathering-progress-attempt = Attempt { $attempt } of { $attempts }
gathering-progress-round = Round { $round } of { $rounds }
gathering-progress-skill = Skill { $level }!
gathering-xp = +{ $xp } XP
gathering-energy = Energy { $energy }/{ $full }
gathering-prompt-type = Type { $command }
gathering-prompt-signal = { $command } at the signal
gathering-prompt-play = { $command } to play
gathering-button-left = ⬅️ Left
gathering-button-right = Right ➡️
gathering-button-now = Now!
gathering-button-leave = Leave

## Traits and conditions

# $hour has two digits.
gathering-condition = { $condition } until { $hour }:00 UTC
gathering-rule-only-next-to-opened = Pick next to opened tiles
gathering-rule-clustered-finds = Finds lie together
gathering-rule-unstable = A hazard takes everything
gathering-rule-false-alarms = Beware of false alarms
gathering-rule-twice = React twice for each find
gathering-rule-fragile = One mistake ends the run
gathering-rule-glimpse = Tiles are soon covered
gathering-rule-reshuffle = A wrong pick reshuffles
gathering-rule-twin = Two to find each round
gathering-effect-harder = { $steps } { $steps ->
        [one] step
       *[other] steps
    } harder
gathering-effect-easier = { $steps } { $steps ->
        [one] step
       *[other] steps
    } easier
gathering-effect-rare-loot = +{ $percent }% rare loot
gathering-effect-extra-items = +{ $items } { $items ->
        [one] item
       *[other] items
    } per find
gathering-effect-xp = +{ $percent }% XP
gathering-effect-extra-energy = Costs { $energy } more energy

## A run in replies. $status is the one on its card.

gathering-run-introduced = { $player } is { $doing } at **{ $location }**. { $status }
gathering-run-status = { $player }: { $status }
gathering-run-haul = { $location }: { $haul }
gathering-skill-raised = **{ $skill } is now { $level }!**
gathering-location-opened = **{ $location }** is open
gathering-location-opened-with-tool = **{ $location }** is open with a tier { $tier } tool
gathering-feed-found = { $player } finds { $item }
gathering-feed-amount = ×{ $amount }
gathering-feed-sold = { $player } sells { $goods }
gathering-feed-coins = +{ $coins }
gathering-feed-closed = { $player } heads home: that place has closed

## Skills, bags and places

gathering-wallet = { $player }: { gathering-coins }
# Such as "⛏️ Mining 12 (700/800 XP)". There is no $next at the highest level.
gathering-standing-skill = **{ $skill } { $level }**{ $next ->
        [none] {""}
       *[some] {" "}({ $xp }/{ $next } XP)
    }
gathering-standing-energy = energy { $energy }/{ $full }{ $wait ->
        [none] {""}
       *[some] {" "}(+1 in { $wait })
    }
gathering-bag-empty = The bag is empty. { $gather } fills it.
gathering-next-page = { $command } for more
gathering-places = { $player }: { $activity }
gathering-place-locked = **{ $location }** needs { $needs }
gathering-place = **{ $location }**{ $modifiers ->
        [none] {""}
       *[some] {" "}({ $modifiers })
    }

## The shop. $cost and $goods are amounts in words, such as "3 coins".

gathering-shop = { $player } has { gathering-coins } to { $buy } with
gathering-shop-empty = The shop has nothing for sale.
gathering-shop-item = **{ $item }** { $price }
gathering-shop-tool = **{ $item }** { $price } ({ $activity } tier { $tier }, +{ $bonus })
gathering-buy-what = Name an item, as in { $example }. { $shop } lists them.
gathering-too-dear = That costs { $cost }, and you have { $held }. { $sell } sells your loot.
gathering-bought = { $player } buys { $goods } for { $cost }, and now has { $held }.
gathering-sell-what = Type { $one } or { $all }.
gathering-no-such-item = There is no such item.
gathering-holds-none = You have no { $item }.
gathering-holds-too-few = You have only { $held } { $item }.
gathering-unsellable = { $item } cannot be sold.
gathering-no-loot = You have no loot to sell. Tools and shop goods are sold by name.
gathering-sold = { $player } sells { $goods } for { $cost }, and now has { $held }.

## Trades. A gift has no $wants.

gathering-trade-offered = { $from } offers { $to } { $gives } { $wants ->
        [none] as a gift
       *[some] for { $wants }
    }. Answer with { $accept } or { $refuse }.
gathering-trade-accepted = Done! { $from } gives { $to } { $gives } { $wants ->
        [none] as a gift
       *[some] for { $wants }
    }.
gathering-trade-off = The trade between { $from } and { $to } is off.
gathering-trade-how-to-accept = To accept the trade, type { $command }.
gathering-trade-how-to-refuse = To refuse the trade, type { $command }.
gathering-trade-with-whom = Name a player to trade with.
gathering-trade-unreadable = Name one item or some { -coins } on each side, in whole numbers: { $example }.
gathering-trade-no-offer = You have no open trade offer.
gathering-trade-other-offer = The offer that is open to you is from { $player }.
gathering-trade-with-self = You cannot trade with yourself.
gathering-trade-with-banned = That player is out of the games.
gathering-trade-already-offering = You have an offer open. { $cancel } withdraws it.
gathering-trade-partner-busy = { $player } has just had another offer. Try again shortly.
gathering-trade-too-many = That is too many offers at once. Try again shortly.
gathering-trade-short = { $player } does not have enough for that trade.

## What follows a command in an example. The capitals stand for what a player fills in.

gathering-example-buy = ITEM
gathering-example-sell = ITEM [amount]
# "for" is typed as it stands, so another language has its `keyword-for` here.
gathering-example-trade = NAME 3 ITEM for 20 { -coins }

## Scores

gathering-board = Gathering
gathering-points = +{ $points }
