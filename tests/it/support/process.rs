//! Child processes that cannot outlive their test.
//!
//! A child is killed when its guard drops, and by the kernel if the test process dies first. It
//! inherits only [`INHERITED`], so a developer's own settings, credentials and proxies never reach
//! it. Its output is kept, and printed if the test fails.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{LazyLock, Mutex, mpsc};
use std::{env, thread};

pub use nix::sys::signal::Signal;
use nix::unistd::Pid;

use super::{tools, wait};

const INHERITED: [&str; 4] = ["PATH", "HOME", "TMPDIR", "RUST_BACKTRACE"];
const LINES_SHOWN_ON_PANIC: usize = 80;

pub struct Process {
    name: String,
    child: Mutex<Child>,
    stdout: File,
    stderr: File,
}

impl Process {
    /// Starts `command`, of which the program, arguments, variables and folder count.
    pub fn spawn(name: &str, command: &Command) -> Self {
        Self::spawn_reading(name, command, Stdio::null())
    }

    fn spawn_reading(name: &str, command: &Command, stdin: Stdio) -> Self {
        let (stdout, stderr) = (tempfile::tempfile().unwrap(), tempfile::tempfile().unwrap());
        let mut tethered = tethered(command);
        tethered
            .stdin(stdin)
            .stdout(stdout.try_clone().unwrap())
            .stderr(stderr.try_clone().unwrap());
        let child = spawn_from_lasting_thread(tethered)
            .unwrap_or_else(|error| panic!("cannot start {name}: {error}"));
        Self {
            name: name.to_owned(),
            child: Mutex::new(child),
            stdout,
            stderr,
        }
    }

    pub fn id(&self) -> u32 {
        self.child.lock().unwrap().id()
    }

    pub fn stdout(&self) -> String {
        contents(&self.stdout)
    }

    pub fn stderr(&self) -> String {
        contents(&self.stderr)
    }

    /// Everything printed so far: standard output, then standard error.
    pub fn log(&self) -> String {
        self.stdout() + &self.stderr()
    }

    /// The first whole line of standard output that contains `text`.
    pub async fn wait_for_line(&self, text: &str) -> String {
        self.wait_until(&format!("a line with {text:?}"), async || {
            self.stdout()
                .split_inclusive('\n')
                .find_map(|line| line.strip_suffix('\n').filter(|line| line.contains(text)))
                .map(str::to_owned)
        })
        .await
    }

    /// [`wait::until`], but fails at once if the process ends first.
    pub async fn wait_until<T>(&self, what: &str, mut probe: impl AsyncFnMut() -> Option<T>) -> T {
        let what = format!("{what} from {}", self.name);
        wait::until(&what, async || {
            let ended = self.status();
            match (probe().await, ended) {
                (None, Some(status)) => panic!("waited for {what}, which ended with {status}"),
                (value, _) => value,
            }
        })
        .await
    }

    /// Does nothing once the process has ended, when its id may be someone else's.
    pub fn signal(&self, signal: Signal) {
        let mut child = self.child.lock().unwrap();
        if child.try_wait().unwrap().is_none() {
            nix::sys::signal::kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
        }
    }

    /// Returns once it has stopped running, which is later than the signal. `SIGCONT` ends the pause.
    pub async fn pause(&self) {
        self.signal(Signal::SIGSTOP);
        let stat = format!("/proc/{}/stat", self.id());
        self.wait_until("a pause", async || {
            let stat = std::fs::read_to_string(&stat).ok()?;
            stat.rsplit_once(") ")?.1.starts_with('T').then_some(())
        })
        .await;
    }

    /// How the process ended, or `None` while it runs.
    pub fn status(&self) -> Option<ExitStatus> {
        self.child.lock().unwrap().try_wait().unwrap()
    }

    pub async fn wait(&self) -> ExitStatus {
        wait::until(&format!("{} to end", self.name), async || self.status()).await
    }

    /// Sends `signal` and waits for the end.
    pub async fn stop(&self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        self.wait().await
    }

    async fn finish(self) -> Output {
        Output {
            status: self.wait().await,
            stdout: self.stdout(),
            stderr: self.stderr(),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(child) = self.child.get_mut() {
            let _ = child.kill();
            let _ = child.wait();
        }
        if thread::panicking() {
            for (stream, text) in [("stdout", self.stdout()), ("stderr", self.stderr())] {
                let lines: Vec<_> = text.lines().collect();
                let tail = &lines[lines.len().saturating_sub(LINES_SHOWN_ON_PANIC)..];
                if !tail.is_empty() {
                    eprintln!("---- {} {stream} ----\n{}", self.name, tail.join("\n"));
                }
            }
        }
    }
}

#[derive(Debug)]
pub struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    /// Standard output, if the command succeeded; otherwise the test fails.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(
            self.status.success(),
            "the command ended with {}:\n{}{}",
            self.status,
            self.stdout,
            self.stderr
        );
        self.stdout
    }
}

/// Runs `command` to its end.
pub async fn run(command: &Command) -> Output {
    run_with_input(command, "").await
}

pub async fn run_with_input(command: &Command, input: impl AsRef<[u8]>) -> Output {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let name = command.get_program().to_string_lossy();
    Process::spawn_reading(&name, command, stdin.into())
        .finish()
        .await
}

/// `setpriv` sets the parent-death signal and then becomes the program, under the same id.
fn tethered(command: &Command) -> Command {
    let mut tethered = tools::command("setpriv");
    tethered
        .args(["--pdeathsig", "KILL", "--"])
        .arg(command.get_program())
        .args(command.get_args())
        .env_clear()
        .envs(env::vars_os().filter(|(name, _)| INHERITED.iter().any(|kept| name == kept)));
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => tethered.env(name, value),
            None => tethered.env_remove(name),
        };
    }
    if let Some(folder) = command.get_current_dir() {
        tethered.current_dir(folder);
    }
    tethered
}

/// The parent-death signal fires when the spawning *thread* ends, and each test has its own.
fn spawn_from_lasting_thread(command: Command) -> io::Result<Child> {
    type Request = (Command, mpsc::Sender<io::Result<Child>>);
    static SPAWNER: LazyLock<mpsc::Sender<Request>> = LazyLock::new(|| {
        let (sender, requests) = mpsc::channel::<Request>();
        thread::spawn(move || {
            for (mut command, reply) in requests {
                reply.send(command.spawn()).unwrap();
            }
        });
        sender
    });
    let (reply, child) = mpsc::channel();
    SPAWNER.send((command, reply)).unwrap();
    child.recv().unwrap()
}

/// Reads without moving the offset, which the child shares.
fn contents(file: &File) -> String {
    let mut bytes = vec![0; file.metadata().unwrap().len().try_into().unwrap()];
    file.read_exact_at(&mut bytes, 0).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

#[tokio::test]
async fn a_child_outlives_the_thread_that_started_it_but_not_its_guard() {
    let start = || {
        let script = "trap 'echo pong' USR1; echo up; while :; do sleep 0.1; done";
        Process::spawn("sh", Command::new("sh").args(["-c", script]))
    };
    let process = thread::spawn(start).join().unwrap();
    process.wait_for_line("up").await;
    process.signal(Signal::SIGUSR1);
    process.wait_for_line("pong").await;

    let entry = format!("/proc/{}", process.id());
    drop(process);
    assert!(!std::fs::exists(entry).unwrap());
}
