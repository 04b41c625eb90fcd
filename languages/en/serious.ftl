## Rated games, clocks and resigning

conduct-rated = Rated game
conduct-rated-note = It moves your rating. No hints, no open hands, and giving up is a loss.
conduct-clock = Clock
conduct-clock-note = When your time is up, a harmless move is made for you.
conduct-turn = Time for a turn
conduct-reserve = Reserve for the game
conduct-hints = Hints
conduct-not-when-rated = Not in a rated game.
conduct-serious = Serious play
conduct-casual = Rating, clock, hints and undo
conduct-is-rated = Rated.
conduct-no-hints = No hints.
conduct-no-undo = No undo.
conduct-no-tracker = No card tracker.
conduct-time = { $turn } a turn{ $has_reserve ->
    [yes] , with { $reserve } in reserve
   *[no] {""}
}.
rated = Rated

clock-of = { $name }: { $turn } for this turn, { $reserve } in reserve
clock-nearly-up = { $name } has ten seconds left.
out-of-time = Time was up, so a harmless move was made for { $name }.
hint-barred = This game is played without hints.
undo-barred = This game is played without undo.
undo-would-gain = In a rated or timed game, it is too late to take that back.
tracker-barred = This game is played without it.
review-barred = This game can be reviewed once it is over.
resign = Resign
resign-sure = Give up as { $name }?
bot-plays-on = { $name } has resigned. A bot plays on.
won-by-resignation = { $name } resigned.
review-resigned = { $name } resigned on turn { $turn }, and the game went to { $names }.
room-resign-for = Resign for { $name }: a bot plays on
room-close-rated = The room stays open until this rated game is over. You can resign, or resign for someone who has gone by giving their seat to a bot.
room-leave-rated = Leave, and lose this rated game?
front-delete-rated = This rated game cannot be exported until it is over. Against bots, deleting it counts as a loss.
new-bank-only = Bank only
new-bank-only-note = No trades between players.
new-usual-players = Your usual players

## The duel

duel = Duel
duel-about = One against one, as leagues play it.
duel-against = Tap your rival to start
duel-friend-here = A friend here
duel-friend-away = Invite a friend
duel-play-as = Your name
duel-same-name = The two players need different names.
duel-friend-s-name = Friend's name
