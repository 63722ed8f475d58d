//! The type of an expression.

use proc_macro2::Span;
use syn::{Expr, Lit, RangeLimits, ReturnType};

use super::apply::Arg;
use super::{About, Walker};
use crate::scan::known::item_of;
use crate::scan::names::Names;
use crate::scan::ty::{Access, Bindings, Name, Ty};

const ANY: &Ty = &Ty::Unknown;

impl Walker<'_> {
    /// Walks `expr`, whose context `wants` a type.
    pub(super) fn expr(&mut self, expr: &Expr, wants: &Ty) -> Ty {
        let ty = self.own_type(expr, wants);
        let Some(span) = end_of(expr) else { return ty };
        self.becomes(span, &ty, wants);
        self.coerce(span, ty, wants)
    }

    fn own_type(&mut self, expr: &Expr, wants: &Ty) -> Ty {
        match expr {
            Expr::Lit(it) => literal(&it.lit),
            Expr::Path(it) => self.path_value(it, wants),
            Expr::Call(it) => {
                self.call(&it.func, it.args.iter().map(Arg::Written).collect(), wants)
            }
            Expr::MethodCall(it) => self.method_call(it, wants),
            Expr::Macro(it) => self.invocation(&it.mac, wants),
            Expr::Binary(it) => self.binary(it),
            Expr::Unary(it) => self.unary(it, wants),
            Expr::Cast(it) => self.cast(it),
            Expr::Paren(it) => self.expr(&it.expr, wants),
            Expr::Group(it) => self.expr(&it.expr, wants),
            Expr::Reference(it) => self.expr(&it.expr, wants),
            Expr::RawAddr(it) => self.expr(&it.expr, wants),
            Expr::Await(it) => self.expr(&it.base, wants),
            Expr::Try(it) => {
                let ty = self.expr(&it.expr, &Ty::known("Option", [wants.clone()]));
                let inner = if ty.is("Guard") { ty.arg(0) } else { ty.inside("Option") };
                self.part_of(it.question_token.span, &ty, inner)
            }
            // What a `break` gives is not followed.
            Expr::Block(it) if it.label.is_some() => {
                self.block(&it.block, &Ty::HIDDEN);
                Ty::Unknown
            }
            Expr::Block(it) => self.block(&it.block, wants),
            Expr::Unsafe(it) => self.block(&it.block, wants),
            Expr::Const(it) => self.block(&it.block, wants),
            Expr::TryBlock(it) => Ty::known("Option", [self.block(&it.block, ANY)]),
            Expr::Async(it) => self.returning(it.async_token.span, wants.clone(), |this, wants| {
                this.block(&it.block, wants)
            }),
            Expr::Closure(it) => self.scoped(|this| this.closure(it, wants)),
            Expr::Field(it) => {
                let owner = self.expr(&it.base, ANY);
                let name = Names::field_name(&it.member);
                if owner == Ty::Unknown {
                    self.unknown_member(it.dot_token.span, &name);
                }
                let field = self.field(&owner, &name);
                self.part_of(it.dot_token.span, &owner, field)
            }
            Expr::Index(it) => self.index(it),
            Expr::Struct(it) => self.struct_literal(it, wants),
            Expr::Tuple(it) => {
                let wanted = |at| if wants.is("Tuple") { wants.arg(at) } else { Ty::Unknown };
                let parts = it.elems.iter().enumerate().map(|(at, it)| self.expr(it, &wanted(at)));
                Ty::known("Tuple", Vec::from_iter(parts))
            }
            Expr::Array(it) => self.list(it.bracket_token.span.open(), &it.elems, wants),
            Expr::Repeat(it) => self.list(it.bracket_token.span.open(), [&*it.expr], wants),
            Expr::Range(it) => {
                let dots = match it.limits {
                    RangeLimits::HalfOpen(it) => it.spans[0],
                    RangeLimits::Closed(it) => it.spans[0],
                };
                self.list(dots, it.start.iter().chain(&it.end).map(|it| &**it), wants).opened()
            }
            Expr::Assign(it) => {
                let target = self.expr(&it.left, ANY);
                let value = self.expr(&it.right, &target);
                self.hint(&it.left, &value);
                self.becomes(it.eq_token.span, &target, &value);
                Ty::Plain
            }
            Expr::Infer(_) => Ty::Never,
            _ => self.control_flow(expr, wants),
        }
    }

    fn control_flow(&mut self, expr: &Expr, wants: &Ty) -> Ty {
        match expr {
            Expr::If(it) => {
                let then = self.scoped(|this| {
                    this.expr(&it.cond, &Ty::Plain);
                    this.block(&it.then_branch, wants)
                });
                let wants = wants.clone().guided(&then);
                let other = it.else_branch.as_ref().map(|(_, it)| self.expr(it, &wants));
                self.either(it.if_token.span, then, other.unwrap_or(Ty::Plain))
            }
            Expr::Let(it) => {
                self.bind_to(&it.pat, &it.expr, Ty::Unknown);
                Ty::Plain
            }
            Expr::Match(it) => self.match_arms(it, wants),
            Expr::While(it) => self.scoped(|this| {
                this.expr(&it.cond, &Ty::Plain);
                this.block(&it.body, ANY);
                Ty::Plain
            }),
            Expr::ForLoop(it) => self.scoped(|this| {
                let items = this.expr(&it.expr, ANY);
                let item = this.each_of(&items);
                if item == Ty::Unknown {
                    this.expose(it.in_token.span, "a loop", &items, Access::Any);
                }
                this.bind(&it.pat, item);
                this.block(&it.body, ANY);
                Ty::Plain
            }),
            Expr::Loop(it) => {
                let before = self.break_values_met;
                self.block(&it.body, ANY);
                if self.break_values_met == before { Ty::Never } else { Ty::Unknown }
            }
            Expr::Return(it) => {
                let wants = self.returns.0.clone();
                let value = it.expr.as_ref().map_or(Ty::Plain, |it| self.expr(it, &wants));
                let earlier = std::mem::take(&mut self.returns.1);
                self.returns.1 = self.either(it.return_token.span, earlier, value);
                Ty::Never
            }
            Expr::Break(syn::ExprBreak { expr, .. }) | Expr::Yield(syn::ExprYield { expr, .. }) => {
                expr.iter().for_each(|it| _ = self.expr(it, &Ty::HIDDEN));
                self.break_values_met += usize::from(expr.is_some());
                Ty::Never
            }
            Expr::Continue(_) => Ty::Never,
            _ => Ty::Unknown,
        }
    }

    /// The variables that `walk` binds end with it.
    pub(super) fn scoped(&mut self, walk: impl FnOnce(&mut Self) -> Ty) -> Ty {
        let locals = self.locals.len();
        let ty = walk(self);
        self.locals.truncate(locals);
        ty
    }

    fn match_arms(&mut self, expr: &syn::ExprMatch, wants: &Ty) -> Ty {
        // `match text.parse() { Ok(x) => x, .. }` passes on what is wanted.
        let unwraps = expr.arms.iter().any(|arm| match (&arm.pat, &*arm.body) {
            (syn::Pat::TupleStruct(pattern), Expr::Path(body)) => {
                (pattern.path.is_ident("Ok") || pattern.path.is_ident("Some"))
                    && matches!(pattern.elems.first(), Some(syn::Pat::Ident(it)) if body.path.is_ident(&it.ident))
            }
            _ => false,
        });
        let wanted = if unwraps { Ty::known("Option", [wants.clone()]) } else { Ty::Unknown };
        let matched = self.expr(&expr.expr, &wanted);
        expr.arms.iter().fold(Ty::Never, |so_far, arm| {
            let value = self.scoped(|this| {
                this.bind(&arm.pat, matched.clone());
                arm.guard.iter().for_each(|(_, guard)| _ = this.expr(guard, ANY));
                this.expr(&arm.body, &wants.clone().guided(&so_far))
            });
            self.either(arm.fat_arrow_token.spans[0], so_far, value)
        })
    }

    fn closure(&mut self, closure: &syn::ExprClosure, wants: &Ty) -> Ty {
        let shape = wants.args().split_last().filter(|_| wants.is("Fn"));
        let (gives, takes) = shape.unwrap_or((ANY, &[]));
        let mut parts = Vec::new();
        for (position, input) in closure.inputs.iter().enumerate() {
            let given = takes.get(position).cloned().unwrap_or_default();
            self.bind(input, given.clone());
            parts.push(match input {
                syn::Pat::Type(it) => self.lower(&it.ty).guided(&given),
                _ => given.opened(),
            });
        }
        let declared = match &closure.output {
            ReturnType::Type(_, ty) => self.lower(ty),
            ReturnType::Default => Ty::Unknown,
        };
        let wanted = declared.clone().guided(gives);
        let body = |this: &mut Self, wants: &Ty| this.expr(&closure.body, wants);
        parts.push(declared.filled(self.returning(closure.or1_token.span, wanted, body)));
        Ty::known("Fn", parts)
    }

    pub(super) fn list<'a>(
        &mut self,
        span: Span,
        items: impl IntoIterator<Item = &'a Expr>,
        wants: &Ty,
    ) -> Ty {
        let wanted = wants.inside("List");
        let item = items.into_iter().fold(Ty::Never, |so_far, it| {
            let value = self.expr(it, &wanted.clone().guided(&so_far));
            self.either(span, so_far, value)
        });
        Ty::known("List", [item])
    }

    /// What a loop over a value gets, which may be of the project's own iterator.
    pub(super) fn each_of(&self, ty: &Ty) -> Ty {
        item_of(ty).guided(&self.names.associated_type(ty, "Item", 0))
    }

    fn index(&mut self, expr: &syn::ExprIndex) -> Ty {
        let owner = self.expr(&expr.expr, ANY);
        let position = self.expr(&expr.index, &owner.inside("Map"));
        let item = match owner.name() {
            Some("str") => Ty::STRING,
            Some("Map") => owner.arg(1),
            Some("List") if !position.is("List") => owner.arg(0),
            _ => match self.names.operator("index", &owner, &position) {
                Some(own) => own,
                None if position.is("List") => owner.clone(),
                None => self.target_of(&owner).inside("List"),
            },
        };
        self.part_of(expr.bracket_token.span.open(), &owner, item)
    }

    pub(super) fn field(&self, owner: &Ty, name: &str) -> Ty {
        let of = |owner: &Ty| match owner.name() {
            Some("Tuple") => name.parse().ok().map(|position| owner.arg(position)),
            Some("List") => Some(owner.arg(0)),
            _ => {
                let named = self.names.fields(owner, "")?.into_iter().filter(|(it, _)| it == name);
                self.names.choose(named.map(|(_, ty)| ty))
            }
        };
        let ty = of(owner).or_else(|| of(&self.target_of(owner))).unwrap_or_default();
        match owner {
            Ty::Named(Name::Own(id), _) => self.with_fact(ty, &About::Field(*id, name.into())),
            _ => ty,
        }
    }

    /// What a value dereferences to.
    pub(super) fn target_of(&self, ty: &Ty) -> Ty {
        match ty {
            _ if ty.is("Guard") => ty.arg(0),
            // Such as a web framework's `State<App>`.
            Ty::Named(Name::Foreign(_), args)
                if matches!(args[..], [Ty::Named(Name::Own(_), _)]) =>
            {
                ty.arg(0)
            }
            _ => self.names.associated_type(ty, "Target", 0),
        }
    }

    fn struct_literal(&mut self, literal: &syn::ExprStruct, wants: &Ty) -> Ty {
        let (owner, variant) = self.constructed(&literal.path);
        let open = match owner {
            Ty::Named(Name::Own(id), _) => self.names.with_open_params(id),
            _ => owner.clone(),
        };
        let fields = self.names.fields(&open, &variant.unwrap_or_default()).unwrap_or_default();
        let undeclared = Ty::Named(Name::Foreign(self.names.access(&owner)), Vec::new());
        let mut bindings = Bindings::new();
        open.bind(&owner.clone().guided(wants), &mut bindings);
        bindings.retain(|_, ty| *ty != Ty::Unknown);
        let mut values = Vec::new();
        for field in &literal.fields {
            let name = Names::field_name(&field.member);
            let declared =
                fields.iter().find(|(it, _)| *it == name).map_or(&undeclared, |it| &it.1);
            let value = self.expr(&field.expr, &declared.with(&bindings));
            declared.bind(&value.clone().opened(), &mut bindings);
            values.push((value.clone(), declared));
            if let Ty::Named(Name::Own(id), _) = owner
                && value.has_literals()
            {
                // The field may be set in other ways too.
                self.learn(About::Field(id, name), value.opened());
            }
        }
        for (value, declared) in values {
            self.meet(literal.brace_token.span.open(), &value, &declared.with(&bindings));
        }
        let made = open.with(&bindings);
        literal.rest.iter().for_each(|rest| _ = self.expr(rest, &made));
        made
    }
}

