### Why a card has its verdict, in the editor and in the report.

points = { $points } PV
fled = Ses victimes la fuient pratiquement toujours : elle ne leur laisse aucun vrai choix.
idle = { $deck ->
        [treasure] Elle n’a jamais rapporté de PV dans les parties des robots.
       *[other] Elle n’a jamais agi dans les parties des robots.
    }
blank = { $deck ->
        [curse] Elle ne gêne guère plus sa victime que la même carte sans texte.
       *[other] Elle ne rapporte presque rien de plus que la même carte sans texte.
    }
harmful = { $deck ->
        [curse] Sa victime y gagne { points } de plus qu’avec la même carte sans texte.
       *[other] Elle rapporte { points } de moins que la même carte sans texte.
    }
below = Elle rapporte { points } de moins qu’une carte ordinaire de sa pioche.
above = Elle rapporte { points } de plus qu’une carte ordinaire de sa pioche.
within = { $deck ->
        [curse] Elle coûte à sa victime { points } de plus que la même carte sans texte, ce qui est dans la norme de sa pioche.
       *[other] Elle rapporte { points } de plus que la même carte sans texte, ce qui est dans la norme de sa pioche.
    }
feared = Ses victimes la fuient { $fled } % du temps et la subissent sinon, et elle est dans la norme de sa pioche.
