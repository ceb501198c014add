//! "Public" addresses, from a /16 of the loopback range that belongs to this simulator alone.
//!
//! Clusters listen on port 6443 of these addresses, so two simulators must never share a block.
//! Each claims its block by holding a socket in it, which the kernel frees when the process ends.

use std::{
    net::{Ipv4Addr, TcpListener},
    sync::atomic::{AtomicU32, Ordering},
};

use anyhow::Context;
use rand::seq::SliceRandom;

const CLAIM_PORT: u16 = 6442;

pub struct Addresses {
    block: u8,
    issued: AtomicU32,
    _claim: TcpListener,
}

impl Addresses {
    pub fn claim() -> anyhow::Result<Self> {
        let mut blocks: Vec<u8> = (1..=254).collect();
        blocks.shuffle(&mut rand::rng());
        blocks
            .into_iter()
            .find_map(|block| {
                let claim = TcpListener::bind((Ipv4Addr::new(127, block, 0, 1), CLAIM_PORT));
                Some(Self {
                    block,
                    issued: AtomicU32::new(0),
                    _claim: claim.ok()?,
                })
            })
            .context("cannot listen in any block from 127.1.0.0/16 to 127.254.0.0/16")
    }

    /// The next address. After some 64,000 the oldest come round again.
    pub fn next(&self) -> Ipv4Addr {
        let n = self.issued.fetch_add(1, Ordering::Relaxed);
        Ipv4Addr::new(
            127,
            self.block,
            (n / 253 % 255 + 1) as u8,
            (n % 253 + 2) as u8,
        )
    }
}
