//! The example playbook game: ticked moves, a crew's sheet, and a pool of d6.

use crate::support::{Sandbox, repository};

#[test]
fn the_example_builds_a_sheet_for_each_kind_of_character() {
    let sandbox = Sandbox::new();
    let run = |line: &str| {
        let mut command = sandbox.command();
        let output = command.current_dir(repository("examples/night-ferry")).args(line.split(' ')).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    run(&format!("build -o {}", sandbox.path("out").display()));
    sandbox.pdf("out/night-ferry/sheets/heron.pdf").shows(&["Suspicion", "Crates in the hold"]);
    sandbox.pdf("out/night-ferry/cards/players/marit.pdf").shows(&["up to 2 questions"]);
    // Two sixes among two dice.
    assert!(run("odds night-ferry action pool=2 --json").contains("1/36"));
}
