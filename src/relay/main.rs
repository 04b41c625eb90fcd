//! A Nostr relay on loopback. `scripts/run` passes the site's `/relay` on to it.

use std::error::Error;
use std::net::Ipv4Addr;

use clap::Parser;
use nostr_relay_builder::prelude::{LocalRelay, RateLimit, RelayBuilder};
use qrcodegen::{QrCode, QrCodeEcc};

#[derive(Parser)]
struct Arguments {
    /// The port to listen on. Without it a free one is taken.
    #[arg(long)]
    port: Option<u16>,
    /// How many events one connection may send in a minute.
    #[arg(long, default_value_t = 6_000)]
    events_a_minute: u32,
    /// Print the home network's address of the site at this port, with its QR code.
    #[arg(long)]
    announce: Option<u16>,
}

/// Two rows of modules to a line, dark on light whatever the terminal's colours.
fn drawn(code: &QrCode) -> String {
    let cell = |x: i32, y: i32| {
        [' ', '▄', '▀', '█'][2 * usize::from(code.get_module(x, y)) + usize::from(code.get_module(x, y + 1))]
    };
    let line = |y: i32| {
        format!("\x1b[30;107m{}\x1b[0m\n", (-2..code.size() + 2).map(|x| cell(x, y)).collect::<String>())
    };
    (-2..code.size() + 2).step_by(2).map(line).collect()
}

fn announce(port: u16) {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses: Vec<_> = interfaces
        .iter()
        .filter(|it| !it.is_loopback() && it.ip().is_ipv4())
        .map(|it| format!("http://{}:{port}/", it.ip()))
        .collect();
    if addresses.is_empty() {
        println!("This machine is on no network.");
    }
    for address in addresses {
        let code = QrCode::encode_text(&address, QrCodeEcc::Low).map(|code| drawn(&code)).unwrap_or_default();
        println!("{code}Open {address} on every device, the host's too.");
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { port, events_a_minute, announce: site } = Arguments::parse();
    let limit = RateLimit { notes_per_minute: events_a_minute, ..RateLimit::default() };
    let builder = RelayBuilder::default().addr(Ipv4Addr::LOCALHOST.into()).rate_limit(limit);
    let relay = LocalRelay::new(port.into_iter().fold(builder, RelayBuilder::port));
    relay.run().await?;
    println!("The relay is at {}", relay.url().await);
    site.into_iter().for_each(announce);
    std::future::pending().await
}
