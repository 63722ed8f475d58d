//! Puts cases of one operation to every side, and watches how long they take and whether they end.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use timeproof_engine::catalog::{Batch, Case, Op};
use timeproof_engine::subject::Session;
use timeproof_kit::outcome::{Kind, Outcome, Outcomes};
use timeproof_kit::value::Value;

use super::examples::Kept;

/// What one trial may take, apart from timeouts.
const PATIENCE: Duration = Duration::from_secs(3);
/// A function that takes this long for each case is waiting for something.
const SLEEP: Duration = Duration::from_millis(100);
const MOST_STALLS: usize = 2;

/// Whether a function ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Always,
    /// Some side has crashed or timed out where another answered, which the run will report.
    NotOnOneSide,
    /// Every side has, now and then.
    Mostly,
    Seldom,
}

pub struct Trial {
    pub kept: Kept,
    op: Op,
    asked: u32,
    /// Those of them for which every side could build the arguments.
    called: usize,
    /// How long each side has taken for the cases that were `timed`.
    spent: Vec<Duration>,
    timed: u32,
    /// The cases on which every side was lost.
    stalls: usize,
    has_lost_one_side: bool,
}

impl Trial {
    pub fn new(op: Op, sides: usize) -> Trial {
        let (kept, spent) = (Kept::new(op), vec![Duration::ZERO; sides]);
        Trial {
            kept,
            op,
            asked: 0,
            called: 0,
            spent,
            timed: 0,
            stalls: 0,
            has_lost_one_side: false,
        }
    }

    /// Asks as many of `cases` as the time and the sides' health allow, and offers each to be kept.
    pub fn ask(&mut self, sessions: &mut [Session], cases: &[Vec<Value>]) -> Result<()> {
        for (args, said) in cases.iter().zip(self.answers(sessions, cases)?) {
            if let Some(said) = said {
                self.kept.offer(args, &said);
            }
        }
        Ok(())
    }

    /// Each side's outcomes for the first of `cases`, and `None` for a case that a side was lost on.
    pub fn answers(
        &mut self,
        sessions: &mut [Session],
        mut cases: &[Vec<Value>],
    ) -> Result<Vec<Option<Vec<Outcome>>>> {
        let mut all = Vec::new();
        while !cases.is_empty()
            && self.spent.iter().sum::<Duration>() < PATIENCE
            && self.stalls < MOST_STALLS
            && !self.has_lost_one_side
        {
            // Few at first, since a timeout among many cases has to be waited for twice.
            let mut count = (self.asked as usize / 8).clamp(1, 256).min(cases.len());
            let (mut said, mut spent, mut lost) = (Vec::new(), Vec::new(), None);
            for (side, session) in sessions.iter_mut().enumerate() {
                let batch = Arc::new(Batch::of(self.op, cases[..count].iter().map(|it| &it[..])));
                let (began, mut outcomes) = (Instant::now(), Outcomes::default());
                session.answer(&batch, &mut outcomes, |_| false)?;
                if let Some(at) = outcomes.kinds().iter().position(|kind| kind.is_fatal()) {
                    (count, lost) = (at, Some(side));
                }
                spent.push(began.elapsed());
                said.push(outcomes);
            }
            all.extend(
                (0..count).map(|at| Some(said.iter().map(|it| it.get(at).into()).collect())),
            );
            let is_called = |&at: &usize| said.iter().all(|it| it.kinds()[at] != Kind::Unsupported);
            self.called += (0..count).filter(is_called).count();
            all.extend(lost.map(|_| None));
            match lost {
                Some(side) => self.note_loss(sessions, side, &cases[count])?,
                // The first case pays for the start, and for any table that is built once.
                None if self.asked == 0 => {}
                None => {
                    self.spent.iter_mut().zip(spent).for_each(|(all, more)| *all += more);
                    self.timed += count as u32;
                }
            }
            count += usize::from(lost.is_some());
            self.asked += count as u32;
            cases = &cases[count..];
        }
        Ok(all)
    }

    /// A side that is slow where another timed out has only been luckier.
    fn note_loss(&mut self, sessions: &mut [Session], lost: usize, args: &[Value]) -> Result<()> {
        let case = Case { op: self.op, args: args.into() };
        for (_, session) in sessions.iter_mut().enumerate().filter(|(side, _)| *side != lost) {
            self.has_lost_one_side |= !session.is_slow_on(&case)?;
        }
        match self.has_lost_one_side {
            true => self.kept.keep_lost(args),
            false => self.stalls += 1,
        }
        Ok(())
    }

    /// A power of ten, so that it seldom changes with the machine.
    pub fn most_draws(&self) -> Option<u64> {
        match (self.spent.iter().sum::<Duration>() / self.timed.max(1)).as_micros() {
            0..300 => None,
            300..2000 => Some(10_000),
            2000..20_000 => Some(1000),
            20_000..200_000 => Some(100),
            _ => Some(10),
        }
    }

    pub fn ending(&self) -> Ending {
        let sleeps = self.timed > 0 && self.spent.iter().all(|spent| *spent >= SLEEP * self.timed);
        match self.stalls {
            _ if self.has_lost_one_side => Ending::NotOnOneSide,
            _ if sleeps => Ending::Seldom,
            0 => Ending::Always,
            // At this rate a run would be cut short before it had compared anything much.
            MOST_STALLS.. if self.called < 200 => Ending::Seldom,
            _ => Ending::Mostly,
        }
    }
}
