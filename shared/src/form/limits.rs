//! What a field accepts, in plain words, and numbers as people type them.

use std::sync::Arc;

use serde_json::Value;

use super::{Field, Kind, part, pointer, steps};

impl Field {
    /// Why this value will not do, leaving aside the values inside it.
    pub fn fault(&self, value: &Value) -> Option<String> {
        if value.is_null() && (self.nullable || self.fixed) {
            return None;
        }
        let length = value.as_str().map(|text| text.chars().count());
        match self.kind {
            Kind::Number { whole, min, max, .. } => {
                let fits = |number: f64| {
                    (!whole || number.fract() == 0.0)
                        && (min.unwrap_or(f64::MIN)..=max.unwrap_or(f64::MAX)).contains(&number)
                };
                (!value.as_f64().is_some_and(fits)).then(|| format!("must be {}", numbers(whole, min, max)))
            }
            Kind::Text { min: 1.., .. } if length == Some(0) => Some("cannot be blank".into()),
            Kind::Text { min, max, .. } => miscount(length?, min, max, ["character", "characters"]),
            Kind::Reference(_) if length == Some(0) && self.placeholder.is_empty() => Some("needs to be chosen".into()),
            Kind::List { .. } if !value.is_array() && !value.is_null() => Some("must be a list, in [ ]".into()),
            Kind::Switch if !value.is_boolean() && !value.is_null() => Some("must be true or false".into()),
            Kind::List { min, max, .. } => miscount(value.as_array()?.len(), min, max, ["entry", "entries"]),
            _ => None,
        }
    }

    /// The fault of the value at a `path` such as `goals[0].name` in `whole`.
    pub fn fault_at(self: &Arc<Field>, whole: &Value, path: &str) -> Option<String> {
        let pointer = pointer(path);
        self.at(&pointer)?.fault(whole.pointer(&pointer)?)
    }

    /// The first fault anywhere in a value, with its pointer.
    pub fn first_fault(&self, value: &Value) -> Option<(String, String)> {
        let mut inside = steps(value);
        inside.sort_by_key(|step| self.fields().iter().position(|field| field.key == *step));
        let inner = |step: &String| {
            let (rest, reason) = self.child(step)?.first_fault(part(value, step))?;
            Some((format!("/{step}{rest}"), reason))
        };
        self.fault(value).map(|reason| (String::new(), reason)).or_else(|| inside.iter().find_map(inner))
    }

    /// Such as `a whole number from 1 to 50`, for a number.
    pub fn range(&self) -> Option<String> {
        let Kind::Number { whole, min, max, .. } = self.kind else { return None };
        Some(numbers(whole, min, max))
    }
}

fn numbers(whole: bool, min: Option<f64>, max: Option<f64>) -> String {
    let noun = if whole { "a whole number" } else { "a number" };
    match (min.map(number_text), max.map(number_text)) {
        (Some(min), Some(max)) => format!("{noun} from {min} to {max}"),
        (Some(min), None) => format!("{noun}, {min} or more"),
        (None, Some(max)) => format!("{noun} up to {max}"),
        (None, None) => noun.into(),
    }
}

fn miscount(count: usize, min: usize, max: Option<usize>, [one, many]: [&str; 2]) -> Option<String> {
    let counted = |count: usize| format!("{} {}", number_text(count as f64), if count == 1 { one } else { many });
    let too_many = max.filter(|max| count > *max).map(|max| format!("can have at most {}", counted(max)));
    too_many.or_else(|| (count < min).then(|| format!("needs at least {}", counted(min))))
}

/// `1,250.5`
pub fn number_text(number: f64) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    let mut group = text.find('.').unwrap_or(text.len());
    while group > first_digit + 3 {
        group -= 3;
        text.insert(group, ',');
    }
    text
}

/// Reads `1,000`, `1 000`, `2.5` and `2,5`. A blank is null, and anything else stays text, for the field to refuse.
pub fn read_number(typed: &str, whole: bool) -> Value {
    // A space marks thousands or nothing at all: `25 50` is not 2550.
    let digits = |piece: &str| piece.trim_start_matches('-').bytes().take_while(u8::is_ascii_digit).count();
    let pieces: Vec<_> = typed.split_whitespace().collect();
    if !pieces.windows(2).all(|pair| digits(pair[0]) <= 3 && (digits(pair[1]) == 3 || pair[0] == "-")) {
        return typed.into();
    }
    let text = pieces.concat();
    let integer = text.split('.').next().unwrap_or_default().trim_start_matches('-');
    let mut groups = integer.split(',');
    let leads = groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
    let in_thousands = leads && groups.all(|group| group.len() == 3);
    let plain =
        if in_thousands { text.replacen(',', "", integer.matches(',').count()) } else { text.replace(',', ".") };
    // Where a dot marks thousands, `1.000` is not 1.
    let is_readable = plain.chars().all(|it| it.is_ascii_digit() || it == '-' || (it == '.' && !whole));
    match plain.parse::<f64>() {
        _ if text.is_empty() => Value::Null,
        Ok(number) if is_readable && number.abs() < 1e15 && number.fract() == 0.0 => (number as i64).into(),
        Ok(number) if is_readable && number.abs() < 1e15 => number.into(),
        _ => typed.into(),
    }
}

/// Splits `100, 500, 1000`, `100,500` or `100 500` into its numbers. Where nothing else parts them, a comma or a space
/// marks thousands only in what could hardly be two prices: `1,500` and `20 000`. `5 100` could be either, and is refused.
pub fn split_numbers(typed: &str) -> Result<Vec<String>, String> {
    let parts: Vec<_> = typed.trim().split(';').flat_map(|part| part.split(", ")).collect();
    let split = |part: &&str| match read_number(part, false) {
        Value::Number(_) if parts.len() > 1 => Ok(vec![part.to_string()]),
        _ => split_run(part),
    };
    Ok(parts.iter().map(split).collect::<Result<Vec<_>, _>>()?.concat())
}

fn split_run(typed: &str) -> Result<Vec<String>, String> {
    let mut numbers: Vec<String> = Vec::new();
    for word in typed.split_whitespace() {
        for (place, piece) in word.split(',').filter(|piece| !piece.is_empty()).enumerate() {
            match numbers.last_mut().filter(|_| piece.len() == 3) {
                Some(last) if piece.starts_with('0') || (last.len() == 1 && place > 0) => last.push_str(piece),
                Some(last) if last.len() == 1 => {
                    return Err(format!(
                        "{last} {piece} could be one number or two; type {last}{piece} or {last}, {piece}"
                    ));
                }
                _ => numbers.push(piece.into()),
            }
        }
    }
    Ok(numbers)
}
