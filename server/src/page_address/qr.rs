//! An address as the overlay draws it.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use rampart_shared::view::join::JoinView;

pub fn join_view(address: &str) -> JoinView {
    // The lowest level makes the largest modules, which is what survives a stream's compression.
    let Ok(code) = QrCode::encode_text(address, QrCodeEcc::Low) else { return JoinView::default() };
    let mut path = String::new();
    for y in 0..code.size() {
        let row: Vec<_> = (0..code.size()).collect();
        let runs = row.chunk_by(|left, right| code.get_module(*left, y) == code.get_module(*right, y));
        for run in runs.filter(|run| code.get_module(run[0], y)) {
            let _ = write!(path, "M{} {y}.5h{}", run[0], run.len());
        }
    }
    JoinView { address: address.into(), size: code.size() as u32, path: path.into() }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_code_starts_with_the_tops_of_its_two_upper_finder_squares() {
        let view = super::join_view("https://play.example.com");
        assert_eq!(view.size, 25);
        assert!(view.path.starts_with("M0 0.5h7") && view.path.contains("M18 0.5h7M0 1.5h1"), "{}", view.path);
    }
}