fn literal(literal: &Lit) -> Ty {
    match literal {
        Lit::Str(text) => Ty::text(text.value()),
        Lit::Int(number) => number.base10_parse().map_or(Ty::Plain, Ty::Number),
        Lit::Bool(truth) => Ty::Number(truth.value.into()),
        _ => Ty::Plain,
    }
}

/// The last name in an expression, which stands for it in a report.
pub(super) fn end_of(expr: &Expr) -> Option<Span> {
    match expr {
        Expr::Path(it) => Some(it.path.segments.last()?.ident.span()),
        Expr::Field(it) => Some(it.dot_token.span),
        Expr::MethodCall(it) => Some(it.method.span()),
        Expr::Macro(it) => Some(it.mac.bang_token.span),
        Expr::Tuple(it) => Some(it.paren_token.span.open()),
        Expr::Array(it) => Some(it.bracket_token.span.open()),
        Expr::Repeat(it) => Some(it.bracket_token.span.open()),
        Expr::Struct(it) => Some(it.brace_token.span.open()),
        Expr::Loop(it) => Some(it.loop_token.span),
        Expr::Cast(it) => Some(it.as_token.span),
        Expr::Block(it) => Some(it.label.as_ref()?.name.span()),
        Expr::Range(it) => end_of(it.start.as_ref().or(it.end.as_ref())?),
        Expr::Call(it) => end_of(&it.func),
        Expr::Await(it) => end_of(&it.base),
        Expr::Binary(it) => end_of(&it.left),
        Expr::Index(it) => end_of(&it.expr),
        Expr::Reference(syn::ExprReference { expr, .. })
        | Expr::Try(syn::ExprTry { expr, .. })
        | Expr::Unary(syn::ExprUnary { expr, .. })
        | Expr::Paren(syn::ExprParen { expr, .. })
        | Expr::Group(syn::ExprGroup { expr, .. }) => end_of(expr),
        _ => None,
    }
}
