//! Reads YAML that a person wrote, and says in plain words what is wrong with it.
//!
//! An error gives the line but does not quote it, since the line may hold a credential.

use serde_json::Value;
use serde_saphyr::granit_parser::ErrorKind;
use serde_saphyr::{Error, ExternalMessageSource, Options};

use crate::model::code_point;

const NOT_TEXT: &str = "is not Unicode text; save it as utf-8";
const TOO_LARGE: &str = "is nested too deeply or holds too many values, with or without aliases";

/// The one document in `bytes`, or `null` if there is none. An error reads on from "it".
pub fn read_yaml(bytes: &[u8], mut options: Options) -> Result<Value, String> {
    options.with_snippet = false;
    options.reject_unsupported_tags = true;
    // The parser also decodes UTF-16. Such a file goes without the help for odd spaces.
    let text = std::str::from_utf8(bytes).map(without_odd_line_endings);
    let mut source = text.as_ref().map_or(bytes, String::as_bytes);
    // Empty documents, such as the one after a last `---`, are left out.
    let documents: Result<Vec<Value>, _> =
        serde_saphyr::read_with_options(&mut source, options).collect();
    let text = text
        .as_deref()
        .unwrap_or_default()
        .trim_start_matches('\u{feff}');
    let mut documents = documents.map_err(|error| explain(&error, text))?;
    if documents.len() > 1 {
        return Err("has a second document after `---`".into());
    }
    let document = documents.pop().unwrap_or_default();
    // Without the space after its colon, a file's only field is read as one piece of text.
    let mut lines = (1..).zip(text.lines()).filter(|_| document.is_string());
    match lines.find_map(|(number, line)| spacing_mistake(line, number)) {
        Some(mistake) => Err(mistake),
        None => Ok(document),
    }
}

/// A space that YAML does not count as one. Web pages and word processors put these in.
fn is_odd_space(c: char) -> bool {
    c.is_whitespace() && !c.is_ascii()
}

/// A no-break space at the end of a line would turn `3` or `true` into text.
fn without_odd_line_endings(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let (content, ending) = line.split_at(line.trim_end().len());
        clean.push_str(content);
        clean.extend(ending.chars().filter(|c| !is_odd_space(*c)));
    }
    clean
}

fn explain(error: &Error, text: &str) -> String {
    let error = error.original_error();
    let line = error.location().map_or(1, |at| at.line() as usize);
    let at_line = |what: &str, advice: &str| format!("has {what} at line {line}; {advice}");
    match error {
        Error::UnsupportedTag { .. } | Error::RoboticsTagDisabled { .. } => at_line(
            "a `!` tag",
            "tags are not evaluated, so write the value itself, in quotes if it starts with `!`",
        ),
        Error::DuplicateMappingKey { .. } => at_line("a duplicate key", "keep one of the two"),
        Error::UnknownAnchor { .. } => at_line(
            "an alias without an anchor",
            "put a value that starts with `*` in quotes",
        ),
        Error::NonFiniteFloat { .. } => at_line(
            "a value that reads as an infinite number",
            "put it in quotes",
        ),
        Error::IOError { .. } | Error::InvalidUtf8Input => NOT_TEXT.into(),
        Error::Budget { .. }
        | Error::AliasReplayLimitExceeded { .. }
        | Error::AliasExpansionLimitExceeded { .. }
        | Error::AliasReplayStackDepthExceeded { .. } => TOO_LARGE.into(),
        Error::ExternalMessage { source, .. } => match &**source {
            ExternalMessageSource::Parser(cause) => explain_syntax(cause.kind(), line, text),
            _ => format!("is not valid YAML at line {line}"),
        },
        _ => at_line(
            "a key or value that JSON cannot hold",
            "put text with `{`, `[` or `!` in quotes",
        ),
    }
}

