//! The `massicot` program.

// Layout allocates millions of small values, on every core, and the systems' allocators are slow at that.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    massicot::run()
}
