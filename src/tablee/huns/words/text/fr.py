"""Card text in French."""

from typing import Final

from tablee.huns.words.text.wording import Change, Measured, Opening, Wording


def _after(done: str) -> Opening:
    return Opening(
        f"après avoir {done}", f"après qu’un adversaire a {done}", f"après qu’un joueur, même vous, a {done}"
    )


def _in_camp(thing: str, none: str, of: str) -> Measured:
    return Measured(
        f"vous avez {{bound}} {thing}",
        f"vous n’avez {none}",
        f"vous avez le plus {of}",
        f"par {thing} dans votre camp",
    )


FRENCH: Final = Wording(
    colours={"blue": "bleue[s]", "red": "rouge[s]", "green": "verte[s]", "black": "noire[s]", "yellow": "jaune[s]"},
    die_colours={"blue": "bleu", "red": "rouge", "green": "vert", "black": "noir", "yellow": "jaune"},
    decks={"blue": "équipements", "green": "mercenaires", "yellow": "trésors"},
    openings={
        "when-die": Opening("quand vous prenez {die}"),
        "when-plunder": Opening("quand vous pillez{die}"),
        "when-draw": Opening("quand vous piochez{die}"),
        "turn-start": Opening(
            "au début de votre {turn}",
            "pour chaque adversaire, au début de son {turn}",
            "pour chaque joueur, au début de son {turn}",
        ),
        "after-action": _after("pioché ou pillé{die}"),
        "after-plunder": _after("pillé{die}"),
        "after-draw": _after("pioché{die}"),
        "after-dispatch": _after("expédié un chariot"),
        "after-raid": _after("activé une razzia"),
        "after-fill": _after("rempli un mercenaire ou un fléau"),
        "after-accept": _after("accepté un fléau"),
        "after-flee": _after("fui un fléau"),
    },
    stash_colour=Measured(
        "votre butin compte {bound} richesse[s] {colour}",
        "votre butin ne compte aucune richesse {colour}",
        "votre butin compte le plus de richesses {colour}",
        "par richesse {colour} de votre butin",
    ),
    measures={
        "each-colour": Measured(
            "votre butin compte {bound} série[s] des cinq couleurs",
            "une couleur manque à votre butin",
            "votre butin compte le plus de séries des cinq couleurs",
            "par série des cinq couleurs dans votre butin",
        ),
        "zones": Measured(
            "vous avez des richesses dans {bound} zone[s] de votre butin",
            "votre butin est vide",
            "votre butin occupe le plus de zones",
            "par zone occupée de votre butin",
        ),
        "one-zone": Measured(
            "votre zone de butin la plus remplie compte {bound} richesse[s]",
            "votre butin est vide",
            "vous avez le plus de richesses dans une même zone de butin",
            "par richesse dans votre zone de butin la plus remplie",
        ),
        "wagons": Measured(
            "vous avez expédié {bound} chariot[s]",
            "vous n’avez expédié aucun chariot",
            "vous avez expédié le plus de chariots",
            "par chariot que vous avez expédié",
        ),
        "equipment": _in_camp("équipement[s]", "aucun équipement", "d’équipements"),
        "raids": _in_camp("razzia[s]", "aucune razzia", "de razzias"),
        "treasures": _in_camp("trésor[s]", "aucun trésor", "de trésors"),
        "mercenaries": _in_camp("mercenaire[s] rempli[s]", "aucun mercenaire rempli", "de mercenaires remplis"),
        "curses": Measured(
            "vous subissez {bound} fléau[x]",
            "vous ne subissez aucun fléau",
            "vous subissez le plus de fléaux",
            "par fléau que vous subissez",
        ),
        "fled": Measured(
            "vous avez fui {bound} fléau[x]",
            "vous n’avez jamais fui",
            "vous avez fui le plus de fléaux",
            "par fléau que vous avez fui",
        ),
    },
    picks={
        "any": "{n} richesse[s] d’une [couleur|même couleur] au choix",
        "that": "{n} richesse[s] de la couleur de ce dé",
        "plentiful": "{n} richesse[s] de la couleur la plus abondante dans la réserve",
    },
    changes={
        "more": Change("il vaut {n} de plus", "prenez {n} richesse[s] de plus", "regardez {n} carte[s] de plus"),
        "fewer": Change("il vaut {n} de moins", "prenez {n} richesse[s] de moins", "regardez {n} carte[s] de moins"),
        "minimum": Change("il vaut au moins {n}", "prenez au moins {n} richesse[s]", "regardez au moins {n} carte[s]"),
        "maximum": Change(
            "il vaut au plus {n}", "prenez au plus {n} richesse[s]", "regardez {n} carte[s] [seulement|au plus]"
        ),
    },
    effects={
        "gain": "gagnez {cubes}{scale}",
        "gain-die": "désignez un dé sur la table et, sans le prendre, gagnez sa valeur dans sa couleur",
        "curser-gains": "faites gagner à celui qui vous a donné ce fléau {cubes}{scale}",
        "steal": "volez à un adversaire {cubes}{scale}",
        "steal-each": "volez à chaque adversaire {cubes}{scale}",
        "lose": "perdez {n} richesse[s] de vos chariots",
        "wild": "vos richesses {all} vont sur n’importe quelle case de chariot",
        "extra-wagons": "vous avez {n} chariot[s] de plus",
        "no-theft": "personne ne peut vous voler",
        "switch-off": "vos {decks} sont désactivés",
        "no-raids": "vous ne pouvez pas activer de razzia",
        "one-wagon": "chaque poignée de richesses ne peut aller que sur un seul chariot",
        "blind-wagons": "vos nouveaux chariots viennent du dessus de la pile, tant qu’il en reste",
        "no-load": "vous ne pouvez pas poser de richesses {either} sur vos chariots",
    },
    phrases={
        "and": " et ",
        "or": " ou ",
        "then": ", puis ",
        "if": "si {}",
        "and-if": " et si ",
        "scores": "rapporte des PV {}",
        "at-least": "au moins {}",
        "at-most": "au plus {}",
        "ties": "{} (même à égalité)",
        "minimum": ", mais au moins {}",
        "maximum": ", mais au plus {}",
        "cap": ", {} au maximum",
        "cubes": "{n} richesse[s] {colour}",
        "same-colour": "annoncez une couleur et volez à chaque adversaire {n} richesse[s] de cette couleur{scale}",
        "no-score": ", et aucun trésor ne vous rapporte de PV",
        "with": " avec {}",
        "any-die": "un dé",
        "valued-die": "un {n}",
        "coloured-die": "le dé {colour}",
        "exact-die": "un {n} {colour}",
        "last-die": "le dernier dé de la manche",
        "turn": "tour",
        "first-turn": "premier tour de chaque manche",
        "if-die": "le dé vaut {n}",
        "if-colour": "le dé est {colour}",
        "if-last-die": "c’est le dernier tour de la manche",
        "if-first-turn": "c’est le premier tour du joueur actif dans la manche",
        "if-your-first-turn": "c’est votre premier tour de la manche",
    },
)
