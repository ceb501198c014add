use chrono::TimeDelta;
use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// Runs one check for each word. A letter is a dead node, and `!` an API that does not answer.
fn run(checks: &[&str]) -> Vec<Health> {
    let (mut health, primary) = (Health::default(), RegionKey::primary());
    let check = |(minute, word): (i64, &&str)| {
        let now = DateTime::UNIX_EPOCH + TimeDelta::minutes(minute);
        let problem = |letter: char| HealthProblem {
            code: match letter {
                '!' => HealthCode::ApiUnreachable,
                _ => HealthCode::NodeNotReady,
            },
            region: Some(primary.clone()),
            subject: Some(letter.into()),
            detail: String::new(),
            since: now,
            repair_held_back: None,
        };
        health.record_check(word.chars().map(problem).collect(), &[&primary], now);
        health.clone()
    };
    (0..).zip(checks).map(check).collect()
}

/// The first letter of the state after each check.
fn states(checks: &[&str]) -> String {
    let letter = |it: &Health| it.state.map_or("?", |state| &state.as_str()[..1]);
    run(checks).iter().map(letter).collect()
}

#[test]
fn a_problem_shows_in_the_second_check_and_clears_in_the_first() {
    assert_eq!(states(&["", "a", "a", ""]), "hhdh");
    assert_eq!(states(&["", "!", "!", ""]), "hhuh");
    assert_eq!(states(&["!", ""]), "?h");
}

#[test]
fn one_missed_check_neither_alarms_nor_clears() {
    assert_eq!(states(&["", "!", "", "!", ""]), "hhhhh");
    assert_eq!(states(&["a", "a", "!", "a"]), "?ddd");
    assert_eq!(states(&["a", "a", "ab", "!", "a"]), "?dddd");
}

#[test]
fn a_cluster_that_comes_back_sick_is_never_called_healthy() {
    assert_eq!(states(&["!", "!", "a", "a"]), "?uud");
}

#[test]
fn a_nodes_time_down_does_not_span_an_outage_of_its_api() {
    let last = run(&["a", "a", "!", "!", "a", "a"]).pop().unwrap();
    assert_eq!(last.problems[0].since.timestamp(), 4 * 60);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn what_shows_was_seen_twice_and_what_was_seen_twice_shows(
        checks in prop::collection::vec("!|a?b?c?", 2..12),
    ) {
        let checks: Vec<_> = checks.iter().map(String::as_str).collect();
        let after = run(&checks);
        for (index, letter) in (1..checks.len()).flat_map(|it| ["!", "a", "b"].map(|letter| (it, letter))) {
            let shows = |at: usize| after[at].problems.iter().any(|it| it.subject.as_deref() == Some(letter));
            let was_seen_twice = checks[index].contains(letter) && checks[index - 1].contains(letter);
            prop_assert!(shows(index) || !was_seen_twice);
            prop_assert!(!shows(index) || was_seen_twice || shows(index - 1));
            let was_missed_twice = checks[index - 1..=index].iter().all(|it| !it.contains([letter.chars().next().unwrap(), '!']));
            prop_assert!(!(was_missed_twice && shows(index)));
        }
    }
}
