# The CSV files. The separator is the one that spreadsheets expect in this language.

separator = ;
game = jeu
period = période
name = nom
played = parties
wins = victoires
rating = cote
change = variation
number = numéro
date = date (UTC)
bot = robot
stand-in = remplaçant
score = score
won = victoire
resigned = abandon
evening = dernière soirée
all-time = depuis le début
