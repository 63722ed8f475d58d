//! Operators and casts.

use proc_macro2::Span;
use syn::{BinOp, UnOp};

use super::boundary::has_value;
use super::{Walker, described};
use crate::scan::known::CHRONO;
use crate::scan::operations::Behaviour;
use crate::scan::ty::{Name, Ty};

impl Walker<'_> {
    pub(super) fn binary(&mut self, expr: &syn::ExprBinary) -> Ty {
        let (name, span) = match &expr.op {
            BinOp::Add(it) => ("add", it.span),
            BinOp::Sub(it) => ("sub", it.span),
            BinOp::Mul(it) => ("mul", it.span),
            BinOp::Div(it) => ("div", it.span),
            BinOp::AddAssign(it) => ("add_assign", it.spans[0]),
            BinOp::SubAssign(it) => ("sub_assign", it.spans[0]),
            BinOp::Eq(it) => ("eq", it.spans[0]),
            BinOp::Ne(it) => ("eq", it.spans[0]),
            BinOp::Lt(it) => ("cmp", it.span),
            BinOp::Gt(it) => ("cmp", it.span),
            BinOp::Le(it) => ("cmp", it.spans[0]),
            BinOp::Ge(it) => ("cmp", it.spans[0]),
            BinOp::Rem(it) => ("rem", it.span),
            BinOp::BitAnd(it) => ("bitand", it.span),
            BinOp::BitOr(it) => ("bitor", it.span),
            BinOp::BitXor(it) => ("bitxor", it.span),
            BinOp::Shl(it) => ("shl", it.spans[0]),
            BinOp::Shr(it) => ("shr", it.spans[0]),
            _ => ("", Span::call_site()),
        };
        let left = self.expr(&expr.left, &Ty::Unknown);
        if matches!(name, "eq" | "cmp") {
            self.compare(span, name, (&expr.left, left), &expr.right);
            return Ty::Plain;
        }
        let right = self.expr(&expr.right, &self.operand(&left, name));
        if name.is_empty() { Ty::Plain } else { self.arithmetic(span, name, left, right) }
    }

    /// Each side shows what the other is.
    pub(super) fn compare(
        &mut self,
        span: Span,
        name: &str,
        left: (&syn::Expr, Ty),
        right: &syn::Expr,
    ) {
        let right = self.expr(right, &self.operand(&left.1, "eq").guided(&left.1));
        self.hint(left.0, &right);
        self.becomes(span, &left.1, &right);
        self.record_within(span, &left.1.guided(&right), name);
    }

    /// The type of chrono's that an operator of one of the project's types takes, if any.
    fn operand(&self, left: &Ty, method: &str) -> Ty {
        let own = self.names.member(left, method);
        let takes = own.filter(|_| matches!(left, Ty::Named(Name::Own(_), _))).map(|it| it.params);
        takes.into_iter().flatten().find(has_value).unwrap_or_default()
    }

    /// `operator` is the name of its trait's method.
    pub(super) fn arithmetic(&mut self, span: Span, operator: &str, left: Ty, right: Ty) -> Ty {
        let is_known =
            |ty: &Ty| !matches!(ty, Ty::Unknown | Ty::Never | Ty::Named(Name::Foreign(_), _));
        // The body of the project's own operator is walked.
        if let Some(own) = self.names.operator(operator, &left, &right) {
            return own;
        }
        if !CHRONO.has(&left) {
            return match (left, right) {
                (Ty::Number(a), Ty::Number(b)) => {
                    folded(operator, a, b).map_or(Ty::Plain, Ty::Number)
                }
                (Ty::Plain | Ty::Number(_), _) => Ty::Plain,
                (Ty::Text { .. }, _) => Ty::STRING,
                (left, right) if !is_known(&left) && CHRONO.has(&right) => {
                    let why = "the type of its left side is not known";
                    self.record(span, format!("_::{operator}"), Behaviour::unchecked(why));
                    let is_between_points = operator == "sub"
                        && CHRONO.member(&right, "signed_duration_since").is_some();
                    if is_between_points { Ty::known("TimeDelta", []) } else { Ty::Unknown }
                }
                // Such as a `SystemTime`, a derived operator, or the union of two sets.
                (left, _) if is_known(&left) => left.opened(),
                _ => Ty::Unknown,
            };
        }
        let amount = match right.name() {
            _ if left.is("TimeDelta") => "",
            Some("TimeDelta") => "_delta",
            Some("Days") => "_days",
            Some("Months") => "_months",
            Some("StdDuration") => "_std",
            Some("FixedOffset") => "_offset",
            _ if right.name() == left.name() => {
                self.record_member(span, &left, operator, &[]);
                return Ty::known("TimeDelta", []);
            }
            _ if operator.ends_with("_assign") && matches!(right, Ty::Named(Name::Own(_), _)) => {
                return Ty::Plain;
            }
            _ => {
                let why = "the type of its right side is not known";
                self.record(span, described(&left, operator), Behaviour::unchecked(why));
                return if operator == "add" { left } else { Ty::Unknown };
            }
        };
        self.record_member(span, &left, &format!("{operator}{amount}"), &[right]);
        left.opened()
    }

    pub(super) fn unary(&mut self, expr: &syn::ExprUnary, wants: &Ty) -> Ty {
        match (&expr.op, self.expr(&expr.expr, wants)) {
            (UnOp::Neg(_), Ty::Number(number)) => {
                number.checked_neg().map_or(Ty::Plain, Ty::Number)
            }
            (UnOp::Neg(minus), ty) if ty.is("TimeDelta") => {
                self.record_member(minus.span, &ty, "neg", &[]);
                ty.opened()
            }
            (UnOp::Deref(_), ty) => match self.target_of(&ty) {
                // On a reference to a wrapper, `*` gives the wrapper. Its methods lead to both.
                target if ty.is("Guard") || has_value(&target) && !wants.any(&|it| *it == ty) => {
                    target
                }
                _ => ty,
            },
            (operator, ty) => {
                let name = if matches!(operator, UnOp::Neg(_)) { "neg" } else { "not" };
                self.names.operator(name, &ty, &Ty::Unknown).unwrap_or(ty.opened())
            }
        }
    }

    pub(super) fn cast(&mut self, expr: &syn::ExprCast) -> Ty {
        let ty = self.lower(&expr.ty);
        let value = self.expr(&expr.expr, &ty);
        if ty == Ty::Plain && (value.is("Weekday") || value.is("Month")) {
            self.record_member(expr.as_token.span, &value, "discriminant", &[]);
        }
        ty.guided(&value)
    }
}

/// `24 * 60` is as good as a literal.
fn folded(operator: &str, a: i128, b: i128) -> Option<i128> {
    match operator {
        "add" => a.checked_add(b),
        "sub" => a.checked_sub(b),
        "mul" => a.checked_mul(b),
        "div" => a.checked_div(b),
        _ => None,
    }
}
