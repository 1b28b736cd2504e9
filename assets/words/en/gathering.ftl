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
about-me = Shows your gathering skills, energy, tools and coins.
about-bag = Shows your items and coins.
    .page = Which page of a long list
about-sell = Sells an item for coins, or all your loot.
    .item = What to sell
    .amount = How many
    .all = All of that item, or else all your loot
about-shop = Lists what coins can buy.
    .page = Which page of a long list
about-buy = Buys an item from the shop.
    .item = What to buy
    .amount = How many
about-trade-offer = Offers a player items or coins, as a swap or a gift.
    .player = Who to trade with
    .terms = Such as: 3 coal for 20 coins
about-trade-accept = Accepts the trade offered to you.
    .player = Whose offer you mean
about-trade-refuse = Turns down a trade, or withdraws your own offer.
