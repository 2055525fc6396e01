separator = ;
name = nom
solved = réussites
tries = essais
seconds = secondes
mistake = erreur fréquente
of-card = carte { $number } : { $column }
everyone = toute la classe

hat = chapeau
cup = gobelet
tube = cylindre
coin = pièce
rabbit = lapin
hidden =
    { $piece ->
        [coin] cachée
       *[other] caché
    }
full = plein
empty = vide

topples = fait tomber la pile
    .of = { $piece } qui tombe du lapin
missing = oublie un objet
    .of = { $piece } qui manque
should_be_left_out = ajoute un objet
    .of = { $piece } en trop
should_be_hidden = montre un objet gris
    .of = { $piece } à cacher
should_be_visible = cache un objet en couleur
    .of = { $piece } à laisser visible
should_be_full = laisse vide un objet étoilé
    .of = { $piece } à remplir
should_be_empty = remplit un objet étoilé
    .of = { $piece } à laisser vide
