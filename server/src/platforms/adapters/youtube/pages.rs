//! An answer's pages as they arrive. A list has one. A call of `streamList` has many, as the items of one long array.

use reqwest::{RequestBuilder, Response};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::api::{Trouble, meaning};
use crate::platforms::core::{Context, Failure, net, payload};

pub(super) struct Pages<'a> {
    context: &'a Context,
    response: Response,
    unread: Vec<u8>,
}

impl<'a> Pages<'a> {
    pub async fn open(context: &'a Context, request: RequestBuilder) -> Result<Pages<'a>, Trouble> {
        let response = request.send().await.map_err(Failure::from)?;
        context.note_date(&response);
        let (status, usual) = (response.status(), net::refusal(response.status(), response.headers()));
        let mut pages = Pages { context, response, unread: Vec::new() };
        if status.is_success() {
            return Ok(pages);
        }
        let error = pages.next_object().await.ok().flatten().unwrap_or_default();
        Err(meaning(&error["error"]).unwrap_or(match status.as_u16() {
            429 | 500 | 502.. => Trouble::Broken(usual),
            _ => Trouble::Refused(usual),
        }))
    }

    /// An error can come in place of any page.
    pub async fn next(&mut self) -> Result<Option<Value>, Trouble> {
        match self.next_object().await? {
            Some(page) if page["error"].is_object() => Err(meaning(&page["error"]).unwrap_or(net::unreadable().into())),
            page => Ok(page),
        }
    }

    async fn next_object(&mut self) -> Result<Option<Value>, Failure> {
        loop {
            if let Some(object) = take_object(&mut self.unread)? {
                self.context.note_answer(&self.response, &object);
                return Ok(Some(payload::parse(&object)));
            }
            let Some(chunk) = self.response.chunk().await? else { return Ok(None) };
            self.unread.extend_from_slice(&chunk);
        }
    }
}

/// Takes out the first object if it is whole, and whatever stands before it.
fn take_object(unread: &mut Vec<u8>) -> Result<Option<Vec<u8>>, Failure> {
    unread.drain(..memchr::memchr(b'{', unread).unwrap_or(unread.len()));
    let length = match Deserializer::from_slice(unread).into_iter::<&RawValue>().next() {
        Some(Ok(object)) => object.get().len(),
        // A number that is cut short reads as a wrong one, so an error only means that more is awaited.
        _ if unread.len() > net::LARGEST_ANSWER => return Err(net::unreadable()),
        _ => return Ok(None),
    };
    Ok(Some(unread.drain(..length).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_are_found_wherever_the_network_cuts_them() {
        let pages = [r#"{"items":[{"text":"} é \" {"}],"n":-1.5e3,"ok":true}"#, r#"{"items":[]}"#];
        let sent = format!("[{},\r\n{}]", pages[0], pages[1]);
        for size in 1..sent.len() {
            let (mut unread, mut found) = (Vec::new(), Vec::new());
            for chunk in sent.as_bytes().chunks(size) {
                unread.extend_from_slice(chunk);
                found.extend(std::iter::from_fn(|| take_object(&mut unread).unwrap()));
            }
            assert_eq!(found, pages.map(str::as_bytes), "in chunks of {size}");
        }
    }
}
