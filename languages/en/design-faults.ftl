## What is wrong with a link or a design, by the libraries' own names for it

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
