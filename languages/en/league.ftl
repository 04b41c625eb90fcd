## The league

league-games = Games
league-wins = Wins
league-games-tile = { $count ->
    [one] Game
   *[other] Games
}
league-wins-tile = { $count ->
    [one] Win
   *[other] Wins
}
league-rating = Rating
league-which-games = Which games count
league-with-friends = With friends
league-empty = No game has been finished yet. Each one that is will count here, even after its save is deleted.
league-none-such = No such game yet.
league-rating-note = Only rated games move a rating, and ± says how far off it may be. The bots are fixed at { $easy }, { $medium } and { $hard }.
league-play-a-duel = Play a duel
league-about-ratings = About ratings
league-latest = Latest games
# $people is how many won.
league-beat = { $winners } beat { $others }.
league-game-of = { $game }{ $rated ->
    [yes] , rated
   *[no] {""}
} · { $time }
league-real-table = At a real table
league-somebody = Somebody
league-resigned = { $name } (resigned)
league-unread = { $count ->
    [one] One result is
   *[other] { $count } results are
} kept but not counted, being damaged or from a newer version of Skerry.
league-not-saved = Not everything here is saved, since this browser's storage is full or blocked. A backup from the front page keeps it.

## One person's record

league-nobody = Nobody of that name
league-nobody-note = The league has only those who have played in this browser.
league-unrated = No rated game
league-provisional = This rating is a first guess. It settles with more rated games.
league-rating-plot = After each rated game. The true rating is most likely within the band.
league-luck-plot = Cards from the dice beyond what was to be expected: { $mean } a game, in { count-games }. The line follows the last { $smoothed }.
league-accuracy-plot = As the review marks it: { $mean }% on average, in { count-games }. The line follows the last { $smoothed }.
league-judging = Working out the accuracy of { count-games }…
league-by-game = Wins by game
league-by-order = Wins by seat order
league-order = Playing { $order ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
   *[6] sixth
}
league-won-of = { $wins } of { $games } ({ $share }%)
league-head-to-head = Head to head
league-meetings = { $ahead } ahead, { $level ->
    [0] {""}
   *[other] { $level } level,{" "}
}{ $behind } behind
league-edit = Rename, merge or remove
league-name = Name
league-name-taken = Someone else has that name. If they are the same person, merge the two below.
league-have-met = These two have played each other.
league-other-names = Also plays as
league-same-person = The same person as
league-merge = Merge
league-merge-into = Merge into { $name }
league-separate = Separate
league-separate-named = Separate { $name }
league-remove = Remove from the league
league-renamed = { $name } is now called { $new }.
league-merged = { $name } was merged into { $new }.
league-separated = { $new } and { $name } are two people again.
league-removed = { $name } was removed.
league-is-back = { $name } is back.
league-removed-people = Removed ({ $count })
