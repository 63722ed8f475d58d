//! Zones that a case names in its text, and times near their changes.

use timeproof_kit::value::{DateTime, Value};

use crate::types::zone::{HARD_ZONES, ZoneData};
use crate::types::{Draw, used};

/// The zones of one case that its times were not drawn to suit.
pub struct Zones {
    data: Option<&'static dyn ZoneData>,
    names: Vec<String>,
}

impl Zones {
    /// Mostly puts another zone in place of each that a text among `args` names.
    pub fn deal(data: Option<&'static dyn ZoneData>, draw: &mut Draw, args: &mut [Value]) -> Zones {
        let (params, mut names) = (draw.params, Vec::new());
        let Some(zones) = data else { return Zones { data, names } };
        let own = used(params, args).filter(|(param, _)| param.ty.is_zone());
        let own = Vec::from_iter(own.filter_map(|(_, zone)| Some(zone.text()?.to_owned())));
        for (_, arg) in params.iter().zip(args).filter(|(param, _)| param.ty.is_read()) {
            let Value::Text(text) = arg else { continue };
            let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"/_+-".contains(c));
            let Some(old) = words.filter(|it| it.contains('/')).find(|it| zones.is_name(it)) else {
                continue;
            };
            let new = match draw.below(100) {
                0..25 if !own.is_empty() => &own[draw.below(own.len())],
                0..50 => draw.pick(&HARD_ZONES),
                50..80 => draw.pick(zones.names()),
                _ => old,
            };
            names.push(new.to_owned());
            *text = text.replace(old, new);
        }
        names.extend(own.into_iter().filter(|_| !params.iter().any(|it| it.ty.is_point())));
        Zones { data, names }
    }

    /// Usually, if there are any: a time near a change of one, on its clocks or in UTC.
    pub fn near_a_change(&self, draw: &mut Draw) -> Option<DateTime> {
        let name = self.names.get(draw.below(self.names.len().max(1)))?;
        let is_local = draw.chance(60);
        draw.near_change_of(self.data?, name, is_local)
    }
}
