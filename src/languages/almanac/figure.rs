//! From a `figure` block to a game record, marks and claims. docs/almanac.md gives the format.

use std::collections::BTreeMap;

use serde_json::{Value, json};

const SEATS: [&str; 4] = ["red", "blue", "white", "orange"];

#[derive(Default)]
pub struct Figure {
    caption: String,
    rules: String,
    is_beginner: bool,
    map: String,
    hexes: Vec<String>,
    harbours: Vec<String>,
    /// Keys of the start position, and of each of its players, with their JSON.
    start: BTreeMap<String, String>,
    players: BTreeMap<String, BTreeMap<String, String>>,
    /// The lists in each player's `house`, with the JSON of their items.
    houses: BTreeMap<String, BTreeMap<&'static str, Vec<String>>>,
    /// The keys that a scenario adds to the rules.
    chart: String,
    moves: Vec<String>,
    /// Each place, by its kind and name, and whether it is allowed.
    marks: Vec<Value>,
    pub claims: Vec<String>,
}

impl Figure {
    pub fn read(text: &str) -> Result<Self, String> {
        let mut figure = Self { rules: "advanced".into(), ..Self::default() };
        for line in text.lines() {
            let (key, rest) = line.split_once(' ').unwrap_or((line, ""));
            if key == "caption" {
                figure.caption = rest.into();
                continue;
            }
            for item in rest.split(';') {
                let words: Vec<&str> = item.split_whitespace().collect();
                figure.add(key, &words).ok_or(format!("a figure cannot have the line `{line}`"))?;
            }
        }
        if figure.caption.is_empty() || figure.claims.is_empty() {
            return Err("a figure needs a caption and a claim".into());
        }
        Ok(figure)
    }

    /// The same figure under the caption in `text`, which holds nothing else.
    pub fn captioned(self, text: &str) -> Result<Self, String> {
        let caption = text.trim().strip_prefix("caption ").filter(|caption| !caption.contains('\n'));
        Ok(Self { caption: caption.ok_or("a translated figure has only its caption")?.into(), ..self })
    }

