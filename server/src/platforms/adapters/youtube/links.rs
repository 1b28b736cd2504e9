//! Channels and streams as people paste them.

use rampart_core::text::clean;

const VIDEO_MARKS: [&str; 7] = ["?v=", "&v=", "youtu.be/", ".com/live/", "/video/", "/embed/", "/shorts/"];

fn first_segment(path: &str) -> &str {
    path.split(['/', '?', '&', '#']).next().unwrap_or_default()
}

fn is_id(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_".contains(&c))
}

pub(super) fn is_video_link(typed: &str) -> bool {
    typed.contains('/') && video_id(typed).is_some()
}

/// The id in a stream's link, wherever on YouTube it was copied from.
pub(super) fn video_id(typed: &str) -> Option<String> {
    let typed = clean(typed);
    let id =
        VIDEO_MARKS.iter().find_map(|mark| typed.split_once(mark)).map_or(&*typed, |(_, rest)| first_segment(rest));
    is_id(id, 11).then(|| id.into())
}

/// A channel's id, or its handle with the `@`. An address spells a handle's other letters in percent signs.
pub(super) fn channel(typed: &str) -> Option<String> {
    let typed = clean(typed);
    let name = match ["/channel/", "/c/", "/user/", "youtube.com/"].iter().find_map(|mark| typed.split_once(mark)) {
        Some((_, path)) => url::form_urlencoded::parse(first_segment(path).as_bytes()).next()?.0.into_owned(),
        None => typed.to_string(),
    };
    if name.starts_with("UC") && is_id(&name, 24) {
        return Some(name);
    }
    let handle = name.trim_start_matches('@').to_lowercase();
    let is_handle = handle.chars().all(|c| !c.is_ascii() || c.is_ascii_alphanumeric() || "-_.".contains(c));
    (is_handle && (1..=30).contains(&handle.chars().count())).then(|| format!("@{handle}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_is_understood_however_it_is_pasted() {
        for typed in [
            " aB3_-fGh1jK\n",
            "https://www.youtube.com/watch?v=aB3_-fGh1jK&t=5s",
            "youtu.be/aB3_-fGh1jK?si=x",
            "https://youtube.com/live/aB3_-fGh1jK?feature=share",
            "https://studio.youtube.com/video/aB3_-fGh1jK/livestreaming",
            "https://www.youtube.com/live_chat?is_popout=1&v=aB3_-fGh1jK",
        ] {
            assert_eq!(video_id(typed).as_deref(), Some("aB3_-fGh1jK"), "{typed}");
        }
        for typed in ["", "@mira", "https://www.youtube.com/@mira/live", "two words!!"] {
            assert_eq!(video_id(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_channel_is_understood_however_it_is_pasted() {
        for typed in ["Mirá", " @mirá ", "https://www.youtube.com/@Mir%C3%A1/live?si=x", "youtube.com/c/mirá"] {
            assert_eq!(channel(typed).as_deref(), Some("@mirá"), "{typed}");
        }
        let id = "UCaB3_-fGh1jKaB3_-fGh1jK";
        assert_eq!(channel(&format!("https://studio.youtube.com/channel/{id}/livestreaming")).as_deref(), Some(id));
        assert_eq!(["", "two words", "https://twitch.tv/mira", "youtube.com/"].map(channel), [const { None }; 4]);
    }
}
