# What the words' own texts share. These agree with the word's number.
s = { $n ->
    [one] {""}
   *[other] s
}
x = { $n ->
    [one] {""}
   *[other] x
}
returned = { $n ->
    [one] est retournée
   *[other] sont retournées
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
    .one = équipement
    .a = un
blue-cubes = richesse{s} {blue}
red = rouge{s}
    .die = rouge
    .deck = razzias
    .one = razzia
    .a = une
red-cubes = richesse{s} {red}
green = verte{s}
    .die = vert
    .deck = mercenaires
    .one = mercenaire
    .a = un
green-cubes = richesse{s} {green}
black = noire{s}
    .die = noir
    .deck = fléaux
    .one = fléau
    .a = un
black-cubes = richesse{s} {black}
yellow = jaune{s}
    .die = jaune
    .deck = trésors
    .one = trésor
    .a = un
yellow-cubes = richesse{s} {yellow}

and = et
or = ou
then = {$this}, puis {$that}
in-exchange = {$this} et, en échange, {$that}
either = au choix, {$this} ou {$that}
you-may = {$deeds}
this-turn = ce tour-ci seulement
most = le plus
fewest = le moins
if-it-works = { $deck ->
    [red] utilisée ou non, cette carte {$points}
    [green] si elle est remplie, cette carte {$points}
    [black] si elle agit encore à la fin, cette carte {$points}
   *[other] cette carte {$points}
}
with = avec
if = si {$clauses}
and-if = et si
scores = rapporte des PV {$proviso}
capped = {$scale}, {$n} au maximum

any-die = un dé
face = un {$n}
valued-die = {$faces}
coloured-die = le dé {$colour}
exact-die = un {$numbers} {$colour}
last-die = le dernier dé de la manche
turn = tour
first-turn = premier tour de chaque manche
