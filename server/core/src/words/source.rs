//! A catalogue's lines as they are written, which Fluent's parser does not keep.

pub(super) struct Written {
    /// An attribute's is `key.attribute`, and a term's starts with `-`.
    pub key: String,
    pub text: String,
    /// The first words of the `##` heading that it is under.
    pub heading: &'static str,
}

pub(super) fn lines(catalogue: &'static str) -> Vec<Written> {
    let (mut lines, mut heading, mut message) = (Vec::<Written>::new(), "", "");
    for row in catalogue.lines().filter(|row| !row.trim().is_empty()) {
        if row.starts_with('#') {
            heading = row.strip_prefix("## ").and_then(|words| words.split(['.', ':']).next()).unwrap_or(heading);
            continue;
        }
        let is_attribute = row.trim_start().starts_with('.');
        match row.split_once('=').filter(|_| is_attribute || !row.starts_with([' ', '}'])) {
            Some((name, text)) => {
                message = if is_attribute { message } else { name.trim() };
                let key = [message, if is_attribute { name.trim() } else { "" }].concat();
                lines.push(Written { key, text: text.trim().into(), heading });
            }
            None => {
                if let Some(last) = lines.last_mut() {
                    last.text.extend(["\n", row.strip_prefix("    ").unwrap_or(row)]);
                }
            }
        }
    }
    lines
}
