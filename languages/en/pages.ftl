## Shared by several pages

ui-almanac = Almanac
ui-print = Print
ui-to-front-page = Back to the front page
ui-back = Back
ui-turn-number = Turn { $turn }
ui-table-companion = Table companion
ui-remove = Remove
ui-board = Board
ui-none = None
ui-start-game = Start game
ui-number-of-players = Number of players
ui-game = Game
ui-friendly-robber = Friendly robber
ui-tournament-start = Tournament start
ui-turn-order-auction = Turn-order auction
ui-board-designer = Board designer
ui-share = Share
ui-all = All
ui-chosen-tab = The chosen tab
ui-beginner = Beginner
ui-cards = Cards
ui-rolls = Rolls
ui-send = Send
ui-less = { $label }: less
ui-more = { $label }: more
ui-target = Target
ui-target-note = The points needed to win.
ui-close = Close
ui-send-the-file = { $label }: send the file
ui-go-to-front-page = Go to the front page
ui-update-waits = A new version of Skerry is ready. It waits until everything is saved.
ui-update-ready = A new version of Skerry is ready.
ui-update = Update

## The board

board-name = Board.
board-keys = { $name } Plus and minus zoom, and the arrows pan.
board-show-the-whole-board = Show the whole board
board-zoom-in = Zoom in
board-places = Places. The arrows move among them, and Enter twice confirms.

## Sharing a link

share-too-long-for-a-code = This link is too long for a QR code.
share-qr-code-of-the-link = QR code of the link
share-copied = Copied.
share-not-copied = The browser would not copy it. Select the link and copy it yourself.
share-link = The { $of ->
        [board] board
        [room] room
       *[game] game
    }'s link
share-copy = Copy
share-title = A Skerry { $of ->
        [board] board
        [room] room
       *[game] game
    }
share-qr-code = QR code
share-scan = Scan for this { $of ->
        [board] board
        [room] room
       *[game] game
    }

## Settings

settings-slow = Slow
settings-steady = Steady
settings-quick = Quick
settings-instant = Instant
settings-auto = Auto
settings-light = Light
settings-dark = Dark
settings-sound = Sound
settings-offers-from-bots = Offers from bots
settings-offers-note = Without them, the bots still answer yours.
settings-the-bots-pace = The bots' pace
settings-theme = Theme
settings-usual-voice = Usual voice
settings-no-voice = No voice
settings-voice = Voice
settings-previous-voice = Previous voice
settings-hear-a-sample = { $voice }: hear a sample
settings-sample = Blue to play. Blue, one wood. White, one brick and one ore.
settings-next-voice = Next voice

## The front page

front-unopened-game = A game that cannot be opened
front-restored = Restored from the backup: { $count } { $count ->
        [one] save
       *[other] saves
    }.
front-results = New results for the league: { $count }.
front-importer-not-fetched = a part of Skerry did not arrive. Go online, and try again
front-here-already = Here already: { $count }.
front-copies = Changed here since, and so added as copies: { $count }.
front-set-aside = Its companion game or unsaved design differs from yours, and is under Recently deleted.
front-left-out = { $count } { $count ->
        [one] save
       *[other] saves
    } did not come in: { $why }.
front-partly-left-out = Some of it did not come in: { $why }.
front-keep-the-file = Keep the file, and import it again when there is room.
front-unreadable = the browser could not read it
front-the-text = The text
front-not-imported = { $name } was not imported:
front-import-a-game-or-a-backup = Import a game or a backup
front-lasting-storage-note = Firefox may erase saved games when space is short. It will ask whether Skerry may keep them.
front-keep-them = Keep them
front-back-up-everything = Back up everything
front-install = Install
front-seven-days = This browser erases your games if you use it for seven days without opening Skerry.
front-a-backup-keeps-them = A backup keeps them.
front-install-by-hand = Installed, Skerry is spared that: { $way }. It starts there with no saved games, so back up here first and import the file there.
front-continue = Continue
front-with-friends = Play with friends
front-with-friends-note = On this device, or each on their own
front-against-bots = Play against bots
front-against-bots-note = Easy, medium or hard
front-join = Join a game
front-settings = Settings
front-motto = Settle the island, with friends or against bots.
front-guided-game = Learn with a guided game
front-no-storage = This browser blocks storage. You can play, but a game is lost when the page closes unless you export it.
front-footer = Free, with no account. Games stay in this browser, which may erase them after a long absence: back up any that you want to keep.
front-trademark = Skerry is unofficial. CATAN is a trademark of Catan GmbH, which has no part in it.
front-restored-copy = Copy from a backup, at { $count } { $count ->
        [one] move
       *[other] moves
    }
