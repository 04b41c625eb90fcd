## What the libraries find wrong, by their own names for it. A phrase follows a colon, or stands alone with a capital and
## a full stop added. $at is a place in the record's notation, such as 0,1:NE.

fault-unknown = something is wrong with it
fault-and-more = and { $count } more
beyond-reach = nobody can score more than { $most } points in this game{ $defender_aside ->
    [yes] , Defender points aside
   *[no] {""}
}

## A board

board-TooLarge = the board is too large: it has room for { $most } hexes, sea included, in a round shape, and fewer in a long or scattered one
board-NoLand = the board has no main island
board-FarAway = hex { $at } is too far from 0,0
board-RepeatedHex = hex { $at } is listed twice
board-BadNumber = hex { $at } has the number { $number }, and numbers run from 2 to 12
board-BarrenNumber = hex { $at } is { $terrain } and cannot have a number
board-OuterSea = hex { $at } is sea and cannot belong to an outer island
board-InlandHarbour = the harbour at { $at } is not on a coast
board-RepeatedHarbour = there are two harbours at { $at }
board-SettlementOffIsland = the starting settlement at { $at } is not on the main island
board-SettlementTooClose = the starting settlement at { $at } is too close to another
board-StrayRoad = the starting road at { $at } must lie on a free side of land at its settlement

## A game's rules

rules-Seats = a game needs 2 to 6 seats, each of a different colour
rules-NoTarget = the target must be at least 1 point
rules-Cities = each seat must own 1 to { $most } cities
rules-Turns = five or six seats play paired or with special building, and fewer take single turns
rules-BadBag = the bag may hold only numbers that can produce in this game
rules-SimpleAtSea = the simple game would end before anyone sailed, so it is not played on a Greater Catan map
rules-CardsWithPrintedPieces = Clay Crucible is not played with printed starting pieces, which suit only the printed numbers
rules-SteadyKnights = Cities & Knights needs dice or number cards, so it is not played with steady production
rules-GreaterNeedsItsMap = Greater Catan is played on its own maps
rules-GreaterNeedsFour = the Greater Catan maps are for 4 to 6 players
rules-DeadNumber = hex { $at } has the number { $number }, which never produces in this game
rules-PrintedPieces = { $name } must have two printed settlements on this board
rules-UnknownRulings = it follows edition { $number } of the rulings, which needs a newer version of Skerry
rules-SimpleScenario = the simple game would end before anyone sailed, so it is not played in a scenario
rules-GreaterScenario = a scenario has its own map, so it is not played as Greater Catan
rules-ScenarioNeedsShips = the scenarios of Seafarers are played with ships
rules-Target = the target is { $target }, but { $why }

## A scenario

scenario-TooLarge = the chart lists more hexes than a board can have
scenario-TooManyRegions = a chart may have { $most } regions
scenario-Bonus = the bonus may be at most { $most } points
scenario-RegionOffLand = hex { $at } of region { $letter } is not land on this board
scenario-RepeatedHex = hex { $at } is listed twice in the chart
scenario-RegionsMeet = regions { $one } and { $other } meet at { $at }, and no corner may touch two
scenario-NoStart = there is nowhere to start: no region is marked as a start
scenario-SmallStart = the start has room for { $room } settlements, and the players need { $wanted }
scenario-FogOffSea = hex { $at } is under fog, so the board must list it as sea
scenario-TerrainStack = the fog needs a tile for each of its hexes: { $hexes }, not { $tiles }
scenario-NumberStack = the fog needs a number for each tile that produces: { $wanted }, not { $numbers }
scenario-DeadNumber = the fog's stack has the number { $number }, which never produces in this game
scenario-FogBesideOuter = the fog at { $at } lies beside an outer island
scenario-HarbourInFog = the harbour at { $at } faces fog, which may turn out to be land
scenario-PieceInFog = the starting settlement at { $at }, or its road, touches fog
scenario-PieceOffStart = the starting settlement at { $at } is not in a region that is marked as a start
scenario-Robber = the robber cannot start at { $at }: it needs land
scenario-Pirate = the pirate cannot start at { $at }: it needs open sea

## A game's record. $detail quotes the notation, which is English.

record-Empty = the file is empty
record-TooLarge = the file is too large: a record may have { $size } MB
record-NotText = the file is not text in UTF-8 or UTF-16
record-CutOff = the file is cut off before its end
record-NotJson = the file is not valid JSON: { $detail }
record-NotARecord = this is not a game record: it has no "format" number
record-UnknownFormat = the record is in format { $number }, and this version of Skerry reads only format { $known }
record-BadField = a part of the record cannot be read: { $detail }
record-TooManyMoves = the record has too many moves: it may have { $most }
record-NameTooLong = a name is too long: it may have { $most } characters
record-Board = the board cannot be played: { $faults }
record-Rules = the rules cannot be played: { $faults }
record-Start = the start is not a possible position: { $detail }
record-Move = move { $number } ({ $written }): { $why }
record-refused = { $why } (rule { $rule })
record-unreadable-move = it cannot be read: { $detail }

