//! Comparing and combining edits to one JSON value.

use serde_json::{Map, Value, json};

pub use super::matching::same;
use super::matching::{id, name, origins};

/// The merge patch that turns `from` into `to`.
pub fn difference(from: &Value, to: &Value) -> Value {
    let (Value::Object(old), Value::Object(new)) = (from, to) else { return to.clone() };
    let changed = old.keys().chain(new.keys()).filter(|key| !same(&from[key], &to[key]));
    changed.map(|key| (key.clone(), difference(&from[key], &to[key]))).collect::<Map<_, _>>().into()
}

/// The keys that lead to the first part of `expected` which `value` does not hold.
pub fn unexpected<'e>(value: &Value, expected: &'e Value) -> Option<Vec<&'e str>> {
    let (true, Some(parts)) = (value.is_object(), expected.as_object()) else {
        return (!same(value, expected)).then(Vec::new);
    };
    parts.iter().find_map(|(key, part)| Some([vec![key.as_str()], unexpected(&value[key], part)?].concat()))
}

/// A place that two people changed in different ways.
///
/// Where they removed an entry that I edited, `theirs` is null. Where I removed one that they edited, the pointer ends
/// in [`REMOVED`] and `theirs` is the entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Clash {
    pub pointer: String,
    pub theirs: Value,
}

/// Ends the pointer of an entry that is no longer in its list.
pub const REMOVED: &str = "/-";

/// Puts my changes to `base` on top of theirs. Where they clash, mine stay; swap the two to have theirs stay.
pub fn rebase(base: &Value, mine: &Value, theirs: &Value) -> (Value, Vec<Clash>) {
    let mut clashes = Vec::new();
    (combine([base, mine, theirs], "", &mut clashes), clashes)
}

fn combine([base, mine, theirs]: [&Value; 3], pointer: &str, clashes: &mut Vec<Clash>) -> Value {
    if same(base, mine) || same(mine, theirs) {
        return theirs.clone();
    }
    if same(base, theirs) {
        return mine.clone();
    }
    let combined = match (base, mine, theirs) {
        (Value::Object(_), Value::Object(my_fields), Value::Object(their_fields)) => {
            let keys = my_fields.keys().chain(their_fields.keys().filter(|key| !my_fields.contains_key(*key)));
            let fields = keys.filter_map(|key| {
                let value = combine([&base[key], &mine[key], &theirs[key]], &format!("{pointer}/{key}"), clashes);
                let was_removed = !my_fields.contains_key(key) || !their_fields.contains_key(key);
                (!(was_removed && value.is_null())).then(|| (key.clone(), value))
            });
            Some(fields.collect())
        }
        // A list of numbers is one value: two new prices for a thing are not two more prices.
        (Value::Array(base), Value::Array(mine), Value::Array(theirs))
            if !mine.iter().chain(theirs).any(Value::is_number) =>
        {
            Some(combine_lists([base, mine, theirs], pointer, clashes))
        }
        _ => None,
    };
    combined.unwrap_or_else(|| {
        clashes.push(Clash { pointer: pointer.into(), theirs: theirs.clone() });
        mine.clone()
    })
}

/// One entry's place in the base, in mine and in theirs.
type Places = [Option<usize>; 3];
const BASE: usize = 0;
const MINE: usize = 1;
const THEIRS: usize = 2;

fn combine_lists(lists: [&[Value]; 3], pointer: &str, clashes: &mut Vec<Clash>) -> Value {
    let mut entries = Vec::new();
    for places in in_order(line_up(lists)) {
        let own = format!("{pointer}/{}", entries.len());
        entries.extend(match [BASE, MINE, THEIRS].map(|side| places[side].map(|at| &lists[side][at])) {
            [Some(base), Some(mine), Some(theirs)] => Some(combine([base, mine, theirs], &own, clashes)),
            [None, Some(mine), Some(theirs)] => {
                // Both added it, and the one that is saved already has the id.
                let blank = [mine, theirs].into_iter().find(|entry| id(entry).is_none()).map(|entry| &entry["id"]);
                Some(combine([&json!({"id": blank}), mine, theirs], &own, clashes))
            }
            [None, mine, theirs] => mine.or(theirs).cloned(),
            [Some(base), Some(mine), None] if !same(base, mine) => {
                clashes.push(Clash { pointer: own, theirs: Value::Null });
                Some(mine.clone())
            }
            [Some(base), None, Some(theirs)] if !same(base, theirs) => {
                clashes.push(Clash { pointer: format!("{pointer}{REMOVED}"), theirs: theirs.clone() });
                None
            }
            [Some(_), ..] => None,
        });
    }
    entries.into()
}

/// Finds each entry of any of the lists in the other two.
fn line_up(lists: [&[Value]; 3]) -> Vec<Places> {
    let mut rows: Vec<Places> = (0..lists[BASE].len()).map(|at| [Some(at), None, None]).collect();
    for side in [MINE, THEIRS] {
        for (at, origin) in origins(lists[BASE], lists[side]).into_iter().enumerate() {
            let is_twin = |row: &Places| match *row {
                [None, Some(mine), None] => side == THEIRS && are_twins(&lists[MINE][mine], &lists[THEIRS][at]),
                _ => false,
            };
            let row = origin.or_else(|| rows.iter().position(is_twin)).unwrap_or(rows.len());
            rows.resize(rows.len().max(row + 1), Places::default());
            rows[row][side] = Some(at);
        }
    }
    rows
}

/// Whether two new entries are one, as they are when a save went through and its answer was lost.
fn are_twins(mine: &Value, theirs: &Value) -> bool {
    match id(mine).zip(id(theirs)) {
        Some((mine, theirs)) => mine == theirs,
        None => same(mine, theirs) || name(mine).is_some() && name(mine) == name(theirs),
    }
}

/// Takes my order if I moved anything, and else theirs. What only the other list has goes before what follows it there.
fn in_order(mut rows: Vec<Places>) -> Vec<Places> {
    let i_moved = !rows.iter().filter_map(|row| row[BASE].and(row[MINE])).is_sorted();
    let (leader, other) = if i_moved { (MINE, THEIRS) } else { (THEIRS, MINE) };
    rows.sort_by_key(|row| (row[leader], row[other]));
    let (mut ordered, rest): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row[leader].is_some());
    for row in rest {
        let later = (0..ordered.len()).filter(|at| ordered[*at][other] > row[other]);
        let next = later.min_by_key(|at| ordered[*at][other]);
        ordered.insert(next.unwrap_or(ordered.len()), row);
    }
    ordered
}
