//! Which relays and STUN or TURN servers to use: the player's own, or else those of the site's `relays.json`.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::platform::site;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Servers {
    pub relays: Vec<String>,
    /// As WebRTC's `iceServers`.
    ice: Vec<Value>,
}

impl Servers {
    pub fn typed(text: &str) -> Self {
        let mut servers = Self::default();
        for address in text.split([' ', ',', '\n', '\r', '\t']).filter(|address| !address.is_empty()) {
            match address.split_once(':') {
                Some((scheme @ ("stun" | "stuns" | "turn" | "turns"), rest)) => {
                    let (login, host) = rest.rsplit_once('@').unwrap_or(("", rest));
                    let (username, credential) = login.split_once(':').unwrap_or((login, ""));
                    servers.ice.push(json!({ "urls": format!("{scheme}:{host}"), "username": username, "credential": credential }));
                }
                _ if address.contains("://") => {
                    servers.relays.push(address.replacen("https://", "wss://", 1))
                }
                _ => servers.relays.push(format!("wss://{address}")),
            }
        }
        servers
    }

    /// Each kind that has been typed replaces the site's.
    pub async fn load(typed: &str) -> Self {
        let own = Self::typed(typed);
        let text = site::fetch_text("relays.json").await.unwrap_or_default();
        let listed: Self = serde_json::from_str(&text).unwrap_or_default();
        Self {
            relays: if own.relays.is_empty() { listed.relays } else { own.relays },
            ice: if own.ice.is_empty() { listed.ice } else { own.ice },
        }
    }

    pub fn ice(&self) -> String {
        serde_json::to_string(&self.ice).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::Servers;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        let servers = Servers::typed(
            " wss://a.example,\r\nb.example/x https://c.example\nturn:ada:p@ss@d.example:3478",
        );
        assert_eq!(servers.relays, ["wss://a.example", "wss://b.example/x", "wss://c.example"]);
        assert_eq!(servers.ice(), r#"[{"credential":"p@ss","urls":"turn:d.example:3478","username":"ada"}]"#);
    }

    #[test]
    fn the_site_lists_five_relays_and_a_stun_server() {
        let servers: Servers = serde_json::from_str(include_str!("../../../../public/relays.json")).unwrap();
        assert!(servers.relays.iter().filter(|address| address.starts_with("wss://")).count() >= 5);
        assert!(servers.ice().contains("stun:"));
    }
}
