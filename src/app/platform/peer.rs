//! A WebRTC data channel to one other device, which closes and falls silent when it is dropped.

use std::time::Duration;

use js_sys::{ArrayBuffer, JSON, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{
    Event, MessageEvent, RtcConfiguration, RtcDataChannel, RtcDataChannelInit, RtcDataChannelType,
    RtcIceGatheringState, RtcPeerConnection, RtcSdpType, RtcSessionDescriptionInit,
};

use super::events::{listener, pause, settled};

/// Addresses are gathered for at most so many steps, and then sent all at once.
const GATHERING: (u32, Duration) = (50, Duration::from_millis(50));
const LARGEST_MESSAGE: u32 = 16_384;

pub enum PeerEvent {
    Opened,
    Bytes(Vec<u8>),
    Closed,
}

pub struct Peer {
    connection: RtcPeerConnection,
    channel: RtcDataChannel,
}

fn description(kind: RtcSdpType, text: &str) -> RtcSessionDescriptionInit {
    let description = RtcSessionDescriptionInit::new(kind);
    description.set_sdp(text);
    description
}

async fn describe(connection: RtcPeerConnection, offer: Option<String>) -> Option<String> {
    let own = match offer {
        Some(offer) => {
            settled(Some(connection.set_remote_description(&description(RtcSdpType::Offer, &offer)))).await?;
            connection.create_answer()
        }
        None => connection.create_offer(),
    };
    let own = settled(Some(own)).await?;
    settled(Some(connection.set_local_description(own.unchecked_ref()))).await?;
    for _ in
        (0..GATHERING.0).take_while(|_| connection.ice_gathering_state() != RtcIceGatheringState::Complete)
    {
        pause(GATHERING.1).await;
    }
    Some(connection.local_description()?.sdp())
}

impl Peer {
    /// `ice_servers` is WebRTC's own list, as JSON. `None` where WebRTC is missing or blocked.
    pub fn new(ice_servers: &str, tell: impl Fn(PeerEvent) + 'static) -> Option<Self> {
        let (configuration, options) = (RtcConfiguration::new(), RtcDataChannelInit::new());
        configuration.set_ice_servers(&JSON::parse(ice_servers).ok()?);
        let connection = RtcPeerConnection::new_with_configuration(&configuration).ok()?;
        options.set_negotiated(true);
        options.set_id(0);
        let channel = connection.create_data_channel_with_data_channel_dict("skerry", &options);
        channel.set_binary_type(RtcDataChannelType::Arraybuffer);
        let listener = listener(move |event: Event| match event.type_().as_str() {
            "open" => tell(PeerEvent::Opened),
            "message" => {
                let bytes = event.unchecked_into::<MessageEvent>().data().dyn_into::<ArrayBuffer>().ok();
                if let Some(bytes) = bytes.filter(|bytes| bytes.byte_length() <= LARGEST_MESSAGE) {
                    tell(PeerEvent::Bytes(Uint8Array::new(&bytes).to_vec()));
                }
            }
            _ => tell(PeerEvent::Closed),
        });
        channel.set_onopen(Some(&listener));
        channel.set_onmessage(Some(&listener));
        channel.set_onclose(Some(&listener));
        Some(Self { connection, channel })
    }

    /// This end's offer, or its answer to the other's.
    pub fn describe(&self, offer: Option<String>) -> impl Future<Output = Option<String>> + use<> {
        describe(self.connection.clone(), offer)
    }

    pub fn take_answer(&self, answer: &str) {
        super::events::let_run(Some(
            self.connection.set_remote_description(&description(RtcSdpType::Answer, answer)),
        ));
    }

    /// Says whether the channel took it.
    pub fn send(&self, bytes: &[u8]) -> bool {
        self.channel.send_with_u8_array(bytes).is_ok()
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.channel.set_onopen(None);
        self.channel.set_onmessage(None);
        self.channel.set_onclose(None);
        self.connection.close();
    }
}
