### The streamer's rewards and tip menu. $reward is always the streamer's own name for one.

## Help

about-rewards = Lists what { -coins } and tips can buy.
    .page = Which page of the list
about-redeem = Spends your { -coins } on a reward.
    .name = The reward

## Prices. $figure is the number with its thousands marked. Further down, $price is one of these two.

rewards-coins = { $figure } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
rewards-tokens = { $figure } { $tokens ->
        [one] token
       *[other] tokens
    }

## The list

rewards-heading = { $player } has { $held } for { $redeem }
rewards-tip-menu = Tip menu
rewards-entry = **{ $reward }** { $is_tip ->
        [yes] for a tip of { $price }
       *[no] { $price }
    }{ $stock ->
        [none] {""}
       *[some] {" "}({ $stock })
    }
rewards-left = { $left ->
        [0] sold out
        [one] last one
       *[other] { $left } left
    }
rewards-next-page = more with { $command }
rewards-button = { $reward } · { $price }
rewards-none = No rewards are on offer yet.
rewards-hint = { $command } shows what your { -coins } can buy
rewards-hint-tip = Tip **{ $price }** for { $reward }

## Why one cannot be redeemed

rewards-unknown = There is no such reward. See { $list }.
rewards-excluded = You cannot redeem rewards here.
rewards-is-for-a-tip = **{ $reward }** is on the tip menu: tip exactly { $price } for it.
rewards-sold-out = **{ $reward }** is sold out for this show.
rewards-limit-reached = You can redeem **{ $reward }** only { $limit ->
        [one] once
       *[other] { $limit } times
    } in a show.
rewards-cooling = **{ $reward }** can be redeemed again in { $wait }.
rewards-list-full = Too many rewards are waiting to be performed. Try again later.
rewards-too-dear = **{ $reward }** costs { $price }, and you have { $held }.

## Buying one

rewards-redeemed = { $player } redeems **{ $reward }** for { $price }, and has { $held } left.
rewards-tipped = { $player } tips for **{ $reward }**!
rewards-tipped-too-late = Thank you, { $player }! Sadly, **{ $reward }** is sold out for this show.
rewards-declined = { $player }, **{ $reward }** was declined, and you get { $price } back.
rewards-feed-bought = { $player }: **{ $reward }**
rewards-foresee = It buys **{ $reward }** from the tip menu.

## On the viewer's page

rewards-page-title = Rewards
rewards-page-tip-note = Tip the exact amount
rewards-page-waiting = Waiting for the streamer
rewards-page-need = Need { $coins }
rewards-page-sold-out = Sold out
rewards-page-used = Used
rewards-page-list-full = List full

## The demo's rewards

rewards-sample-water = Hydration break
rewards-sample-song = Pick the next song
rewards-sample-pet = Name my next pet
rewards-sample-kiss = Blow a kiss
