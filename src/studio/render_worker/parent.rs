//! The parent's end of a child process: started when first needed, and again after it dies.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use massicot_engine::diag::{Diagnostic, Lang, error};

use super::WorkerJob;
use crate::watchdog;

/// The child ends by itself once its input is closed, so that it never outlives its parent.
#[derive(Default)]
pub struct RenderWorker(Option<Child>);

impl RenderWorker {
    /// The hidden verb that the child runs.
    pub const VERB: &str = "studio-worker";

    /// The child's answer, as JSON.
    pub fn ask(&mut self, job: &WorkerJob, lang: Lang) -> Result<String, Diagnostic> {
        let lost = |cause: io::Error| error!("no-child-process", detail = cause.to_string());
        let living = self.0.take().and_then(|mut child| matches!(child.try_wait(), Ok(None)).then_some(child));
        let mut child = living.map_or_else(start, Ok).map_err(lost)?;
        match exchange(&mut child, job, lang) {
            Ok(answer) => {
                self.0 = Some(child);
                Ok(answer)
            }
            Err(cause) => Err(watchdog::explain(child.wait().map_err(lost)?).unwrap_or_else(|| lost(cause))),
        }
    }
}

fn start() -> io::Result<Child> {
    Command::new(std::env::current_exe()?).arg(RenderWorker::VERB).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
}

fn exchange(child: &mut Child, job: &WorkerJob, lang: Lang) -> io::Result<String> {
    let (input, output) = child.stdin.as_mut().zip(child.stdout.as_mut()).ok_or(io::ErrorKind::BrokenPipe)?;
    input.write_all((serde_json::to_string(&(job, lang))? + "\n").as_bytes())?;
    let mut answer = String::new();
    BufReader::new(output).read_line(&mut answer)?;
    if answer.ends_with('\n') { Ok(answer) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}
