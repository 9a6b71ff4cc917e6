//! `nori yut advise` with the built-in player, `match`, `play`, and the house rules in every command.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::run::{Run, command, nori};

fn advice(flags: &str, moves: &str) -> Vec<Value> {
    let lines = nori(&format!("yut advise --json {flags}"), moves).success();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn chance(choice: &Value) -> f64 {
    choice["chance"].as_f64().unwrap()
}

#[test]
fn the_built_in_player_comes_close_to_the_table() {
    let choices = advice("--team upper --throw do --pieces 2", "2\nA gae\na geol\n");
    assert_eq!(choices.len(), 2);
    for (choice, (piece, exact)) in choices.iter().zip([("A", 0.5819), ("B", 0.4908)]) {
        assert_eq!([&choice["piece"], &choice["throw"], &choice["way"]], [piece, "do", "short"]);
        assert!((chance(choice) - exact).abs() < 0.02, "{choice}");
    }
}

#[test]
fn advice_plans_the_whole_pool() {
    // Stacked on 방 with 걸, A and B finish together with the 윷.
    let choices =
        advice("--rules family --team A --throw yut,geol --pieces 2", "3\nA mo\nA geol\nB mo\n");
    assert_eq!(
        [&choices[0]["piece"], &choices[0]["throw"], &choices[0]["to"]],
        ["B", "geol", "방"]
    );
    assert_eq!(chance(&choices[0]), 1.0);
    assert!(choices.is_sorted_by(|one, next| chance(one) >= chance(next)));
    assert!(choices.iter().any(|choice| choice["way"] == "long"));
}

#[test]
fn advice_knows_more_teams_and_lost_throws() {
    let moves = "4\nA back-do\na nak\nW gae\nw do\n";
    let choices = advice("--rules family --nak 0.1 --team fourth --throw do", moves);
    assert!(choices.iter().any(|choice| choice["captured"] == json!(["W"])));

    let opening = |flags| chance(&advice(&format!("--throw gae {flags}"), "0\n")[0]);
    assert!(opening("--team upper") > 0.4);
    assert!(opening("--team third") < 0.4 && opening("--team upper --teams 4") < 0.3);
}

#[test]
fn refusals() {
    let cases = [
        ("advise --team upper --throw mo,do", "0\n"),
        ("advise --team upper --throw back-do", "0\n"),
        ("advise --team upper --throw nak", "0\n"),
        ("advise --team upper --throw back-do --back-do", "0\n"),
        ("advise --team lower --throw do --pieces 1", "3\nA mo\nA geol\nA yut\n"),
        ("trace", "1\nA nak\n"),
        ("trace --rules family --no-back-do", "2\nA do\nA back-do\n"),
        ("solve --pieces 1 --rules family", ""),
        ("solve --pieces 1 --nak 0.1", ""),
        ("match --players greedy", ""),
        ("match --players greedy,clever", ""),
        ("match --players greedy,greedy --nak 1", ""),
        ("match --players greedy,greedy --pooled --flat 1e-9", ""),
        ("play --teams 5", ""),
        ("play --pooled --as-thrown", ""),
    ];
    let transcript =
        cases.map(|(words, moves)| format!("{words}\n{}", nori(&format!("yut {words}"), moves)));
    assert_snapshot!(transcript.join("\n"));
}

#[test]
fn a_set_of_rules_is_its_single_rules_in_every_command() {
    let family = ["--rules family", "--rules statement --pooled --optional-shortcuts --back-do"];
    let contest =
        ["--rules statement", "--rules family --as-thrown --forced-shortcuts --no-back-do"];
    let moves = nori("yut gen --moves 60 --seed 1 --rules family", "").success();
    assert!(moves.contains("long") && moves.contains("back-do"));
    let commands = [
        ("gen --seed 1", ""),
        ("trace", &moves),
        ("advise --team upper --throw gae", "1\nA mo\n"),
        ("match --players greedy,random --games 500 --seed 1", ""),
        ("solve --pieces 1", ""),
        ("play --seed 1 --level strong --pieces 2", &"1\n".repeat(10)),
    ];
    for (words, input) in commands {
        let run = |flags: &str| nori(&format!("yut {words} {flags}"), input);
        assert_eq!(run(family[0]), run(family[1]));
        assert_eq!(run(contest[0]), run(contest[1]));
        assert_ne!(run(family[0]), run(contest[0]));
        assert_eq!(run(""), run(if words.starts_with("play") { family[0] } else { contest[0] }));
    }
}

#[test]
fn a_match_is_the_same_on_any_number_of_cores() {
    let words = "yut match --players random,greedy,random --games 600 --seed 1";
    let on = |threads| Run::of(command(words).env("RAYON_NUM_THREADS", threads), "");
    assert_eq!(on("1"), on("3"));
    assert_snapshot!(on("1"));
}

#[test]
fn a_match_as_json() {
    let words = "yut match --players greedy,strong --games 200 --seed 1 --rules family --double-bonus --json";
    let report: Value = serde_json::from_str(&nori(words, "").success()).unwrap();
    let wins = [0, 1].map(|player| report["wins"][player].as_u64().unwrap());
    assert_eq!((&report["games"], wins[0] + wins[1]), (&json!(200), 200));
    assert_eq!(report["players"], json!(["greedy", "strong"]));
    assert!(report["intervals"][1][0].as_f64().unwrap() > 0.5);
}

fn play(answers: &str) -> String {
    nori("yut play --seed 1 --pieces 2 --level strong", answers).success()
}

#[test]
fn a_game_is_played_to_its_end_and_reviewed() {
    let game = play(&"1\n".repeat(500));
    let (_, end) = game.split_once("You win!").or(game.split_once("Team a wins.")).unwrap();
    assert!(end.contains("luck"), "{end}");
}

#[test]
fn an_undone_move_comes_back_with_the_same_throws() {
    let straight = play("1\n1\n1\n");
    let undone = play("1\n1\nu\nu\nu\n1\n1\n1\n");
    assert!(undone.contains("You have made no move yet."));
    let (_, after_first_answer) = straight.split_once("q to quit): ").unwrap();
    assert!(undone.ends_with(after_first_answer));
}

#[test]
fn an_answer_that_is_no_choice_is_asked_again() {
    let game = play("0\n99\n-1\n걸\nq\n1\n");
    assert_eq!((game.matches("You hold").count(), game.matches("Your move").count()), (1, 5));
}
