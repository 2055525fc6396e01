### What a designer is told about a pack. A space before a colon or a semicolon is an unbreakable one.

## Places and parts of sentences

card-number = carte { $number }
wagon-number = chariot { $number }
column-number = n° { $number }
unknown = { $found } n’est pas { $kind }
card-with-name = { card-number } ({ $name })
row-number = ligne { $number }
row-with-name = { row-number } ({ $name })
with-place = { $place } : { $message }
with-suggestion = { $message } ; vouliez-vous dire « { $meant } » ?
quoted = « { $text } »
a-card = une carte de ce paquet
a-colour = une couleur
a-column = une colonne
a-condition = une condition
a-deck = une pioche
a-deck-here = une pioche que cet effet accepte
an-effect = un effet
a-measure = une chose à compter
a-part = une partie d’un paquet
a-player = un joueur
a-symbol = un symbole
a-trigger = un déclencheur
missing-one-of = il manque { $kind } ; choisissez parmi : { $choices }
card = carte
cards = cartes
wagon = chariot
wagons = chariots
pack = paquet
missing-number = il manque un nombre
empty-cell = la cellule est vide

## The whole pack

more-mistakes = il y a d’autres erreurs ; voici les { $limit } premières
too-few-wagons = il faut au moins { $limit } chariots, et il en a { $count }
too-many-copies = il a { $count } { $kind }, exemplaires compris ; la limite est de { $limit }
too-many-entries = il a { $count } { $kind } ; la limite est de { $limit }
empty-deck = la pioche « { $deck } » n’a aucune carte jouable à 2 joueurs
not-tables = « { $key } » doit être une liste de tables, chacune sous [[{ $key }]]
not-headings = il faut une liste de titres, comme ["Notes"]
bad-heading = { $found } ne peut pas être le titre d’une colonne personnelle ; choisissez un autre nom
own-columns-too-long = vos colonnes personnelles dépassent { $limit } caractères
text-only = { $name } est en texte libre : elle s’imprime, mais ne se joue pas

## A row

given-twice = cette valeur est donnée deux fois
no-name = il faut un nom, en français ou en anglais
bad-id = { $found } ; un identifiant se compose des lettres a à z, de chiffres et de « - »
taken-id = une autre carte a déjà l’identifiant « { $id } » ; changez de nom, ou utilisez la colonne « exemplaires »
no-trigger = il est vide, et « { $word } » demande l’un de ceux-ci : { $choices }
no-slots = seuls les mercenaires et les fléaux ont des cases
no-effects = rien n’est indiqué ; remplissez ceci pour jouer la carte, ou donnez-lui un texte pour l’imprimer
too-many-phrases = il y en a plus de { $limit }
unused-cell = cette cellule reste vide sur une ligne de { $kind }

## A cell

many-choices = « ou » relie deux effets, pas davantage
no-choice = « { $word } » ne peut pas faire partie d’un choix ; « ou » relie des effets que le propriétaire de la carte exécute
not-one-of = { $found } n’est pas { $kind } ; choisissez parmi : { $choices }
wrong-deck = « { $word } » ne va pas avec la pioche « { $deck } », qui accepte : { $choices }
wrong-trigger = « { $word } » ne va pas avec le déclencheur « { $trigger } », seulement avec : { $choices }
not-a-number = { $found } ; il faut un nombre entier, ou trois, comme 2/3/3 pour 2, 3 et 4 joueurs
out-of-range = { $found } ; il faut un nombre de { $low } à { $high }
not-a-plain-number = { $found } ; il faut un nombre entier de { $low } à { $high }
is-a-condition = « { $word } » est une condition, pas un effet : mettez-la dans la colonne des conditions
is-an-effect = « { $word } » est un effet, pas une condition : mettez-le dans la colonne des effets
curses-only = « { $word } » est réservé aux fléaux
no-die = le déclencheur « { $trigger } » n’a pas de dé, dont « couleur-du-dé » a besoin
wagon-slots = un chariot a de 1 à { $limit } cases, par exemple « 2 bleu, 3 rouge »
left-over = { $found } est en trop après « { $word } »
date = le tableur en a fait une date ; mettez la cellule au format texte, puis saisissez-la de nouveau
date-as-text = { $found } ; { date }
too-long = la cellule dépasse { $limit } caractères
control-character = la cellule contient un caractère abîmé ou de contrôle, U+{ $code }
not-text = il faut du texte ou un nombre entier
error-cell = la cellule affiche l’erreur { $found } ; corrigez sa formule, ou videz-la
no-result = la formule { $found } a été enregistrée sans résultat ; ouvrez le fichier dans un tableur, puis enregistrez-le de nouveau
spilt-cell = la ligne a une cellule de trop ; si ceci est une seule cellule, mettez-la entre guillemets : "{ $found }"

## A file

