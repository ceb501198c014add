//! The one way for a value to enter a shell script.

use super::unrenderable;
use crate::model::StepError;

pub type Variables = Vec<(&'static str, String)>;

/// `NAME=value` lines, quoted so that the shell reads each value back unchanged.
pub fn assignments(variables: &Variables) -> Result<String, StepError> {
    let line = |(name, value): &(&str, String)| match shlex::try_quote(value) {
        Ok(quoted) => Ok(format!("{name}={quoted}\n")),
        Err(_) => Err(unrenderable(format!("{name} holds a NUL character"))),
    };
    variables.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn bash_reads_back_any_value(value in r#"([ -~\n\té東]|\$\{HOME\}|\$\(echo\)|['"`\\~]){0,24}"#) {
            let lines = assignments(&vec![("VALUE", value.clone())]).unwrap();
            let script = format!("{lines}printf %s \"$VALUE\"");
            let output = Command::new("bash").args(["-c", &script]).output().unwrap();
            prop_assert_eq!(String::from_utf8(output.stdout).unwrap(), value);
        }
    }
}
