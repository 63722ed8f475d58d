//! Puts a subject behind the line protocol.

use std::cell::RefCell;
use std::io;
use std::sync::Arc;

use timeproof_kit::outcome::Outcomes;
use timeproof_kit::packed::{self, Cases};
use timeproof_kit::protocol::{Greeting, Request, TZ_ARGUMENT};
use timeproof_kit::serve::serve_packed;

use crate::catalog::{Batch, Case, Catalog};
use crate::subject::{Subject, end_with_parent};

/// Answers the requests on stdin until it ends, and counts those that were bad.
pub fn serve(subject: &Subject, catalog: &Catalog) -> io::Result<u64> {
    if std::env::var_os(TZ_ARGUMENT).is_some() {
        end_with_parent()?;
    }
    let state = RefCell::new((subject.session(), Arc::new(Batch::new(catalog.ops()[0]))));
    let mut one = |request: &Request, outcomes: &mut Outcomes| {
        let (session, batch) = &mut *state.borrow_mut();
        let mut answer = || {
            Arc::make_mut(batch).set(Case::from_request(catalog, &request.op, &request.args)?);
            session.answer(batch, outcomes, |_| true)
        };
        answer().map_err(|error| format!("{error:#}"))
    };
    let mut many = |cases: &mut Cases, outcomes: &mut Outcomes| {
        let (session, batch) = &mut *state.borrow_mut();
        let op = catalog.find(&cases.op).ok();
        let Some(op) = op.filter(|op| packed::layout(op.params) == cases.layout) else { return };
        let own = Arc::make_mut(batch);
        own.op = op;
        own.indices.resize(cases.count, 0);
        std::mem::swap(&mut own.values, &mut cases.values);
        // Asked again in JSON, it can say what went wrong.
        if session.answer(batch, outcomes, |_| true).is_err() {
            outcomes.clear();
        }
    };
    let greeting = Greeting { built_in: subject.is_built_in(), ..subject.greeting.clone() };
    serve_packed(&greeting, &mut io::stdin(), &mut io::stdout(), &mut one, Some(&mut many))
}