file-too-big = un paquet ne peut pas dépasser { $limit } octets
empty-file = le fichier est vide
old-workbook = ce classeur est un ancien .xls, ou a un mot de passe ; enregistrez-le en .xlsx, sans mot de passe
unknown-format = le nom d’un paquet se termine par .toml, .csv, .xlsx, .ods ou .zip
wrong-encoding = la ligne { $line } n’est pas du texte { $encoding } ; enregistrez le fichier en UTF-8
binary-file = ce n’est pas un fichier texte ; enregistrez-le en UTF-8
unsure-encoding = ses accents peuvent se lire de plusieurs façons ; enregistrez-le en UTF-8, qu’Excel appelle « CSV UTF-8 », ou en .xlsx
too-many-rows = il a plus de { $limit } lignes
too-many-own-columns = il a plus de { $limit } colonnes personnelles
row-too-wide = la ligne { $row } a plus de { $limit } colonnes
open-quote = la ligne { $row } ouvre un guillemet sans le fermer
not-csv = la ligne { $row } n’est pas du CSV : { $cause }
too-many-dots = il a plus de { $limit } points en dehors de ses textes
toml-too-deep = ce TOML est trop imbriqué pour être lu
not-json = ce n’est pas un paquet en JSON : { $cause }
not-toml = ce n’est pas du TOML : { $cause }
no-cards = aucune carte trouvée : elles vont sous une ligne d’en-tête qui nomme les colonnes, comme pioche, nom, effets
no-header = la ligne d’en-tête manque ; remettez la ligne qui nomme les colonnes, au-dessus de la ligne { $row }
too-many-headers = il répète sa ligne d’en-tête plus de { $limit } fois
twin-columns = deux colonnes ont ce sens ; renommez-en ou supprimez-en une

## A workbook

not-xlsx = ce n’est pas un classeur .xlsx, ou il est abîmé ; enregistrez-le de nouveau en .xlsx
not-ods = ce n’est pas un classeur .ods, ou il est abîmé ; enregistrez-le de nouveau
numbers-file = c’est un fichier Numbers ; exportez-le en .xlsx ou en .csv
xml-entities = il déclare des entités XML, ce qu’aucun tableur ne fait
too-many-elements = il a plus de { $limit } éléments XML ; copiez les cellules du paquet dans un nouveau classeur
xml-too-deep = son XML est imbriqué sur plus de { $limit } niveaux
long-number-format = il a un format de nombre de plus de { $limit } caractères
too-many-sheets = il a plus de { $limit } feuilles
far-cell = il a une valeur ligne { $row }, colonne { $column } ; une feuille a au plus { $rows } lignes et { $columns } colonnes
too-many-formulas = il a trop de longues formules ; collez plutôt leurs valeurs
too-many-parts = il contient plus de { $limit } fichiers
not-zip = ce n’est pas un fichier ZIP, ou il est abîmé
zip-too-big = un ZIP ne peut pas dépasser { $limit } octets ; réduisez ses photos
zip-too-many-files = il contient plus de { $limit } fichiers
zip-file-too-big = décompressé, { $file } dépasse { $limit } octets
zip-locked = il a un mot de passe ou une compression inhabituelle ; compressez de nouveau le dossier, en simple ZIP
zip-no-sheet = il ne contient aucune feuille de cartes : un fichier .toml, .csv, .xlsx ou .ods
zip-two-sheets = il contient plusieurs feuilles ({ $files }) ; n’en gardez qu’une
zip-two-pictures = l’image { $picture } peut désigner plusieurs fichiers ({ $files }) ; renommez-en un, ou précisez son dossier
too-many-pictures = un paquet a au plus { $limit } images
not-a-picture = ce fichier est abîmé, ou n’est pas une image JPEG, PNG, WebP, GIF ou BMP
too-many-pixels = cette image a trop de pixels : { $jpeg } millions au plus pour un JPEG, et { $other } millions pour un autre format
too-many-pixels-in-all = ses images ont plus de { $limit } millions de pixels en tout ; réduisez-les
pictures-left-out = { $file } ne contient que le nom des images du paquet. Exportez-le en .zip pour les garder.
unused-pictures = Aucune carte ne nomme { $files } dans sa colonne image : le paquet s’en passe.
unpacks-too-big = décompressé, il dépasse { $limit } octets

## What `pack check` says

holds = { $name } : { $contents }, et aucune erreur.
this-pack = Ce paquet
contents = { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} et { $wagons ->
    [one] { $wagons } chariot
   *[other] { $wagons } chariots
}
only-text = Ces cartes n’ont qu’un texte, et s’impriment sans se jouer : { $names }.
not-yet = Il s’imprime, mais ne se joue pas encore :
mistakes-in = { $count } erreurs dans { $file }

## What was left aside

sheet-left-aside = La feuille { $name } n’a pas de ligne d’en-tête : elle a été ignorée.
own-column = La colonne { $name } vous est propre : le jeu ne la lit pas, et les exports la conservent.
comment-left-aside = La ligne { $row }{ $sheet } est un commentaire, que les exports ne gardent pas. Pour le garder, mettez-le dans une colonne à vous.
row-left-aside = La ligne { $row }{ $sheet } ne contient que { $found } : elle a été ignorée.

## Ce qui a été complété, ou qui est douteux

standard-wagons = Le fichier n’a pas de chariots : le paquet prend les chariots standard.
edited-name = { $name } (modifié)
never-acts = La carte { $name } ne pourra jamais agir ni rapporter : ses conditions ne peuvent pas être toutes remplies.
unknown-picture = La carte { $name } demande l’image { $picture }, que le jeu n’a pas : un dessin est inventé à sa place.
