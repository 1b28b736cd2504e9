//! Reaches the parts within words, so that names can be found and taken out before the words leave.

use rampart_shared::Part;

use super::Words;
use super::arg::Value;

impl Words {
    /// Visits each part among the arguments, including any that the chosen variant will not print.
    pub fn for_each_part(&self, visit: &mut impl FnMut(&Part)) {
        self.0.for_each_part(visit);
    }

    pub fn for_each_part_mut(&mut self, visit: &mut impl FnMut(&mut Part)) {
        self.0.for_each_part_mut(visit);
    }
}

impl Value {
    fn for_each_part(&self, visit: &mut impl FnMut(&Part)) {
        match self {
            Value::Nothing | Value::Number(_) | Value::Title(_) | Value::Select(_) => {}
            Value::Part(part) => visit(part),
            Value::Line(line) => line.0.iter().for_each(visit),
            Value::Message(_, args) => args.iter().for_each(|(_, arg)| arg.0.for_each_part(visit)),
            Value::List(_, items) => items.iter().for_each(|item| item.for_each_part(visit)),
        }
    }

    fn for_each_part_mut(&mut self, visit: &mut impl FnMut(&mut Part)) {
        match self {
            Value::Nothing | Value::Number(_) | Value::Title(_) | Value::Select(_) => {}
            Value::Part(part) => visit(part),
            Value::Line(line) => line.0.iter_mut().for_each(visit),
            Value::Message(_, args) => args.iter_mut().for_each(|(_, arg)| arg.0.for_each_part_mut(visit)),
            Value::List(_, items) => items.iter_mut().for_each(|item| item.for_each_part_mut(visit)),
        }
    }
}
