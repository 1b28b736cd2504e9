use super::layout::read;
use super::number;

/// Each good row as `line:name=points`, then each bad one as `line!`.
fn rows(file: impl AsRef<[u8]>) -> String {
    let reading = read(file.as_ref(), "twitch", None).unwrap();
    let good = reading.balances.iter().map(|(line, it)| format!("{line}:{}={}", it.name, it.points));
    good.chain(reading.report.rows.iter().map(|row| format!("{}!", row.line))).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_file_saved_again_by_a_spreadsheet_reads_the_same() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for file in [
        "Username,Seconds,Points\nmira,60,1500\nada,9,7".into(),
        "\u{FEFF}Username;Seconds;Points\r\nmira;60;\"1,500\"\r\nada;9;7\r\n;;\r\n".into(),
        " user name | POINTS \rmira|1 500\r'ada|7,00\r".into(),
        utf16("\u{FEFF}Points\tName\r\n1500.0\tmira\r\n7\tada\r\n"),
    ] {
        assert_eq!(rows(file), "2:mira=1500 3:ada=7");
    }
}

#[test]
fn lines_are_counted_past_titles_empty_rows_and_cells_of_two_lines() {
    let file = "My points\r\n\r\nName,Points,Note\r\n\r\n\r\nmira,1,\"a\r\nb\"\r\nada,2,\r\nTotal,3,";
    assert_eq!(rows(file), "6:mira=1 8:ada=2 9!");
}

#[test]
fn a_bad_row_costs_its_neighbours_nothing() {
    let file = "Name,Points\n\"mira,1\nada,2\nbo,1,500\n,4\ncy,lots\ndi,\"1,000\"\ned\n\"fay,3\ngus,5\n";
    assert_eq!(rows(file), "3:ada=2 7:di=1000 10:gus=5 2! 4! 5! 6! 8! 9!");
}

#[test]
fn a_number_is_right_or_refused() {
    for cell in ["1500000", "1,500,000", "1.500.000", "1'500'000", "1.500.000,00", "1,500,000.0", "１５０００００"]
    {
        assert_eq!(number::points(cell), Ok(1_500_000), "{cell}");
    }
    for cell in ["1.500", "1,5", "15,00,0", "12.5", "-5", "1E+06", "1.2.3", "", "99999999999"] {
        assert!(number::points(cell).is_err(), "{cell}");
    }
}

#[test]
fn a_firebot_file_keeps_its_ids_in_any_order_and_has_no_viewer_called_total() {
    let file = "Username,Embers,ID\nMira,5,4101\nTotal,5,4101";
    assert_eq!(rows(file), "2:Mira=5 3!");
    assert_eq!(read(file.as_bytes(), "twitch", None).unwrap().balances[0].1.id.as_deref(), Some("4101"));
    assert_eq!(rows("ID,Username,Embers\n4101,Mira,5\nTotal,,5"), "2:Mira=5 3!");
}

#[test]
fn a_currency_whose_numbers_are_refused_is_still_offered() {
    let report = read(b"ID,Username,Embers,Tickets\n41,mira,1.5E+03,2", "twitch", None).unwrap().report;
    assert_eq!(report.column, None);
}

#[test]
fn a_column_that_is_not_headed_as_points_is_never_assumed() {
    let report = read(b"Name,Age\nmira,31", "twitch", None).unwrap().report;
    assert_eq!((report.column, report.columns), (None, vec!["Age".to_owned()]));
}

#[test]
fn a_mistyped_platform_is_pointed_out() {
    let warning = |source| read(b"Name,Points\nmira,31", source, None).unwrap().report.warning;
    assert!(warning("twitch").is_none() && warning("twich").unwrap().starts_with("twich is no platform"));
}
