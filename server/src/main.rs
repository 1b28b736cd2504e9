use std::process::ExitCode;

/// Events are built on one thread and freed on another, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match rampart::cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("rampart: {}", rampart::store::in_plain_words(&error));
            rampart::desktop::hold_window();
            ExitCode::FAILURE
        }
    }
}
