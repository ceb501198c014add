//! What a machine is told before it boots: where Landfall is, and its own token.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use url::{Host, Url};

use super::script::{Variables, WorkerScript};

const ENV_FILE: &str = "/etc/landfall/node.env";
const PROGRAM_FILE: &str = "/usr/local/sbin/landfall-boot";

pub enum Program {
    CallHome(Seed),
    /// An autoscaled worker has its whole script in its user data.
    Standalone(Box<WorkerScript>),
}

pub struct Seed {
    pub url: String,
    pub deployment: String,
    pub region: String,
    pub token: String,
}

#[derive(Deserialize)]
struct CloudConfig {
    #[serde(default)]
    write_files: Vec<File>,
}

#[derive(Deserialize)]
struct File {
    path: String,
    #[serde(default)]
    content: String,
}

impl Program {
    pub fn from_user_data(user_data: &str) -> Result<Self> {
        ensure!(
            user_data.starts_with("#cloud-config"),
            "the user data is not a #cloud-config"
        );
        let config: CloudConfig = serde_saphyr::from_str(user_data)?;
        let file = |path| config.write_files.iter().find(|file| file.path == path);
        match (file(ENV_FILE), file(PROGRAM_FILE)) {
            (Some(env), _) => Seed::new(&Variables::from_lines(&env.content)).map(Self::CallHome),
            (None, Some(program)) => Ok(Self::Standalone(
                WorkerScript::parse(&program.content)?.into(),
            )),
            (None, None) => bail!("the user data does not write {ENV_FILE}"),
        }
    }
}

impl Seed {
    pub fn from_command(command: &str) -> Result<Self> {
        let words = shlex::split(command).context("the command is not valid shell")?;
        Self::new(&Variables::from_words(words))
    }

    fn new(variables: &Variables) -> Result<Self> {
        let url = variables.required("LANDFALL_URL")?;
        let loopback = match Url::parse(&url).context("LANDFALL_URL")?.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback(),
            Some(Host::Ipv6(ip)) => ip.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        };
        ensure!(loopback, "a simulated node dials only loopback, not {url}");
        Ok(Self {
            url,
            deployment: variables.required("LANDFALL_DEPLOYMENT")?,
            region: variables.required("LANDFALL_REGION")?,
            token: variables.required("LANDFALL_TOKEN")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Seed;

    #[test]
    fn only_a_loopback_url_is_accepted() {
        let seed = |url: &str| {
            let rest = "LANDFALL_DEPLOYMENT=d LANDFALL_REGION=r 'LANDFALL_TOKEN=a b' sh";
            Seed::from_command(&format!("env LANDFALL_URL='{url}' {rest}"))
        };
        for url in ["http://127.0.0.1:1", "http://localhost", "https://[::1]"] {
            assert_eq!(seed(url).unwrap().token, "a b");
        }
        for url in ["https://landfall.example", "http://127.0.0.1.example", ""] {
            assert!(seed(url).is_err(), "{url}");
        }
    }
}
