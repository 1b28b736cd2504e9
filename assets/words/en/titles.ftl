### Titles for all-time points.

titles-feed-earned = { $player } is now **{ $title }**
