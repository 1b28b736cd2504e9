### The goals and classes on the viewer's page.

barrier-page-goals = Goals
barrier-page-how-to-aim = Your tips strike where you aim
barrier-page-aim = Aim here
barrier-page-aimed = Aimed
barrier-page-left = About { $left } to go
barrier-page-reached = { $price ->
        [none] Goal reached
       *[some] Reached. { $price } revives it
    }
barrier-page-citadel = Citadel, level { $level }
barrier-page-crown = { $player } wears the crown
barrier-page-class = Your class
barrier-page-choose = Choose
barrier-page-chosen = Chosen
barrier-page-locked = Locked
barrier-page-choose-for-good = Play as { $class }? You cannot change it later.