fn explain_syntax(kind: &ErrorKind, line: usize, text: &str) -> String {
    let (what, advice) = match kind {
        ErrorKind::InputIo { .. } | ErrorKind::InputDecoding { .. } => return NOT_TEXT.into(),
        ErrorKind::RecursionLimitExceeded => return TOO_LARGE.into(),
        ErrorKind::UnclosedQuotedScalar
        | ErrorKind::InvalidQuotedScalarIndent
        | ErrorKind::DocumentIndicatorInQuotedScalar => ("an unclosed quote", "close it"),
        ErrorKind::InvalidTrailingSingleQuotedScalar
        | ErrorKind::InvalidTrailingDoubleQuotedScalar => (
            "text after a closing quote",
            "look for a missing comma, or a quote inside the value",
        ),
        ErrorKind::UnknownQuotedScalarEscape | ErrorKind::InvalidQuotedScalarHexEscape => (
            "a backslash inside double quotes",
            "write it twice, or use single quotes",
        ),
        ErrorKind::TabNotAllowed
        | ErrorKind::TabInBlockIndentation
        | ErrorKind::TabInIndentation
        | ErrorKind::TabInPlainScalar
        | ErrorKind::TabAtBlockScalarStart => ("a tab", "indent with spaces"),
        ErrorKind::UnclosedFlowCollection { .. }
        | ErrorKind::MismatchedFlowCollectionEnd { .. }
        | ErrorKind::MisplacedFlowCollectionEnd => {
            ("a bracket without its partner", "check each `{` and `[`")
        }
        ErrorKind::ExpectedFlowMappingSeparator | ErrorKind::ExpectedFlowSequenceSeparator => {
            ("a missing comma or bracket", "check the line before too")
        }
        ErrorKind::UnexpectedCharacter { .. } => (
            "a character that YAML does not allow there",
            "put a value that starts with `@`, `%` or a backtick in quotes",
        ),
        ErrorKind::UnknownAnchor => (
            "an alias without an anchor",
            "put a value that starts with `*` in quotes",
        ),
        ErrorKind::BomInsideDocument => ("a byte order mark", "delete that invisible character"),
        _ => (
            "a mistake",
            "check the indentation, and put a value that holds `: ` in quotes",
        ),
    };
    // The parser often stumbles only on a line after the one with the mistake.
    let lines: Vec<_> = (1..).zip(text.lines()).take(line).collect();
    if let Some(mistake) = (lines.iter()).find_map(|(number, text)| foreign_line(text, *number)) {
        return mistake;
    }
    let nearby = lines.iter().rev().filter(|(_, text)| !is_blank(text));
    let mut nearby = nearby.take(2);
    nearby
        .find_map(|(number, text)| spacing_mistake(text, *number))
        .unwrap_or_else(|| format!("has {what} at line {line}; {advice}"))
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

/// A line that belongs to another language.
fn foreign_line(line: &str, number: usize) -> Option<String> {
    let (what, advice) = match line.trim_start() {
        line if line.starts_with("```") => ("Markdown's code fence", "delete it"),
        line if line.starts_with("//") => ("a comment", "comments start with `#`, not `//`"),
        _ => return None,
    };
    Some(format!("has {what} at line {number}; {advice}"))
}

/// What is wrong with the spaces in front of a line's value.
fn spacing_mistake(line: &str, number: usize) -> Option<String> {
    let entry = line.trim_start_matches([' ', '\t', '-']);
    let (key, value) = entry.split_once(':').unwrap_or_default();
    let is_key_character = |c: char| c.is_ascii_alphanumeric() || "-_./\"'".contains(c);
    let is_field = !key.is_empty() && key.chars().all(is_key_character);
    let after_colon = value.chars().next().filter(|_| is_field);
    let mut separators = entry.chars().next().into_iter().chain(after_colon);
    if let Some(odd) = separators.find(|c| is_odd_space(*c)) {
        return Some(format!(
            "has {} at line {number}; type an ordinary space in its place",
            code_point(odd)
        ));
    }
    // JSON needs no space there, and a URL has none.
    let lacks_space = after_colon.is_some_and(|c| !c.is_whitespace() && c != '/');
    (lacks_space && !key.ends_with('"'))
        .then(|| format!("has no space after the colon at line {number}"))
}
