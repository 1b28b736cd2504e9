### What the core says, whichever games are on.

## The gaps between the items of a list

list-comma = {", "}
list-or = {" or "}
list-and = {" and "}
list-sentences = {" "}

## Waits

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h
duration-hours-and-minutes = { $hours } h { $minutes } min
