start = { $name }, une nouvelle partie vous attend.
turn = { $name }, c’est à vous de jouer.
timer = { $name }, le temps presse : { $unit ->
        [hours] il reste environ { $left } h.
        [minutes] il reste environ { $left } min.
       *[seconds] il ne reste que quelques secondes.
    }
nudge = { $name }, { $other } attend que vous jouiez.
minded = { $name }, un robot joue pour vous. Ouvrez la table pour reprendre votre place.
end = { $count ->
        [0] La partie est finie.
        [one] La partie est finie : { $winners } l’emporte.
       *[other] La partie est finie : { $winners } se partagent la victoire.
    }
cancelled = La partie a été annulée.
bot = un robot
