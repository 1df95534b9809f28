//! Servers that appear by themselves on the LAN, by multicast DNS.
//!
//! `GRIDKIT_DISCOVERY=off` turns off both announcing and searching, and a server on loopback never
//! announces itself.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gridkit::text::plain_line;
use gridkit::{Phrase, phrase};
use mdns_sd::{IfKind, Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::lan::nearest;

static IS_OFF: AtomicBool = AtomicBool::new(false);

/// Turns discovery off for this process, as tests must.
pub fn turn_off() {
    IS_OFF.store(true, Ordering::Relaxed);
}

/// Why the LAN cannot be announced to or searched.
#[derive(Debug, thiserror::Error)]
pub enum DiscoveryError {
    /// The environment says not to.
    #[error("searching the LAN is turned off by GRIDKIT_DISCOVERY")]
    Off,
    /// The system refused.
    #[error("LAN discovery failed: {0}")]
    Failed(String),
}

impl From<&DiscoveryError> for Phrase {
    fn from(error: &DiscoveryError) -> Self {
        match error {
            DiscoveryError::Off => phrase!("discovery-off"),
            DiscoveryError::Failed(cause) => phrase!("discovery-failed", cause = cause),
        }
    }
}

impl From<mdns_sd::Error> for DiscoveryError {
    fn from(error: mdns_sd::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

/// Stops its thread when dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> Result<Self, DiscoveryError> {
        let is_off = |value: String| {
            ["off", "0", "false", "no"].contains(&value.trim().to_lowercase().as_str())
        };
        if IS_OFF.load(Ordering::Relaxed) || std::env::var("GRIDKIT_DISCOVERY").is_ok_and(is_off) {
            return Err(DiscoveryError::Off);
        }
        let daemon = Self(ServiceDaemon::new()?);
        daemon.0.disable_interface(IfKind::IPv6)?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

fn service_type(game: &str) -> String {
    format!("_gk-{game}._udp.local.")
}

/// Tells the LAN about a server, until it is dropped.
pub struct Announcement {
    daemon: Daemon,
    full_name: String,
}

impl Announcement {
    /// Announces a server of `game` under `name`. `None` if it is on loopback or discovery is off.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn start(
        game: &str,
        name: &str,
        version: u32,
        bound: SocketAddr,
    ) -> Result<Option<Self>, DiscoveryError> {
        if bound.ip().is_loopback() {
            return Ok(None);
        }
        let daemon = match Daemon::start() {
            Err(DiscoveryError::Off) => return Ok(None),
            started => started?,
        };
        let instance = format!("{game}-{:016x}", RandomState::new().hash_one(bound));
        let name: String = name.chars().take(48).collect();
        let properties = [("name", name), ("version", version.to_string())];
        let everywhere = bound.ip().is_unspecified();
        let ip = if everywhere { String::new() } else { bound.ip().to_string() };
        let host = format!("{instance}.local.");
        let service = ServiceInfo::new(
            &service_type(game),
            &instance,
            &host,
            ip,
            bound.port(),
            &properties[..],
        )?;
        let full_name = service.get_fullname().to_owned();
        daemon.0.register(if everywhere { service.enable_addr_auto() } else { service })?;
        Ok(Some(Self { daemon, full_name }))
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        // Wait for the goodbye, or the server would linger in everyone's list.
        if let Ok(done) = self.daemon.0.unregister(&self.full_name) {
            let _ = done.recv_timeout(Duration::from_millis(500));
        }
    }
}

/// A server that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// What it calls itself.
    pub name: String,
    /// Where to connect.
    pub address: SocketAddr,
    /// The version of its protocol.
    pub version: u32,
}

/// Looks for servers, until it is dropped.
pub struct Search {
    _daemon: Daemon,
    events: Receiver<ServiceEvent>,
    found: BTreeMap<String, Found>,
}

impl Search {
    /// Starts looking for servers of `game`.
    ///
    /// # Errors
    /// If discovery is off, or the system refuses.
    pub fn start(game: &str) -> Result<Self, DiscoveryError> {
        let daemon = Daemon::start()?;
        let events = daemon.0.browse(&service_type(game))?;
        Ok(Self { _daemon: daemon, events, found: BTreeMap::new() })
    }

    /// The servers known now. Does not block.
    pub fn servers(&mut self) -> Vec<Found> {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    let Some(ip) = nearest(service.get_addresses_v4()) else { continue };
                    let property = |key| service.get_property_val_str(key).unwrap_or_default();
                    let found = Found {
                        name: plain_line(property("name")).unwrap_or_else(|| ip.to_string()),
                        address: SocketAddr::new(ip.into(), service.port),
                        version: property("version").parse().unwrap_or(0),
                    };
                    self.found.insert(service.fullname.clone(), found);
                }
                ServiceEvent::ServiceRemoved(_, full_name) => {
                    self.found.remove(&full_name);
                }
                _ => {}
            }
        }
        self.found.values().cloned().collect()
    }
}
