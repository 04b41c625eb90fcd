//! Island points and fog, against games that another engine refereed. `.ci/run` gives the path of their file.

use std::process::Command;

use serde_json::{Value, json};
use skerry_engine::board::Hex;
use skerry_engine::{Game, Record, Resource, Seed};

fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().unwrap().iter()
}

fn count(number: &Value) -> usize {
    number.as_u64().unwrap() as usize
}

/// The game's record with no moves: its land areas as regions, and its fog put back.
fn opening(game: &Value) -> Value {
    let (mut record, fog) = (game["record"].clone(), items(&game["fog"]));
    let is_hidden = |at: &Value| fog.clone().any(|hex| hex["at"] == *at);
    for hex in record["board"]["hexes"].as_array_mut().unwrap().iter_mut().filter(|hex| is_hidden(&hex["at"]))
    {
        *hex = json!({ "at": hex["at"], "terrain": "sea" });
    }
    let region = |area: &Value| json!({ "hexes": items(&area["hexes"]).filter(|at| !is_hidden(at)).collect::<Vec<_>>(), "start": area["start"] });
    let column = |key| fog.clone().map(|hex| &hex[key]).filter(|it| !it.is_null()).collect::<Vec<_>>();
    record["rules"]["chart"] = json!({
        "bonus": items(&game["land_areas"]).map(|area| count(&area["bonus"])).max(),
        "regions": items(&game["land_areas"]).map(region).collect::<Vec<_>>(),
        "fog": { "hexes": column("at"), "terrain": column("terrain"), "numbers": column("number") },
        "robber": game["robber"],
        "pirate": game["pirate"].as_str().and_then(|at| at.parse::<Hex>().ok()),
    });
    // Nobody in these games comes near it, so no win cuts one short.
    (record["rules"]["target"], record["moves"]) = (json!(20), json!([]));
    record
}

/// Replays the moves from `first` to `last`, and compares the position after each.
fn replay(game: &Value, mut record: Value, first: usize, last: usize) -> Game {
    let (mut moves, mut numbers) = (Vec::new(), Vec::new());
    for number in first..=last {
        let text = game["record"]["moves"][number - 1].as_str().unwrap();
        moves.push(text.to_owned());
        if let Some(hex) = items(&game["fog"]).find(|hex| hex["revealed_at"] == number) {
            let words =
                [&hex["at"], &hex["terrain"], &hex["number"]].map(|it| it.to_string().replace("null", ""));
            moves.push(format!(
                "{} explore {}",
                text.split(' ').next().unwrap(),
                words.join(" ").replace('"', "")
            ));
            numbers.push(None);
        }
        numbers.push(Some(number));
    }
    record["moves"] = json!(moves);
    let mut numbers = numbers.into_iter();
    let compare = |ours: &Game| {
        let Some(number) = numbers.next().unwrap() else { return };
        let theirs = &game["expect"][number - 1];
        for (place, &seat) in
            ours.record().seats.iter().enumerate().filter(|_| theirs.get("special").is_some())
        {
            let (score, hand) = (ours.view(None).score(seat), ours.view(Some(seat)).hand(seat).unwrap());
            assert_eq!(
                json!([score.islands, score.total, Resource::BASIC.map(|kind| hand[kind])]),
                json!([theirs["special"][place], theirs["public"][place], theirs["hands"][place]]),
                "{seat} after move {number} of game {}",
                game["id"]
            );
        }
    };
    let record = Record::read(record.to_string().as_bytes()).unwrap();
    Game::new_watched(record, Seed([0; 32]), compare)
        .unwrap_or_else(|error| panic!("game {}: {error}", game["id"]))
}

#[test]
#[ignore = "its data is not part of this repository"]
fn island_points_and_fog_agree_after_every_move() {
    let unpacked = Command::new("gzip").args(["-dc", &std::env::var("SEA_GAMES").unwrap()]).output().unwrap();
    let (mut games, mut compared, mut all, mut landings) = (0, 0, 0, 0);
    for line in String::from_utf8(unpacked.stdout).unwrap().lines() {
        let game: Value = serde_json::from_str(line).unwrap();
        // A stretch ends only where the other engine strays from the rules.
        let is_ours = |cut: &str| cut.contains("fog hex") || cut.contains("the map starts");
        let (mut record, mut first, mut homes) = (opening(&game), Some(1), None);
        for leg in items(&game["legs"]) {
            if first.is_none() {
                record["start"] = start(&game, leg, homes.as_ref().unwrap());
            }
            let from = *first.get_or_insert(count(&leg["first"]));
            if !leg["cut"].as_str().is_some_and(is_ours) {
                let ours = replay(&game, record.clone(), from, count(&leg["last"]));
                let is_landing = |event: &_| matches!(event, skerry_engine::Event::Landed { .. });
                landings += ours.events(None).filter(is_landing).count();
                compared += count(&leg["last"]) + 1 - from;
                homes.get_or_insert(json!(ours.position().players));
                first = None;
            }
        }
        (games, all) = (games + 1, all + items(&game["record"]["moves"]).count());
    }
    println!("{games} games, {compared} of {all} moves, {landings} island bonuses");
    assert!(100 * compared > 95 * all && landings > games / 2);
}

/// A later leg's position, with the homes of the set-up and the fog that has lifted since.
fn start(game: &Value, leg: &Value, players: &Value) -> Value {
    let mut start = leg["start"].clone();
    for (seat, player) in start["players"].as_object_mut().unwrap() {
        player["home"] = players[seat]["home"].clone();
    }
    let is_found =
        |hex: &&Value| hex["revealed_at"].as_u64().is_some_and(|at| (at as usize) < count(&leg["first"]));
    let found = |hex: &Value| json!({ "at": hex["at"], "terrain": hex["terrain"], "number": hex["number"] });
    start["fog"] = json!({ "found": items(&game["fog"]).filter(is_found).map(found).collect::<Vec<_>>() });
    start
}