    fn add(&mut self, key: &str, words: &[&str]) -> Option<()> {
        match (key, words) {
            ("rules", &[preset]) => self.rules = preset.into(),
            ("chart", [json]) => self.chart = format!(r#","ships":true,"chart":{json}"#),
            ("map", &[map]) => self.map = map.into(),
            ("board", ["beginner"]) => self.is_beginner = true,
            ("hex", [at, terrain, more @ ..]) => self.hexes.push(hex(at, terrain, more)?),
            ("harbour", [at, trade]) => self.harbours.push(format!(r#"{{"at":{at:?},"trade":{trade:?}}}"#)),
            ("start", [key, values @ ..]) => {
                self.start.insert((*key).into(), value(key, values)?);
            }
            (seat, ["knight", at, strength, state @ ..]) if matches!(state, [] | ["active"]) => {
                let active = !state.is_empty();
                self.add_to_house(
                    seat,
                    "knights",
                    format!(r#"{{"at":{at:?},"strength":{strength:?},"active":{active}}}"#),
                )?;
            }
            (seat, ["progress", card]) => self.add_to_house(seat, "cards", format!("{card:?}"))?,
            (seat, [key, values @ ..]) if SEATS.contains(&seat) => {
                self.players.entry(seat.into()).or_default().insert((*key).into(), value(key, values)?);
            }
            ("play", [_, _, ..]) => self.moves.push(words.join(" ")),
            ("note", [kind, at]) => self.mark(kind, at, true)?,
            ("allow", [_, action @ ..]) | ("refuse", [_, _, action @ ..]) => {
                if let Some((kind, at)) = place_of(action) {
                    self.mark(kind, at, key == "allow")?;
                }
                self.claims.push(format!("{key} {}", words.join(" ")));
            }
            ("claim", [_, ..]) => self.claims.push(words.join(" ")),
            _ => return None,
        }
        Some(())
    }

    fn add_to_house(&mut self, seat: &str, list: &'static str, item: String) -> Option<()> {
        let house = self.houses.entry(SEATS.into_iter().find(|&name| name == seat)?.into()).or_default();
        house.entry(list).or_default().push(item);
        let lists = house.iter().map(|(&list, items)| (list.into(), format!("[{}]", items.join(","))));
        self.players.entry(seat.into()).or_default().insert("house".into(), object(&lists.collect()));
        Some(())
    }

    fn mark(&mut self, kind: &str, at: &str, is_allowed: bool) -> Option<()> {
        let kind = ["hex", "corner", "side"].into_iter().find(|&name| name == kind)?;
        self.marks.push(json!([kind, at, is_allowed]));
        Some(())
    }

    fn record(&self) -> String {
        let mut start = String::new();
        if !self.start.is_empty() || !self.players.is_empty() {
            let players = self.players.iter().map(|(seat, keys)| (seat.clone(), object(keys))).collect();
            let defaults =
                [("turn", "\"red\"".into()), ("rolled", "true".into()), ("players", object(&players))];
            let mut keys = BTreeMap::from(defaults.map(|(key, json)| (key.to_owned(), json)));
            keys.extend(self.start.clone());
            start = format!(r#","start":{}"#, object(&keys));
        }
        let seats = if self.is_beginner { &SEATS[..] } else { &SEATS[..2] };
        let board =
            format!(r#"{{"hexes":[{}],"harbours":[{}]}}"#, self.hexes.join(","), self.harbours.join(","));
        let Self { rules, chart, moves, .. } = self;
        format!(
            r#"{{"format":1,"rules":{{"preset":{rules:?}{chart}}},"seats":{seats:?},"board":{board},"moves":{moves:?}{start}}}"#
        )
    }

    /// The fields of the almanac's `Figure`.
    pub fn packed(&self) -> Value {
        json!([self.caption, self.record(), self.is_beginner, self.map, self.marks])
    }
}

/// The place that a move is about: where a piece goes, or the road, ship or chit that leaves.
fn place_of<'a>(action: &[&'a str]) -> Option<(&'static str, &'a str)> {
    match *action {
        ["settle" | "city" | "harvest" | "retreat", at] | ["march", _, at] => Some(("corner", at)),
        ["road" | "ship" | "sail", at, ..] | ["play", "diplomat", at] => Some(("side", at)),
        ["chit", _, "from", at] | ["chit" | "robber" | "pirate", at, ..] => Some(("hex", at)),
        _ => None,
    }
}

fn hex(at: &str, terrain: &str, more: &[&str]) -> Option<String> {
    let mut json = format!(r#"{{"at":{at:?},"terrain":{terrain:?}"#);
    for &word in more {
        match word {
            "outer" => json += r#","outer":true"#,
            _ => json += &format!(r#","number":{}"#, word.parse::<u8>().ok()?),
        }
    }
    Some(json + "}")
}

/// The words after a key of the position, as JSON.
fn value(key: &str, words: &[&str]) -> Option<String> {
    Some(match (key, words) {
        ("hand", _) => {
            let count = |card: &str| words.iter().filter(|&&other| other == card).count().to_string();
            object(&words.iter().map(|&card| (card.to_owned(), count(card))).collect())
        }
        ("settlements" | "cities" | "roads" | "ships" | "cards", _) => format!("{words:?}"),
        ("bag", _) => format!("[{}]", words.join(",")),
        ("rolled" | "knights", &[word]) => word.into(),
        (_, [word]) => format!("{word:?}"),
        _ => return None,
    })
}

fn object(keys: &BTreeMap<String, String>) -> String {
    let pairs: Vec<String> = keys.iter().map(|(key, json)| format!("{key:?}:{json}")).collect();
    format!("{{{}}}", pairs.join(","))
}
