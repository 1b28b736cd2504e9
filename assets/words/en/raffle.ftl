### Raffles. $prize is the streamer's own text, and may be empty.

## Help

about-raffle = Enters the raffle, for free.
about-raffle-open = Opens a raffle.
    .prize = What is to be won
about-raffle-admit = Lets newcomers into this raffle.
about-raffle-draw = Draws a winner, or another one.
about-raffle-close = Closes the raffle, drawn or not.

## Refusals

raffle-off = Raffles are switched off.
raffle-none = No raffle is on.
raffle-too-late = The raffle takes no more entries.
raffle-entered-already = You are in already. Everyone has one entry.
raffle-excluded = You cannot enter raffles here.
raffle-too-new = Raffles are for viewers who have chatted here on { $days } different days. See you next time!
raffle-prize-too-long = A prize can have at most { $most } characters.
raffle-already-on = A raffle is on. First { $draw } or { $close } it.
raffle-being-drawn = The raffle is being drawn.
raffle-nobody = { $again ->
        [yes] Nobody is left to draw.
       *[no] Nobody has entered yet.
    }

## In chat

raffle-opened = { $prize ->
        [none] A raffle is open!
       *[some] A raffle is open for **{ $prize }**!
    } Type { $command } to enter. It is free.
raffle-opened-to-all = Newcomers are in the raffle too! Type { $command } if you have not yet.
raffle-enter = Enter for free
raffle-entered = { $player } is in the raffle. Good luck!
raffle-drawing = Drawing from { $entrants } { $entrants ->
        [one] entry
       *[other] entries
    }…
raffle-won = { $prize ->
        [none] { $winner } wins the raffle!
       *[some] { $winner } wins **{ $prize }**!
    }
raffle-called-off = The raffle has been called off.
raffle-closed = The raffle is closed.

## On the overlay's card and the viewer's page, which have little room

raffle-title = Raffle
raffle-title-winner = The winner!
raffle-no-prize = A surprise
raffle-card-enter = Type { $command } to enter for free
raffle-page-drawing = Drawing…
raffle-page-entrants = { $entrants } { $entrants ->
        [one] entry
       *[other] entries
    }
raffle-page-entered = You are in
raffle-page-winner = Won by { $winner }
raffle-sample-prize = A signed poster
