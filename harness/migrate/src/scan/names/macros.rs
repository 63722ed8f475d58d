//! The project's macros, and the code that an invocation stands for.

use std::collections::HashMap;

use proc_macro2::TokenStream;
use syn::{Ident, ImplItem, Item, Stmt};

use super::{Names, ScopeId};
use crate::scan::attributes::last_name;
use crate::scan::macro_rules::Rules;
use crate::scan::{nesting, pieces};

/// Invocations within invocations.
const DEEPEST: usize = 32;
/// The tokens that one outermost invocation may expand to.
const BUDGET: usize = 200_000;

#[derive(Default)]
pub struct Macros {
    pub all: Vec<Macro>,
    by_name: HashMap<String, Vec<usize>>,
    depth: usize,
    budget: usize,
}

pub struct Macro {
    pub name: String,
    pub scope: ScopeId,
    pub tokens: TokenStream,
    /// Whether it has been invoked, and each time could be expanded.
    pub was_followed: Option<bool>,
    rules: Rules,
}

impl Macros {
    /// Ends what [`Names::enter_macro`] or [`Names::expand`] began.
    pub fn leave(&mut self) {
        self.depth -= 1;
    }
}

impl Names {
    pub(super) fn define_macro(&mut self, scope: ScopeId, name: &Ident, tokens: TokenStream) {
        let (name, rules) = (name.to_string(), Rules::new(tokens.clone()));
        self.macros.by_name.entry(name.clone()).or_default().push(self.macros.all.len());
        self.macros.all.push(Macro { name, scope, tokens, was_followed: None, rules });
    }

    /// What one of the project's own macros, or `include!`, expands to.
    pub fn expand(&mut self, scope: ScopeId, invocation: &syn::Macro) -> Option<Vec<Stmt>> {
        if self.macros.depth == 0 {
            self.macros.budget = BUDGET;
        }
        self.macros.depth += 1;
        let name = last_name(&invocation.path);
        if name == "include" {
            return self.included(invocation);
        }
        // The nearest definition, or else the latest: `#[macro_use]` carries one anywhere.
        let candidates = self.macros.by_name.get(&name)?;
        let within = |it| candidates.iter().rfind(|&&at| self.macros.all[at].scope == it);
        let position = *self.outward(scope).find_map(within).or(candidates.last())?;
        let Macros { all, depth, budget, .. } = &mut self.macros;
        let found = &mut all[position];
        let tokens = (*depth <= DEEPEST).then(|| found.rules.expand(&invocation.tokens, budget));
        let tokens = tokens.flatten().filter(|tokens| nesting::measure(tokens).is_ok());
        found.was_followed = Some(tokens.is_some() && found.was_followed != Some(false));
        tokens.map(pieces::statements)
    }

    /// The same, or for any other macro the code among its arguments.
    pub(super) fn enter_macro(&mut self, scope: ScopeId, invocation: &syn::Macro) -> Vec<Stmt> {
        let arguments = || pieces::pieces(invocation.tokens.clone()).into_iter().map(|it| it.stmt);
        self.expand(scope, invocation).unwrap_or_else(|| arguments().collect())
    }

    fn included(&mut self, invocation: &syn::Macro) -> Option<Vec<Stmt>> {
        let path: syn::LitStr = invocation.parse_body().ok()?;
        let file = self.sources.folder_of(path.span())?.join(path.value());
        let tokens = self.sources.parse(&file, Ok).filter(|_| self.macros.depth <= DEEPEST)?;
        // A file that includes itself twice would double at every level.
        let cost = if self.macros.depth > 1 { BUDGET / 1000 } else { 0 };
        self.macros.budget = self.macros.budget.checked_sub(cost)?;
        Some(pieces::statements(tokens))
    }

    /// The members of an `impl`, with the methods that its macros write.
    pub(super) fn with_macros_expanded(
        &mut self,
        scope: ScopeId,
        members: Vec<ImplItem>,
    ) -> Vec<ImplItem> {
        let mut all = Vec::new();
        for member in members {
            let ImplItem::Macro(invocation) = member else {
                all.push(member);
                continue;
            };
            for stmt in self.enter_macro(scope, &invocation.mac) {
                if let Stmt::Item(Item::Fn(syn::ItemFn { attrs, vis, sig, block })) = stmt {
                    all.push(
                        syn::ImplItemFn { attrs, vis, defaultness: None, sig, block: *block }
                            .into(),
                    );
                }
            }
            self.macros.leave();
        }
        all
    }
}
