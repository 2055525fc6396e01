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
    .one = equipment card
    .a = one
blue-cubes = {blue} cube{s}
red = red
    .die = red
    .deck = raids
    .one = raid
    .a = one
red-cubes = {red} cube{s}
green = green
    .die = green
    .deck = mercenaries
    .one = mercenary
    .a = one
green-cubes = {green} cube{s}
black = black
    .die = black
    .deck = curses
    .one = curse
    .a = one
black-cubes = {black} cube{s}
yellow = yellow
    .die = yellow
    .deck = treasures
    .one = treasure
    .a = one
yellow-cubes = {yellow} cube{s}

and = and
or = or
then = {$this}, then {$that}
in-exchange = {$this} to {$that}
either = either {$this} or {$that}
you-may = you may {$deeds}
this-turn = this turn only
most = the most
fewest = the fewest
if-it-works = { $deck ->
    [red] used or not, this card {$points}
    [green] if it is filled, this card {$points}
    [black] if it is still working at the end, this card {$points}
   *[other] this card {$points}
}
with = with
if = if {$clauses}
and-if = and
scores = scores {$proviso}
capped = {$scale}, {$n} at most

any-die = a die
face = a {$n}
valued-die = {$faces}
coloured-die = the {$colour} die
exact-die = a {$colour} {$numbers}
last-die = the round’s last die
turn = turn
first-turn = first turn in each round
