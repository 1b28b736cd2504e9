### The wallet, and coins for turning up.

## Help

about-coins = Shows your { -coins }, or someone else's.
    .user = Whose to show
about-coins-add = Gives a player { -coins }.
    .nick = Who gets them
    .amount = How many
    .reason = For the audit log
about-coins-remove = Takes { -coins } from a player, down to zero at most.
    .nick = Who loses them
    .amount = How many
    .reason = For the audit log

## In chat. $figure is $coins with its thousands marked, and $amount is a coins-amount.

coins-amount = { $figure } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }
coins-held = { $player } has **{ $amount }**
coins-streak = { $shows } shows in a row
coins-next-show = Say hello next show for { $amount }
coins-added = { $player } gets { $amount }, and now has { $total }.
coins-removed = { $player } loses { $amount }, and now has { $total }.

## On the viewer's page

coins-page-streak = { $shows ->
        [0] Start a streak
        [one] 1 show so far
       *[other] { $shows } shows in a row
    }
coins-page-streak-note = { -Coins } for turning up
coins-page-pay = +{ $coins }
