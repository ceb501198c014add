//! `landfall init`. It calls no service, and writes no secret.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result};
use serde_json::json;

use super::output::say;
use super::prompt::ask;
use crate::model::{Email, Fqdn, Line, Location, SshPublicKey, Subdomain};

#[derive(clap::Args)]
pub struct Options {
    /// Your organisation's name
    #[arg(long, value_name = "NAME")]
    org: Option<Line>,
    /// Where certificate authorities reach you
    #[arg(long)]
    email: Option<Email>,
    /// A subdomain of the pool, such as acme, or a whole domain of your own
    #[arg(long)]
    domain: Option<Domain>,
    /// The file of an SSH public key
    #[arg(long, value_name = "FILE")]
    ssh_key: Option<KeyFile>,
    /// A Hetzner location
    #[arg(long, default_value = "fsn1")]
    region: Location,
    /// How many workers it has
    #[arg(long, value_name = "COUNT", default_value_t = 2)]
    workers: u32,
    /// Three control planes in place of one
    #[arg(long)]
    ha: bool,
    /// Where to write it; `-` for standard output
    #[arg(short, long, value_name = "FILE", default_value = "landfall.yaml")]
    output: PathBuf,
}

#[derive(Clone)]
enum Domain {
    Pooled(Subdomain),
    Own(Fqdn),
}

impl FromStr for Domain {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.contains('.') {
            true => text.parse().map(Self::Own),
            false => text.parse().map(Self::Pooled),
        }
    }
}

#[derive(Clone)]
struct KeyFile(SshPublicKey);

impl FromStr for KeyFile {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // No shell has seen an answer to a question.
        let in_home = text.strip_prefix("~/").zip(std::env::home_dir());
        let path = in_home.map_or(text.into(), |(rest, home)| home.join(rest));
        let key = fs::read_to_string(path).map_err(|why| format!("cannot be read: {why}"))?;
        key.parse().map(Self)
    }
}

pub fn run(options: Options) -> Result<()> {
    let org = given_or_asked(options.org, "--org", "Your organisation's name:")?;
    let email = given_or_asked(options.email, "--email", "Its email address:")?;
    let domain = match given_or_asked(
        options.domain,
        "--domain",
        "A subdomain, or a domain of your own:",
    )? {
        Domain::Pooled(name) => format!("sovereignSubdomain: {}", json!(name)),
        Domain::Own(name) => format!("sovereignFQDN: {}", json!(name)),
    };
    let KeyFile(key) = given_or_asked(
        options.ssh_key,
        "--ssh-key",
        "The file of your SSH public key:",
    )?;
    // JSON's strings are YAML's too.
    let (org, email, key, region) = (json!(org), json!(email), json!(key), json!(options.region));
    let (workers, ha) = (options.workers, options.ha);
    let text = format!(
        "\
# `landfall apply -f` makes this, or changes it to match. The token comes from HCLOUD_TOKEN.
orgName: {org}
orgEmail: {email}
{domain} # An apply finds the deployment by this.
sshPublicKey: {key}
regions:
  - cloudRegion: {region}
    haEnabled: {ha} # Three control planes if true, and else one.
    workerCount: {workers}
# Once it runs, `landfall export` prints it with its sizes and its k3s version.
"
    );
    let path = &options.output;
    if path == "-" {
        return say(text.trim_end());
    }
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))?;
    say(format_args!(
        "Wrote {0}. `landfall apply -f {0} --dry-run` shows its price.",
        path.display()
    ))
}

fn given_or_asked<T: FromStr<Err: Display>>(
    given: Option<T>,
    flag: &str,
    question: &str,
) -> Result<T> {
    if let Some(value) = given {
        return Ok(value);
    }
    loop {
        match ask(
            question,
            &format!("add {flag}, since there is no terminal to ask at"),
        )?
        .parse()
        {
            Ok(value) => return Ok(value),
            Err(why) => eprintln!("That {why}."),
        }
    }
}
