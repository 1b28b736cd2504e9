### Reactions. Their lines are the streamer's own, so only what surrounds them is here.

about-react = Lists this stream's own commands, or uses one.
    .name = Which one
    .target = Who it is for

reactions-commands = { $commands ->
        [none] This stream has no commands of its own for you.
       *[some] This stream's own commands: { $commands }
    }
reactions-needs-role = { $command } needs the { $role } role.
reactions-not-now = { $paused ->
        [yes] { $command } is paused along with the games.
       *[no] { $command } works only where the stream is shown.
    }
reactions-cooldown = { $command } is ready again in { $time }.

## What fills a field of a line

# For a command that names nobody: "Mira hugs everyone".
reactions-everyone = everyone
reactions-flag = { $flag ->
        [yes] yes
       *[no] no
    }
# These stand in for a viewer, and for a goal or an item, in a test.
reactions-test-player = Tester
reactions-test-thing = Example
