# The CSV files. The separator is the one that spreadsheets expect in this language.

separator = ,
game = game
period = period
name = name
played = played
wins = wins
rating = rating
change = change
number = number
date = date (UTC)
bot = bot
stand-in = stand-in
score = score
won = won
resigned = resigned
evening = latest evening
all-time = all time
