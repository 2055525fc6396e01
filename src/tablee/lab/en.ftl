### Why a card has its verdict, in the editor and in the report.

points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
fled = Its victims practically always flee it, so it leaves them no real choice.
idle = { $deck ->
        [treasure] It never scored in the bots’ games.
       *[other] It never did anything in the bots’ games.
    }
blank = { $deck ->
        [curse] It hardly troubles its victim more than the same card with no text.
       *[other] It brings next to nothing more than the same card with no text.
    }
harmful = { $deck ->
        [curse] Its victim is { points } better off than with the same card with no text.
       *[other] It brings { points } less than the same card with no text.
    }
below = It brings { points } less than an ordinary card of its deck.
above = It brings { points } more than an ordinary card of its deck.
within = { $deck ->
        [curse] It costs its victim { points } more than the same card with no text, which is in line with its deck.
       *[other] It brings { points } more than the same card with no text, which is in line with its deck.
    }
feared = Its victims flee it { $fled }% of the time and suffer it otherwise, and it is in line with its deck.
