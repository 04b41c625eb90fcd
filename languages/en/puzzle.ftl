## The daily puzzle

puzzle-of = Puzzle of { $day }
puzzle-kind-opening = Opening
puzzle-kind-win = Win in one turn
puzzle-ask-opening = Puzzle: find the best corner for your second settlement.
puzzle-ask-win = Puzzle: reach 10 points in this turn, without luck.
puzzle-ask-robber = Puzzle: find the robber's best move.
puzzle-about-opening = Count the dots, and see what your first settlement lacks. Any corner that is nearly the best passes.
puzzle-about-win = You can build, trade with the bank and play one card. Undo is free, but ending the turn or buying a card uses a try.
puzzle-about-robber = See who is the greatest danger, and what it would cost them. Any move that is nearly the best passes.
puzzle-about = Everyone gets the same puzzle, and { $tries } tries.
puzzle-missed-opening = There is a clearly better corner.
puzzle-missed-win = That did not win. Reach 10 points in this turn.
puzzle-missed-robber = There is a clearly better move for the robber.
puzzle-gambled = Buying a card leaves it to luck. There is a sure win.
puzzle-try = Try { $number } of { $tries }
puzzle-practice = Practice
puzzle-menu = About this puzzle
puzzle-show-the-answer = Show the answer
puzzle-give-up = Give this one up?
puzzle-archive = Archive
puzzle-play-again = Play it again
puzzle-go-to-today = Go to today's puzzle.
puzzle-not-a-date = That is not a date
puzzle-not-a-date-note = A puzzle's date is a year, a month and a day that exist, as in #date={ $today }.
puzzle-not-yet = Not yet
puzzle-not-yet-note = { $day } is in the future. Its puzzle comes out on that day.
puzzle-none = This day has no puzzle

## Its answer

puzzle-answer = The answer
puzzle-solved = Solved on try { $number } of { $tries }.
puzzle-not-solved = Not solved.
puzzle-streak = Streak: { $count } { $count ->
    [one] day
   *[other] days
}.
puzzle-streak-note = It grows with each puzzle that you solve on its own day.
puzzle-shared = Skerry puzzle { $day }: { $kind }. { $result } { $link }
puzzle-copied = { $is_copied ->
    [yes] Copied:
   *[no] The browser would not copy it:
} { $text }
puzzle-best = Best
puzzle-as-good = As good
puzzle-next-best = Next best
puzzle-your-try = Your try
puzzle-rings-key = Gold rings pass, and red ones do not. Tap a line to see it on the board.
puzzle-dots = It has { $count } { $count ->
    [one] dot
   *[other] dots
}.
puzzle-new-kinds = It brings the { $kinds } that your first settlement lacks.
puzzle-nothing-new = It brings no new resource.
puzzle-all-five = You then produce all five.
puzzle-lacking = You still lack { $kinds }.
puzzle-harbour = Its harbour would have { $count } { $count ->
    [one] dot
   *[other] dots
} of { $resource } to trade.
puzzle-any-harbour = Its harbour saves a card on every trade with the bank.
puzzle-danger = { $name } is the greatest danger, with { count-points } and { $dots } dots.
puzzle-blocks = It takes { $losses }.
puzzle-loss = { $count } { $count ->
    [one] dot
   *[other] dots
} from { $name }
puzzle-blocks-nobody = It blocks no rival.
puzzle-blocks-you = It costs you { $count } { $count ->
    [one] dot
   *[other] dots
} too.
puzzle-no-theft = It steals nothing.
puzzle-line = You are { $colour }, with { count-points } and { $cards }. This is one way to win. Tap a move to see it on the board.
puzzle-takes = That takes { $award }.
puzzle-standing = You have { count-points }, and hold { $cards }.

## Its archive

puzzle-previous-month = Previous month
puzzle-next-month = Next month
puzzle-day = { $day }: { $kind }{ $state ->
    [solved] , solved
    [failed] , not solved
   *[open] {""}
}
