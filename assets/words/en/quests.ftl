### Daily quests.

about-quests = Shows your quests for today.

## The quests. $count is always more than one.

quests-runs = Bring loot home from { $count } runs
quests-finds = Gather { $count } finds
quests-sales = Sell loot for { $count } { -coins }
quests-throws = Throw food { $count } times
quests-meals = Serve { $count } meals
quests-potions = Hand out { $count } potions
quests-dooms = Call down { $count } dooms
quests-rescues = Attempt { $count } rescues
quests-siege = Make a shown move in a siege
quests-siege-won = Help win a siege
quests-duel = Fight a duel
quests-duel-won = Win a duel

## In chat and on the overlay

quests-heading = Today's quests for { $player }, { $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    } each
quests-entry = { $quest } ({ $done }/{ $needed })
quests-entry-done = ✓ { $quest }
quests-none = There are no quests for you today.
quests-done = { $player } finishes a quest: { $quest }. **+{ $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    }**
quests-feed-done = { $player } finishes a quest
quests-pay = +{ $coins }
quests-hint = { $command } shows today's quests, worth { $coins } { $coins ->
        [one] { -coin }
       *[other] { -coins }
    } each

## On the viewer's page

quests-page-title = Daily quests
quests-page-note = New ones every day
quests-page-progress = { $done } of { $needed }
quests-page-done = Done
