//! What a message or a list can be given.

use compact_str::ToCompactString;
use rampart_shared::{Line, Part, Text};
use rust_decimal::Decimal;

use super::{Joint, Words};
use crate::amount::Tokens;

/// An argument of a message, or an item of a list. Unlike [`Words`], it can be made from a bare string.
#[derive(Clone, Debug, PartialEq)]
pub struct Arg(pub(super) Value);

/// The name of one of a message's variants. It chooses, and is not for printing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Select(pub &'static str);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Value {
    #[default]
    Nothing,
    /// A number is kept as English writes it, so that money and large totals stay exact.
    Number(Text),
    /// A keyword, with a capital.
    Title(Text),
    Select(&'static str),
    Part(Part),
    Line(Line),
    Message(Text, Box<[(&'static str, Arg)]>),
    List(Joint, Vec<Value>),
}

impl Value {
    pub fn is_empty(&self) -> bool {
        match self {
            Value::Nothing => true,
            Value::Part(part) => part.as_str().is_empty(),
            Value::Line(line) => line.is_empty(),
            Value::Number(_) | Value::Title(_) | Value::Select(_) | Value::Message(..) | Value::List(..) => false,
        }
    }
}

macro_rules! args_from {
    ($($($source:ty),+ => $convert:expr;)*) => {$($(
        impl From<$source> for Arg {
            fn from(value: $source) -> Arg {
                let convert: fn($source) -> Value = $convert;
                Arg(convert(value))
            }
        }
    )+)*};
}

args_from! {
    u8, u16, u32, u64, usize, i32, i64, i128, Decimal, Tokens => |number| Value::Number(number.to_compact_string());
    f64 => |number| Value::Number(number.to_compact_string().trim_end_matches(".0").into());
    &str, String, &String, Text => |text| Value::Part(text.into());
    &Text => |text| Value::Part(text.clone().into());
    bool => |yes| Value::Select(if yes { "yes" } else { "no" });
    Select => |variant| Value::Select(variant.0);
    Part => Value::Part;
    &Part => |part| Value::Part(part.clone());
    Line => Value::Line;
    Words => |words| words.0;
    &Words => |words| words.0.clone();
}

impl<T: Into<Arg>> From<Option<T>> for Arg {
    fn from(value: Option<T>) -> Arg {
        value.map_or(Arg(Value::Nothing), Into::into)
    }
}
