//! The `massicot` program.

fn main() -> std::process::ExitCode {
    massicot::run()
}
