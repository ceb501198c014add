//! The first page of the help, where the commands stand in groups.

use clap::Command;

const GROUPS: [(&str, &[&str]); 5] = [
    (
        "File commands:",
        &[
            "init", "plan", "apply", "export", "create", "sizes", "versions",
        ],
    ),
    (
        "Reading commands:",
        &[
            "list",
            "status",
            "logs",
            "drift",
            "show",
            "kubeconfig",
            "access",
        ],
    ),
    (
        "Changing commands:",
        &[
            "scale", "upgrade", "update", "node", "region", "repair", "retry", "cancel", "delete",
        ],
    ),
    (
        "Tenant commands:",
        &[
            "usage",
            "tenant",
            "credentials",
            "domain",
            "api-key",
            "webhook",
        ],
    ),
    (
        "Service commands:",
        &[
            "serve",
            "admin",
            "migrate",
            "keys",
            "demo",
            "simulator",
            "openapi",
            "completions",
        ],
    ),
];

/// Clap lists all subcommands under one heading.
pub fn grouped(command: Command) -> Command {
    let (heading, literal) = (
        *command.get_styles().get_header(),
        *command.get_styles().get_literal(),
    );
    let mut groups = String::new();
    for (title, names) in GROUPS {
        groups += &format!("{heading}{title}{heading:#}\n");
        for name in names {
            let about = command.find_subcommand(name).and_then(Command::get_about);
            groups += &format!(
                "  {literal}{name:11}{literal:#}  {}\n",
                about.cloned().unwrap_or_default()
            );
        }
        groups += "\n";
    }
    command.help_template(format!("{{about}}\n\n{{usage-heading}} {{usage}}\n\n{groups}{heading}Options:{heading:#}\n{{options}}"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_is_sound_and_in_a_group() {
        let command = crate::cli::Command::command();
        let offered: BTreeSet<_> = command.get_subcommands().map(Command::get_name).collect();
        assert_eq!(
            offered,
            GROUPS
                .iter()
                .flat_map(|(_, names)| names.iter().copied())
                .collect()
        );
        command.debug_assert();
    }
}
