## The language itself

# Its name in itself, as the settings list it.
language-name = English
decimal = { $whole }.{ $fraction }
percent = { $number }%

## Choosing one

language = Language
language-automatic = Automatic
language-of = { $name }'s language
language-of-the-device = As the device
language-not-fetched = That language did not arrive. Go online, and try again.
language-note = The translations were made by an AI model, and may have mistakes. To correct one, edit it under { $folder } in Skerry's source, or tell whoever runs this site.

## Shown while the app is not running, so each is one line of plain text

shell-slow = This is taking a long time.
shell-broken = Skerry could not start. Its files did not all arrive, or this browser is too old.
shell-untouched = Your saved games are untouched.
shell-retry = Try again
shell-crashed = Skerry has run aground
shell-crashed-note = Something went wrong in the app. Your saved games are untouched.
shell-restart = Restart
shell-record = Download the game's record
