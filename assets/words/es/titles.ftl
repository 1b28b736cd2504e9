### Titles for all-time points.

titles-feed-earned = { $player } ya es **{ $title }**
