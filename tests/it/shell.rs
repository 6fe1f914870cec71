//! The program as a shell sees it: help, completions, the man page and colours.

use crate::support::Sandbox;

fn verbs(sandbox: &Sandbox) -> Vec<String> {
    let help = sandbox.run("--help").succeeds().stdout;
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names =
        listed.filter(|line| !line.starts_with("   ")).map(|line| line.split_whitespace().next().unwrap().to_owned());
    names.filter(|name| name != "help").collect()
}

#[test]
fn every_command_has_examples_a_completion_a_man_section_and_a_line_in_the_manual() {
    let sandbox = Sandbox::new();
    let (completions, man) = (sandbox.run("completions fish").succeeds().stdout, sandbox.run("man").succeeds().stdout);
    let manual = std::fs::read_to_string(crate::support::repository("docs/commands.md")).unwrap();
    assert!(man.contains(".TH massicot 1"));
    for verb in verbs(&sandbox) {
        assert!(
            sandbox.run(&format!("{verb} --help")).stdout.contains(&format!("Examples:\n  massicot {verb}")),
            "{verb}"
        );
        assert!(completions.contains(&format!("\"{verb}\"")) && man.contains(&verb), "{verb}");
        assert!(manual.contains(&format!("`{verb}")), "docs/commands.md lacks {verb}");
    }
}

#[test]
fn colours_are_dropped_under_no_color() {
    let sandbox = Sandbox::new();
    let is_colored = |no_color: &str| {
        let output = sandbox
            .command()
            .args(["show", "nobody.toml"])
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output();
        output.unwrap().stderr.contains(&0x1b)
    };
    assert_eq!([is_colored(""), is_colored("1")], [true, false]);
}
