//! Commands, arguments, flags, settings and their defaults, as the program's help lists them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::{THIS_PROGRAM, releases};
use crate::support::process;

/// One line for each thing that a script may rely on, such as `serve --listen env: LANDFALL_LISTEN`.
pub async fn describe(program: &Path) -> BTreeSet<String> {
    let mut facts = BTreeSet::new();
    let mut commands = vec!["landfall".to_owned()];
    while let Some(command) = commands.pop() {
        let help = help(program, &command).await;
        let mut section = "";
        let mut position = 0;
        for line in help.lines() {
            let Some(entry) = line.strip_prefix("  ").map(str::trim) else {
                section = line;
                continue;
            };
            let (usage, description) = entry.split_once("  ").unwrap_or((entry, ""));
            let lists_commands = section.to_lowercase().ends_with("commands:");
            let subjects = match section {
                _ if lists_commands && usage == "help" => continue,
                _ if lists_commands => {
                    commands.push(format!("{command} {usage}"));
                    vec![usage.to_owned()]
                }
                "Arguments:" => {
                    position += 1;
                    vec![format!("argument {position}")]
                }
                _ => flags(usage),
            };
            for subject in subjects {
                facts.insert(format!("{command} {subject}"));
                facts.extend(notes(description).map(|note| format!("{command} {subject} {note}")));
            }
        }
    }
    facts
}

async fn help(program: &Path, command: &str) -> String {
    let mut help = Command::new(program);
    help.args(command.split(' ').skip(1)).arg("-h");
    // On so wide a terminal, each entry takes one line.
    process::run(help.env("COLUMNS", "1000")).await.success()
}

/// Of a usage such as `-r, --region <REGION>`, each spelling, and whether it takes a value.
fn flags(usage: &str) -> Vec<String> {
    let value = if usage.contains('<') { " VALUE" } else { "" };
    let spellings = usage.split([' ', ',']).filter(|word| word.starts_with('-'));
    spellings.map(|flag| format!("{flag}{value}")).collect()
}

/// The notes in brackets, with one for each possible value, so that more can be added.
fn notes(description: &str) -> impl Iterator<Item = String> {
    let bracketed = description.split('[').skip(1);
    let notes = bracketed.filter_map(|text| text.rsplit_once(']')?.0.split_once(": "));
    notes.flat_map(|(kind, text)| match kind {
        "env" => vec![format!("env: {}", text.trim_end_matches('='))],
        "possible values" => text.split(", ").map(|it| format!("takes: {it}")).collect(),
        // A default with a space is a sentence, which may be reworded.
        "default" if !text.contains(' ') => vec![format!("default: {text}")],
        _ => Vec::new(),
    })
}

#[tokio::test]
async fn every_released_command_flag_and_setting_is_still_there() {
    let offered = describe(THIS_PROGRAM.as_ref()).await;
    for release in releases() {
        let released = fs::read_to_string(release.join("command-line.txt")).unwrap();
        assert!(released.contains("serve --listen VALUE env: LANDFALL_LISTEN"));
        let lost: Vec<_> = released
            .lines()
            .filter(|it| !offered.contains(*it))
            .collect();
        assert!(lost.is_empty(), "lost since {release:?}: {lost:#?}");
    }
}
