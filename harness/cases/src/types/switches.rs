//! Arguments that only some cases use, as the value of an option or a later item of a list is.
//!
//! An unused one is left out of requests and reports, and only its default says anything of a case.

use timeproof_kit::shape::Parameter;
use timeproof_kit::value::Value;

use super::Param;

/// The numbers of another argument for which a case uses this one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Switch {
    pub position: usize,
    pub least: i128,
    pub most: i128,
}

impl Switch {
    pub(super) fn is_on(&self, args: &[Value]) -> bool {
        args[self.position].int().is_some_and(|it| (self.least..=self.most).contains(&it))
    }
}

impl Param {
    /// Changes `args` as little as it takes for them to use this parameter.
    pub fn switch_on(&self, args: &mut [Value]) {
        for switch in self.switches {
            if !switch.is_on(args) {
                args[switch.position] = Value::Int(switch.least);
            }
        }
    }

    /// Whether it is an item of a list, or a part of one: its use goes by a length.
    pub fn is_item(&self) -> bool {
        self.switches.iter().any(|switch| switch.most > switch.least)
    }

    /// Whether the two are the same part of two items of a list, as `days.0` and `days.3` are.
    pub fn is_like(&self, other: &Param) -> bool {
        let is_number = |part: &str| part.bytes().all(|it| it.is_ascii_digit());
        let mut parts = self.name.split('.').zip(other.name.split('.')).filter(|(a, b)| a != b);
        let mut is_other_item = || {
            parts.next().is_some_and(|(a, b)| is_number(a) && is_number(b))
                && parts.next().is_none()
        };
        self.ty == other.ty
            && if self.switches == other.switches {
                self.name == other.name
            } else {
                is_other_item()
            }
    }
}

/// Each argument that a case uses, with its parameter.
#[inline]
pub fn used<'a>(
    params: &'a [Param],
    args: &'a [Value],
) -> impl Iterator<Item = (&'a Param, &'a Value)> + Clone {
    params.iter().zip(args).filter(|(param, _)| param.is_used(args))
}

/// The argument at a position, or the default for which a case leaves it out.
pub fn meant<'a>(params: &[Param], args: &'a [Value], at: usize) -> Option<&'a Value> {
    if params[at].is_used(args) {
        return Some(&args[at]);
    }
    let is_off = |switch: usize| meant(params, args, switch) == Some(&Value::Int(0));
    params[at].defaults.iter().find(|(switch, _)| is_off(*switch)).map(|(_, value)| value)
}

/// The position of each length that is more than the items which its list has parameters for.
pub fn long_lists(params: &[Param], args: &[Value]) -> impl Iterator<Item = usize> {
    (0..params.len()).filter(|&at| params[at].ty.is_length()).filter(|&at| {
        let own = params.iter().flat_map(|it| it.switches).filter(|it| it.position == at);
        args[at].int() > own.map(|it| it.least).max()
    })
}

/// Gives each unused argument the value that it has in a case that was stored and read again.
pub fn clear_unused(params: &[Param], args: &mut [Value]) {
    for (at, param) in params.iter().enumerate() {
        if !param.is_used(args) {
            args[at] = param.stand_in();
        }
    }
}

/// Gives each unused argument of an accepted case a value that is likely to be accepted too: that
/// of another item of its list, or of another text.
pub fn fill_unused(params: &[Param], args: &mut [Value]) {
    clear_unused(params, args);
    let (used, unused): (Vec<_>, Vec<_>) =
        (0..params.len()).partition(|&at| params[at].is_used(args));
    for at in unused {
        let item = used.iter().find(|&&other| params[other].is_like(&params[at]));
        let text = || used.iter().find(|&&it| params[it].ty.is_read() && params[at].ty.is_read());
        if let Some(&other) = item.or_else(text) {
            args[at] = args[other].clone();
        }
    }
}
