start = { $name }, you have a seat in a new game.
turn = { $name }, it is your turn.
timer = { $name }, your time is running out: { $unit ->
        [hours] about { $left } h left.
        [minutes] about { $left } min left.
       *[seconds] only seconds left.
    }
nudge = { $name }, { $other } is waiting for your move.
minded = { $name }, a bot is playing for you. Open the table to take your seat back.
end = { $count ->
        [0] The game is over.
        [one] The game is over: { $winners } wins.
       *[other] The game is over: { $winners } share the win.
    }
cancelled = The game was cancelled.
bot = a bot