## Links. These are whole sentences, as is all that follows.

link-Empty = The link holds no board.
link-TooLong = The link is too long to be a board.
link-CutOff = The link is cut off. Ask for the whole of it.
link-Altered = The link was changed on its way here. Ask for it again.
link-Newer = The link is from a newer version of Skerry.
link-BadKey = The link's "{ $key }" cannot be read: { $detail }.
link-game-too-long = The game is too long for a link. Share it as a file.
link-NotAGame = The link holds no game that can be played: { $why }.

## What the designer refuses

edit-FullBag = The bag can hold no more numbers.
edit-LastLand = A board needs at least one hex of land.
edit-NoHex = There is no hex there.
edit-OuterSea = Only land can belong to an outer island.
edit-Barren = Deserts and sea take no number.
edit-NotCoast = A harbour needs land on one side and water on the other.
edit-BadPiece = A starting settlement stands on land, with its road beside it.
edit-NotLand = That needs land.
edit-NotSea = The pirate needs open sea.
edit-InFog = Neither the robber nor the pirate starts in the fog.
edit-NoRegion = That land is in no region. Give it one first.
unmet-DesertMiddle = A locked hex keeps the desert from the middle.
unmet-Spiral = The spiral needs an island and tokens like those in the box. Try random numbers.
unmet-NoTriples = No board was found without three equal numbers at a corner.
unmet-RedsApart = No board was found that keeps the red numbers apart.
unmet-EqualsApart = No board was found that keeps equal numbers apart.
unmet-MaxDots = No board was found with at most { $most } dots at every corner.
unmet-TerrainApart = No board was found that keeps hexes of one terrain apart.

## A design's errors and notices

design-InlandHarbour = A harbour is not on a coast.
design-SettlementOffIsland = A starting settlement is not on the main island.
design-SettlementTooClose = A starting settlement is too close to another.
design-StrayRoad = A starting road is not on land.
design-NothingProduces = Nothing on the main island produces: it needs a hex with a number.
design-NoOuterIslands = Greater Catan needs outer islands to sail to.
design-SmallIsland = The main island has room for { $room } settlements, and { $seats } players need { $wanted }.
design-StrandedIsland = No ship can reach an island: it needs sea to the start.
design-StrandedOuterIsland = No ship can reach an outer island: it needs sea to the main one.
design-NotCrucibleTokens = Clay Crucible needs tokens from 2 to 7: shuffle the numbers to get them.
design-Seven = A hex numbered 7 produces only in Clay Crucible.
design-SimpleAtSea = The simple game would end before anyone sailed to the outer islands.
design-CrucibleWithPieces = Clay Crucible is not played with starting pieces on the board.
design-NotTwoSettlements = { $name } needs two starting settlements, and has { $count }.
design-RegionsMeet = Two regions meet at a corner. Join them, or part them by land that is in neither.
design-NoStart = There is nowhere to start: mark a region as a start.
design-DeadFogNumber = The fog's numbers do not suit this game: shuffle the numbers to change them.
design-FogBesideOuter = Fog lies beside an outer island.
design-HarbourInFog = A harbour faces fog, which may turn out to be land.
design-PieceInFog = A starting settlement, or its road, touches fog.
design-PieceOffStart = A starting settlement is not in a starting region.
design-NoSecondRegion = Nobody can earn the bonus: that takes a second region, such as another island.
design-InNoRegion = Some land is in no region, so it is no start and earns no bonus.
design-ThreeAlike = Three equal numbers meet at a corner.
design-RedsTogether = Red numbers lie side by side.
design-NoNumber = A hex has no number, and will never produce.
design-NumberedOuterHex = An outer hex starts with a number, and will take none from the bag.
design-NotProduced = No hex produces { $resource }.
design-SharedCorner = Two harbours serve one corner.
design-AbsentColour = Pieces of a colour that is not playing are left out.
design-Tight = The island is tight: the last starting settlements might find no room.
design-Ships = The game will have ships and a pirate.
unlike-box-terrain = The terrain differs from the box: { $list }.
unlike-box-outer = The outer islands differ from the box: { $list }.
unlike-box-tokens = The tokens differ from the box: { $list }.
unlike-box-harbours = The harbours differ from the box: { $list }.

## The items of those lists

unlike-terrain = { $own } { $terrain } instead of { $boxed }
unlike-number = { $own } numbered { $number } instead of { $boxed }
unlike-harbour = { $own } for { $resource } instead of { $boxed }
unlike-any-harbour = { $own } for anything instead of { $boxed }
