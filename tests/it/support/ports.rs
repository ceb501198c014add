//! Loopback ports for programs that must be told where to listen.
//!
//! Binding port 0 and letting go is a race: the kernel may hand the port to any outgoing
//! connection. These ports lie below its ephemeral range, each is given out once, and test
//! processes that run side by side claim separate blocks.

use std::net::Ipv4Addr;
use std::ops::Range;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener};
use std::sync::Mutex;

const PORTS: Range<u16> = 20_000..30_000;
const BLOCK: u16 = 50;

/// The claims, which the kernel drops with the process, and what is left of the newest block.
static CLAIMED: Mutex<(Vec<UnixListener>, Range<u16>)> = Mutex::new((Vec::new(), 0..0));

/// A port that stays free for the caller, also while its server is stopped.
pub fn free() -> u16 {
    let (claims, block) = &mut *CLAIMED.lock().unwrap();
    loop {
        if let Some(port) = block.find(|&port| is_unused(port)) {
            return port;
        }
        let (claim, first) = PORTS
            .step_by(BLOCK.into())
            .find_map(|first| Some((claim(first)?, first)))
            .expect("every block of test ports is claimed");
        claims.push(claim);
        *block = first..first + BLOCK;
    }
}

fn claim(first: u16) -> Option<UnixListener> {
    let name = SocketAddr::from_abstract_name(format!("landfall-test-ports-{first}")).unwrap();
    UnixListener::bind_addr(&name).ok()
}

/// Binds without listening, so that a child forked at this moment cannot keep the port busy.
fn is_unused(port: u16) -> bool {
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.set_reuseaddr(true).unwrap();
    socket.bind((Ipv4Addr::LOCALHOST, port).into()).is_ok()
}
