### Titles for all-time points.

titles-feed-earned = { $player } agora é **{ $title }**
