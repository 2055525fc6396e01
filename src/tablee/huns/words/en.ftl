# What the words' own texts share. These agree with the word's number.
s = { $n ->
    [one] {""}
   *[other] s
}
are = { $n ->
    [one] is
   *[other] are
}
mercenaries = { $n ->
    [one] mercenary
   *[other] mercenaries
}
one-colour = { $n ->
    [one] colour
   *[other] one colour
}
at-most = { $n ->
    [one] only
   *[other] at most
}

blue = blue
    .die = blue
    .deck = equipment cards
blue-cubes = {blue} cube{s}
red = red
    .die = red
    .deck = raids
red-cubes = {red} cube{s}
green = green
    .die = green
    .deck = mercenaries
green-cubes = {green} cube{s}
black = black
    .die = black
    .deck = curses
black-cubes = {black} cube{s}
yellow = yellow
    .die = yellow
    .deck = treasures
yellow-cubes = {yellow} cube{s}

and = and
or = or
then = then
with = with
if = if {$clauses}
and-if = and
scores = scores {$proviso}
capped = {$scale}, {$n} at most

any-die = a die
valued-die = a {$n}
coloured-die = the {$colour} die
exact-die = a {$colour} {$n}
last-die = the round’s last die
turn = turn
first-turn = first turn in each round