front-not-saved = Not saved. Make room, or export it.
front-kept-unopened = It is kept, but { $why }.
front-review-of = Review: { $title }
front-edit-game = Rename, export or delete: { $title }
front-a-game = A game
front-design = Design: { $name }
front-an-unsaved-design = An unsaved design
front-a-table-companion-game = A table companion game
front-saved-game = Saved game
front-name-of-the-game = Name of the game
front-rename = Rename
front-delete = Delete
front-finished = Finished
front-saved-games = Saved games
front-nothing-but-sea = Nothing but sea
front-no-such-page = There is no page at this address.
front-not-fetched = This part did not arrive
front-not-fetched-note = Go online, and try again. Your saved games are untouched.
front-no-game-here = No game here
front-no-game-note = Games are kept in the browser that they were played in, and this one has no such game. To move a game, export it there and import it here.
front-cannot-open = This game cannot be opened
front-cannot-open-note = The save is kept, but { $why }.

## Saves, backups and storage

saves-install-by-touch = tap Share and then Add to Home Screen
saves-install-on-a-mac = choose File and then Add to Dock
saves-blocked = this browser blocks storage
saves-full = the browser's storage is full
saves-backup-newer = a newer version of Skerry made this backup. Update Skerry, and import it again
saves-backup-cut-off = the backup is cut off before its end
saves-backup-damaged = the backup is damaged
saves-draft = Draft { $number }
saves-link-is-local = that link opens only in the browser that has the game. Export the game there
saves-link-is-empty = that link holds no board and no game
saves-too-large = the file is too large: even a backup has at most { $size } MB
saves-newer = a newer version of Skerry saved it
saves-it-is-damaged = it is damaged: { $fault }
saves-status = { $game } · { $state }
# $people is how many are named.
saves-won = { $names } won
saves-setting-up = setting up
saves-to-play = { $name } to play

## Recently deleted

bin-deleted = Deleted:
bin-bring-back-named = Bring back { $name }
bin-bring-back = Bring back
bin-recently-deleted = Recently deleted ({ $count })
bin-kept-for = Kept for { $days } days, unless the space is needed.
bin-select-named = Select { $name }
bin-select = Select
bin-delete-count = Delete { $count }

## The almanac

almanac-also = Also: { $names }
almanac-an-example-on-the-board = An example on the board
almanac-found = { $count } found
almanac-a-to-z = A to Z
almanac-no-entry = The almanac has no entry at that address.
almanac-search-the-almanac = Search the almanac
almanac-search-example = Search: robber, port, longest road…
almanac-read-the-short-rules = Read the short rules
almanac-search-advice = Try a single word, or its first few letters, such as win or rob.
almanac-the-whole-almanac-to-print = The whole almanac, to print
almanac-back-to-the-index = Back to the index
almanac-back-to-the-game = Back to the game
almanac-target = This game is played to { $count } { $count ->
        [one] point
       *[other] points
    }.
almanac-all-entries = All entries

## What one page has in common with others, and so is in no chapter

designer-shuffled = Shuffled
review-luck = Luck
review-set-up = Set-up
review-when = When
review-accuracy = Accuracy
room-go-back = Go back to the room
room-forget = Forget the room: { $title }
room-forget-note = Play across devices stops for this device. It can be brought back under Recently deleted.
room-forget-sure = Forget it
room-list = Games across devices
room-deleted = A room
room-invite = Invite
room-name-of = Name of { $colour }
room-open-game = Invite friends' phones
room-servers = Relays
room-servers-note = For play on several phones.
room-servers-how = Addresses to use in place of this site's, one to a line: wss://… for a relay, stun:… or turn:user:password@… for direct play.
room-undo-refused = { $name } would not have the move taken back.
room-undo-asked = { $name } asks to take back their last move.
room-undo-waits = The undo waits for { $names }.
room-waiting-for = { $count ->
    [one] Waiting for { $names }
   *[other] Waiting for { $count } players
}
room-still-awaited = The game waits for { $names }.
room-thinking = is thinking…
room-undo-once = The others have been asked about this move already.
league = League
league-player = Player
league-with-points = { $name } ({ $points })
league-rating-moved = { $name }'s rating went from { $before } to { $after }.
puzzle-daily = Daily puzzle
puzzle-kind-robber = Robber
# $rest is the month and the year.
first-of-the-month = 1 { $rest }
