//! Rows from StreamElements' JSON. Only the names and the points are kept, since a whole tree of JSON can take
//! fifty times the size of its file.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::cells::{Line, MOST_ROWS, too_many_rows};

#[derive(Deserialize)]
struct File<'a> {
    #[serde(borrow)]
    users: Option<&'a RawValue>,
    #[serde(borrow, rename = "_total")]
    total: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
struct User<'a> {
    #[serde(borrow)]
    username: Option<&'a RawValue>,
    #[serde(borrow)]
    points: Option<&'a RawValue>,
}

/// The users as a table under a header, and how many the file says that there are on all of its pages.
pub fn lines(text: &str) -> Result<(Vec<Line>, Option<usize>), String> {
    let file: File = serde_json::from_str(text).map_err(|error| format!("this JSON cannot be read ({error})"))?;
    let users = file.users.filter(|users| users.get().starts_with('['));
    let users = users.ok_or("this JSON has no list of users, as StreamElements writes it")?;
    // It has been read as JSON once, so only its length can be at fault.
    let users = users.deserialize_seq(Users).map_err(|_| too_many_rows())?;
    let rows = users.into_iter().map(|user| {
        let fields = user.get().starts_with('{').then(|| serde_json::from_str(user.get()).ok());
        let User { username, points } = fields.flatten().unwrap_or_default();
        [username, points].map(|field| field.map(cell).unwrap_or_default())
    });
    let all = [["username", "points"].map(String::from)].into_iter().chain(rows).enumerate();
    let lines = all.map(|(number, cells)| Line::new(number, cells.into_iter().enumerate()));
    Ok((lines.collect(), file.total.and_then(|total| total.get().parse().ok())))
}

fn cell(field: &RawValue) -> String {
    match (!field.get().starts_with(['[', '{'])).then(|| serde_json::from_str(field.get())) {
        Some(Ok(Value::String(text))) => text,
        Some(Ok(other)) => other.to_string(),
        _ => field.get().into(),
    }
}

struct Users;

impl<'a> Visitor<'a> for Users {
    type Value = Vec<&'a RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of users")
    }

    /// Leaving some unread is an error to the caller.
    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose()).take(MOST_ROWS).collect()
    }
}
