//! Puts a subject behind the line protocol.

use std::io;
use std::sync::Arc;

use timeproof_kit::protocol::{Greeting, TZ_ARGUMENT};

use crate::catalog::{Batch, Case, Catalog};
use crate::subject::{Subject, end_with_parent};

/// Answers the requests on stdin until it ends, and counts those that were bad.
pub fn serve(subject: &Subject, catalog: &Catalog) -> io::Result<u64> {
    if std::env::var_os(TZ_ARGUMENT).is_some() {
        end_with_parent()?;
    }
    let (mut session, mut batch) = (subject.session(), Arc::new(Batch::new(catalog.ops()[0])));
    let greeting = Greeting { built_in: subject.is_built_in(), ..subject.greeting.clone() };
    timeproof_kit::serve::serve(&greeting, io::stdin(), io::stdout(), |request, outcomes| {
        let mut answer = || {
            Arc::make_mut(&mut batch).set(Case::from_request(catalog, &request.op, &request.args)?);
            session.answer(&batch, outcomes, |_| true)
        };
        answer().map_err(|error| format!("{error:#}"))
    })
}
