"""Effects that change what a die counts for, or the cubes or cards that it brings."""

from tablee.core.i18n import Text
from tablee.huns.rules import codes as c
from tablee.huns.words.kinds import Modifier, add


class More(Modifier):
    id = "more"
    french = "plus"
    help = Text("Adds to the die, the cubes or the cards.", "Ajoute au dé, aux richesses ou aux cartes.")
    example = "more 1"
    signs = "+{n}"
    text = Text("it counts {$n} higher", "il vaut {$n} de plus")
    plunder_text = Text("take {$n} more cube{s}", "prenez {$n} richesse{s} de plus")
    draw_text = Text("look at {$n} more card{s}", "regardez {$n} carte{s} de plus")
    stage = c.BONUS

    def changed(self, trigger: int, value: int) -> int:
        return value + self.amount


class Fewer(Modifier):
    id = "fewer"
    french = "moins"
    help = Text(
        "Takes away, after all bonuses. A die or a draw stays at 1 or more.",
        "Retire, après tous les bonus. Un dé ou une pioche reste à 1 au moins.",
    )
    example = "fewer 1"
    signs = "−{n}"
    text = Text("it counts {$n} lower", "il vaut {$n} de moins")
    plunder_text = Text("take {$n} cube{s} fewer", "prenez {$n} richesse{s} de moins")
    draw_text = Text("look at {$n} card{s} fewer", "regardez {$n} carte{s} de moins")
    stage = c.PENALTY

    def changed(self, trigger: int, value: int) -> int:
        return max(value - self.amount, min(value, 0 if trigger == c.WHEN_PLUNDER else 1))


class Minimum(Modifier):
    id = "minimum"
    french = "minimum"
    help = Text("Raises the result to this.", "Relève le résultat à ce nombre.")
    example = "minimum 2"
    signs = "min {n}"
    text = Text("it counts at least {$n}", "il vaut au moins {$n}")
    plunder_text = Text("take at least {$n} cube{s}", "prenez au moins {$n} richesse{s}")
    draw_text = Text("look at {$n} card{s} or more", "regardez au moins {$n} carte{s}")
    limit_text = Text("but at least {$n}", "mais au moins {$n}")
    stage = c.FLOOR

    def changed(self, trigger: int, value: int) -> int:
        return max(value, self.amount)


class Maximum(Modifier):
    id = "maximum"
    french = "maximum"
    help = Text("Lowers the result to this, last of all.", "Ramène le résultat à ce nombre, en tout dernier.")
    example = "maximum 1"
    signs = "max {n}"
    text = Text("it counts at most {$n}", "il vaut au plus {$n}")
    plunder_text = Text("take at most {$n} cube{s}", "prenez au plus {$n} richesse{s}")
    draw_text = Text("look at {$n} card{s} {at-most}", "regardez {$n} carte{s} {at-most}")
    limit_text = Text("but at most {$n}", "mais au plus {$n}")
    stage = c.CEILING

    def changed(self, trigger: int, value: int) -> int:
        return min(value, self.amount)


add(More, Fewer, Minimum, Maximum)
