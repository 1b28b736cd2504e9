### Titles for all-time points.

titles-feed-earned = { $player } ist jetzt **{ $title }**
