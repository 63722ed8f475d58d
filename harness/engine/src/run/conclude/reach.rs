//! Which lines of the subject the run's cases ran.

use anyhow::{Result, ensure};

use crate::report::reach::Reach;
use crate::run::worker::Work;
use crate::verdict::Stop;

/// The reach of a run whose subject is a crate or a module, and how many changed lines must fail it. If the
/// reach cannot be known, that is a note, or an error where the verdict depends on it.
pub fn of_run(work: &Work, notes: &mut Vec<String>) -> (Option<Reach>, usize) {
    let (plan, is_denied) = (work.plan, work.plan.options.deny_unreached);
    match measure(work) {
        // Another shard may run the line.
        Ok(reach) if !is_denied || plan.focus.shard.is_some() => (reach, 0),
        Ok(reach) => {
            let changed = reach.iter().flat_map(|reach| &reach.changed);
            let unreached = changed.map(|changed| changed.not_run.len()).sum();
            (reach, unreached)
        }
        Err(error) => {
            let why = format!("the lines that ran are not known: {error:#}");
            if is_denied {
                work.stop(Stop::Error(why))
            } else {
                notes.push(why)
            }
            (None, 0)
        }
    }
}

fn measure(work: &Work) -> Result<Option<Reach>> {
    let (plan, subjects) = (work.plan, &work.plan.subjects);
    let Some((code, counts)) = subjects.subject.code.as_ref().zip(plan.counts.as_ref()) else {
        return Ok(None);
    };
    // A merge may have asked it nothing. A start then shows which lines there are.
    if counts.path().read_dir()?.next().is_none() {
        subjects.subject.start_idle()?;
    }
    let mut lines = subjects.registry.lines(code, counts.path(), subjects.peer_code())?;
    ensure!(
        lines.changed.is_some() || !plan.options.deny_unreached,
        "the sides are not two revisions of one crate or module"
    );
    work.reach_of_shards.iter().for_each(|reach| lines.take_in(reach));
    Ok(Some(lines.into()))
}
