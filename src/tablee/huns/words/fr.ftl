# What the words' own texts share. These agree with the word's number.
s = { $n ->
    [one] {""}
   *[other] s
}
x = { $n ->
    [one] {""}
   *[other] x
}
one-colour = { $n ->
    [one] couleur
   *[other] même couleur
}
at-most = { $n ->
    [one] seulement
   *[other] au plus
}

blue = bleue{s}
    .die = bleu
    .deck = équipements
blue-cubes = richesse{s} {blue}
red = rouge{s}
    .die = rouge
    .deck = razzias
red-cubes = richesse{s} {red}
green = verte{s}
    .die = vert
    .deck = mercenaires
green-cubes = richesse{s} {green}
black = noire{s}
    .die = noir
    .deck = fléaux
black-cubes = richesse{s} {black}
yellow = jaune{s}
    .die = jaune
    .deck = trésors
yellow-cubes = richesse{s} {yellow}

and = et
or = ou
then = puis
with = avec
if = si {$clauses}
and-if = et si
scores = rapporte des PV {$proviso}
capped = {$scale}, {$n} au maximum

any-die = un dé
valued-die = un {$n}
coloured-die = le dé {$colour}
exact-die = un {$n} {$colour}
last-die = le dernier dé de la manche
turn = tour
first-turn = premier tour de chaque manche
