## The table companion

companion-the-auction = The auction
companion-soldiers = Soldiers
companion-players-and-starting-rates = Players and starting rates
companion-awake = The screen is being kept awake.
companion-not-awake = This browser is not keeping the screen awake.
companion-older-ios = Before iOS 18.4, an installed app cannot. Set Auto-Lock to Never while you play.
companion-erase-this-game = Erase this game?
companion-called-before = These cards were called out before.
companion-build = Build
companion-or-mend = or mend
companion-back-a-turn = Back a turn
companion-starting-rates = Starting rates
companion-next-turn = Next turn
companion-next-turn-note = or tap the lower half
companion-menu = Rules, voice and new game
companion-entry = Turn { $turn }, { $name }:
companion-mend = Mend
companion-mend-an-entry = Mend an entry
companion-when-it-was-built = When it was built
companion-who-builds = Who builds
companion-build-on-board = Tap the corner where you built, or your settlement if it is now a city.
companion-build-in-columns = Enter the dots of the building's hexes. For a city, enter them once more, not twice.
companion-confirm = Confirm
companion-dots = Dots: { $dots }
companion-tap-the-board = Tap the board
companion-count-dots = Count dots
companion-how-to-enter-dots = How to enter dots
companion-amends = If turns up to { $turn } are paid, only this is left to do: { $cards }
companion-takes-and-gives = { $name } takes { $owed } and gives back { $overpaid }.
companion-takes = { $name } takes { $owed }.
companion-gives-back = { $name } gives back { $overpaid }.
companion-beginner-board = Beginner board
companion-designed-board = Designed board
companion-unsuitable-board = Strategy Settlers cannot be played on that board, or it has fog, which the companion cannot follow.
companion-board-not-opened = The board was not opened
companion-start-a-new-game = Start a new game?
companion-game-in-progress = The companion has a game in progress. Playing the designed board ends it.
companion-keep-the-old-game = Keep the old game
companion-erase-it = Erase it
companion-not-saved-note = a reload would lose this game.
companion-the-designers-board = The designer's board
companion-board-note = If yours is listed, you can tap its corners instead of counting dots.
companion-introduction = Play Strategy Settlers on a real board: no dice, and this phone calls out who gets which cards. Tap the colours in their order of play.
companion-an-earlier-game = An earlier game
companion-too-few-colours = Tap at least two colours
companion-next-named = Next: { $name }
companion-with-unfinished = with { $names } unfinished
companion-back-to-the-players = Back to the players
companion-previous-player = Previous player
companion-next-player = Next player
companion-start-on-board = Tap the corners of this player's two settlements. To move one, tap it first.
companion-start-in-columns = Count the dots, not the numbers. It is easiest to wait for both settlements, and add up one resource at a time.
companion-go = Go

## The table companion, for the game with dice

night-with-dice = With dice
night-introduction = Play on a real board, and this phone keeps the turns, the dice and the score. Tap the colours in their order of play.
night-board-note = With a board, it calls out who gets what.
night-enter-a-board = Not listed? Shuffle or enter yours in the board designer, and come back.
night-real-dice = Your dice
night-rolled-dice = Phone rolls
night-no-limit = No limit
night-unreadable = The game that is stored here is damaged, or from a newer version of Skerry. It is kept as it is.
night-put-it-aside = Put it aside and start another
night-full = This game has too many entries to take another.
night-set-up = When the settlements stand, roll. Tap a player to change their score.
night-set-up-on-board = Tap the corner of each starting settlement, and then roll.
night-turn = { $name }'s turn
night-won = { $name } wins!
night-timer = This turn's time
night-tap-the-roll = Next: tap { $name }'s roll
night-roll-for = Roll for { $name }
night-undo = Take back the last entry
night-rolled = { $name } rolled { $total }.
night-seven = Discard half of a hand that is too large, and move the robber.
night-blocked = The robber blocks { $names }.
night-amends = For cards already handed out: { $cards }
night-players-and-options = Players and options
night-who-settles = Who settles here?
night-a-city = Is it now a city?
night-city-for = A city for { $name }
night-points-note = The awards below add their own points.
night-points-on-board = Buildings on the board and the awards count by themselves. Add point cards here.
night-at-the-target = { $name } has enough points.
night-finish = Finish the game
night-who-won = Who won?
night-who-won-note = The result goes into the league. Point cards can still be added afterwards.
night-in-the-league = The result is in the league.
night-play-on = Play on
night-luck = { $count ->
    [0] { $name } got as many cards as expected.
   *[other] { $name } got { count-cards } { $is_lucky ->
        [yes] more
       *[no] fewer
    } than expected.
}
night-mending-a-roll = Removing or moving a roll changes whose turn each later one was.
night-mending-note = For something that was forgotten, enter it now, and then move it to its turn here.
night-total = Total
night-place = Place
night-nobody = nobody
night-entry-settlement = { $name } settled on the { $place }.
night-entry-city = { $name } built a city on the { $place }.
night-entry-robber = The robber went to { $place }.
night-entry-award = { $award } went to { $name }.
night-entry-points = { $name } { $gains ->
    [yes] gained
   *[no] lost
} { count-points }.
