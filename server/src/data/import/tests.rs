use std::io::{Cursor, Write};

use rampart_shared::panel::data::NumberFormat::{Comma, Point};
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::cells::MOST_ROWS;
use super::layout::read;
use super::{Options, number};

/// Each good row as `line:name=points`, then each bad one as `line!`. An open choice is `option?`.
fn rows(file: impl AsRef<[u8]>) -> String {
    rows_with(file, json!({}))
}

fn rows_with(file: impl AsRef<[u8]>, options: Value) -> String {
    let reading = read(file.as_ref(), "twitch", &serde_json::from_value(options).unwrap()).unwrap();
    if let Some((option, _)) = reading.report.question() {
        return format!("{option}?");
    }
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
        assert_eq!([Comma, Point].map(|format| number::points(cell, format)), [Ok(1_500_000), Ok(1_500_000)], "{cell}");
    }
    for cell in ["1.500", "1,5", "15,00,0", "12.5", "-5", "1E+06", "1.2.3", "", "99999999999"] {
        assert!(number::points(cell, Comma).is_err(), "{cell}");
    }
}

#[test]
fn a_firebot_file_keeps_its_ids_in_any_order_and_has_no_viewer_called_total() {
    let file = "Username,Embers,ID\nMira,5,41000001\nTotal,5,41000001";
    assert_eq!(rows(file), "2:Mira=5 3!");
    assert_eq!(
        read(file.as_bytes(), "twitch", &Options::default()).unwrap().balances[0].1.id.as_deref(),
        Some("41000001")
    );
    assert_eq!(rows("ID,Username,Embers\n41000001,Mira,5\nTotal,,5"), "2:Mira=5 3!");
}

#[test]
fn a_currency_whose_numbers_are_refused_is_still_offered() {
    let report =
        read(b"ID,Username,Embers,Tickets\n41000001,mira,1.5E+03,2", "twitch", &Options::default()).unwrap().report;
    assert_eq!(report.column, None);
}

#[test]
fn a_column_that_is_not_headed_as_points_is_never_assumed() {
    let report = read(b"Name,Age\nmira,31", "twitch", &Options::default()).unwrap().report;
    assert_eq!((report.column, report.columns), (None, vec!["Age".to_owned()]));
}

#[test]
fn a_mistyped_platform_is_pointed_out() {
    let warning = |source| read(b"Name,Points\nmira,31", source, &Options::default()).unwrap().report.warning;
    assert!(warning("twitch").is_none() && warning("twich").unwrap().starts_with("twich is no platform"));
}

#[test]
fn row_numbers_are_not_taken_for_ids() {
    let file = b"ID,Username,Points\n3,ann,500\n1,ben,400";
    let id =
        |options| read(file, "twitch", &serde_json::from_value(options).unwrap()).unwrap().balances[0].1.id.clone();
    assert_eq!([id(json!({})), id(json!({"id": "ID"}))], [None, Some("3".into())]);
}

#[test]
fn a_column_shows_its_number_format_or_it_is_asked() {
    assert_eq!(rows("Name;Points\nhans;12.500\nuwe;1.250.000"), "2:hans=12500 3:uwe=1250000");
    for points in ["12.500\nuwe;7", "12.500\nuwe;1,500", "12,500\nuwe;1,5", "12.000\nuwe;1,250,000"] {
        assert_eq!(rows(format!("Name;Points\nhans;{points}")), "numbers?", "{points}");
    }
    assert_eq!(rows_with("Name;Points\nhans;12.500", json!({"numbers": "point"})), "2:hans=12500");
    assert_eq!(rows_with("Name;Points\nhans;12.500", json!({"numbers": "comma"})), "2!");
}

#[test]
fn the_columns_of_any_table_can_be_chosen() {
    for (file, expected) in [
        ("Pseudo;Punkte\nada;1500", "2:ada=1500"),
        ("My list\n\nZuschauer\tGold\nada\t1 500", "4:ada=1500"),
        ("ada,1500\nnick,7\nbo,1,500", "1:ada=1500 2:nick=7 3!"),
        ("ada=1,500\nbo = 7", "1:ada=1500 2:bo=7"),
        ("ada: 1,500", "1:ada=1500"),
        ("ada 1500\n[bo] 7", "1:ada=1500 2:[bo]=7"),
        (r#"[{"who":"ada","gold":1500}]"#, "1:ada=1500"),
        (r#"{"ok":true,"data":[["ada",1500]]}"#, "1:ada=1500"),
        (r#"{"ada":1500,"bo":7}"#, "1:ada=1500 2:bo=7"),
    ] {
        assert_eq!([rows(file), rows_with(file, json!({"column": "2"}))], ["column?", expected], "{file}");
    }
    assert_eq!(rows("Twitch User,Points\nada,1500"), "2:ada=1500");
    assert_eq!(rows("Pseudo,Ville,Points\nada,Lyon,1500"), "name?");
    assert_eq!(rows_with("Pseudo,Ville,Points\nada,Lyon,1500", json!({"name": "pseudo"})), "2:ada=1500");
}

#[test]
fn a_first_row_that_cannot_be_read_is_reported_and_is_no_header() {
    for cell in ["n/a", "NaN", "#REF!", "about 1500", "1500 pts", "12k"] {
        assert_eq!(rows_with(format!("bo,{cell}\nada,7"), json!({"column": "2"})), "2:ada=7 1!");
    }
    assert_eq!(rows_with("Pseudo,Punkte\nbo,viele\nada,7", json!({"column": "Punkte"})), "3:ada=7 2!");
}

#[test]
fn the_header_can_be_chosen() {
    let file = "Pseudo,2026,2027\nada,1,1500";
    assert_eq!(rows_with(file, json!({"header": 1, "column": "2027"})), "2:ada=1500");
    assert_eq!(rows_with("bo,lots\nada,1500", json!({"header": 0, "column": "Column 2"})), "2:ada=1500 1!");
}

#[test]
fn text_in_another_encoding_is_refused_with_the_way_out() {
    assert!(refusal(b"Name;Points\nhans;12\xA0500").ends_with("save it as CSV UTF-8"));
    assert_eq!(rows("Name;Points\nhans;12\u{A0}500"), "2:hans=12500");
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref(), "twitch", &Options::default()).err().unwrap()
}

#[test]
fn quotes_are_read_as_a_spreadsheet_reads_them() {
    let file = "Name,Points,Note\n\"a\"\"b\",1,\"\"\n\"c\"d,2\ne\"f,3\n\"stray,4\ng,5,\"two\nlines\"\nh,\"6";
    assert_eq!(rows(file), "2:a\"b=1 3:cd=2 4:e\"f=3 6:g=5 5! 8!");
}

/// At the square of its length, this would never end.
#[test]
fn rows_that_each_open_a_quote_are_each_refused() {
    let bad: String = (0..100_000).map(|n| format!("viewer{n}\",\"1\n")).collect();
    let reading = read(format!("Name,Points\n{bad}mira,5").as_bytes(), "twitch", &Options::default()).unwrap();
    assert_eq!((reading.report.rows.len(), reading.balances.len(), reading.balances[0].0), (100_000, 1, 100_002));
    assert_eq!(reading.report.rows[99_999].reason.as_deref(), Some("a quotation mark on this line is never closed"));
}

#[test]
fn trailing_commas_and_endless_cells_change_nothing() {
    let (commas, spaces) = (",".repeat(100_000), " ".repeat(100_000));
    assert_eq!(rows(format!("Name,Points{commas}\nmira,5{commas}\n{commas}\nada,7{spaces}000")), "2:mira=5 4!");
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let too_many = "a file can have at most 500000 rows; split it";
    assert_eq!(refusal(format!("Name,Points\n{}", "a\n".repeat(MOST_ROWS + 1))), too_many);
    assert_eq!(refusal(format!("{{\"users\":[{}0]}}", "0,".repeat(MOST_ROWS))), too_many);
    assert_eq!(refusal(vec![0; (64 << 20) + 1]), "the file can be at most 64 MB");
}

#[test]
fn only_the_names_and_points_of_json_are_read() {
    let users = r#"{"username":"mira","points":1.5e3,"more":[{}]},["ada",1],{"username":7,"points":"2"},
        {"username":"bo","points":[3]},{"username":null,"points":4}"#;
    let file = format!(r#"{{"_total":9,"users":[{users}]}}"#);
    assert_eq!(rows(&file), "1:mira=1500 3:7=2 2! 4! 5!");
    let warning = read(file.as_bytes(), "twitch", &Options::default()).unwrap().report.warning;
    assert_eq!(warning.unwrap(), "the file has 5 of 9 users; import its other pages too");
}

/// A workbook with one sheet, which has a header and then `rows`.
fn workbook(rows: &str, more: &[(&str, &str)]) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    let sheet =
        format!("<worksheet><sheetData>{}{}{rows}</sheetData></worksheet>", cell("A1", "Name"), cell("B1", "Points"));
    let parts = [
        ("_rels/.rels", &*link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="Points" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", &sheet),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts.iter().chain(more) {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn cell(place: &str, text: &str) -> String {
    format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#)
}

#[test]
fn far_cells_and_styles_cost_a_workbook_nothing() {
    let cells = [("B2", "5"), ("A2", "mira"), ("IV2", "note"), ("XFD3", "far"), ("A1048576", "ada"), ("B1048576", "7")];
    let cells: String = cells.map(|(place, text)| cell(place, text)).concat();
    assert_eq!(rows(workbook(&cells, &[("xl/styles.xml", "<styleSheet><cellXfs>")])), "2:mira=5 1048576:ada=7");
}

#[test]
fn a_workbook_that_unpacks_past_a_limit_is_refused() {
    let too_much_text = "this workbook unpacks to more than 64 MB of text; save the sheet with the points as CSV";
    let strings = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(32_767));
    let repeats = r#"<c t="s"><v>0</v></c>"#.repeat(70_000);
    assert_eq!(refusal(workbook(&repeats, &[("xl/sharedStrings.xml", &strings)])), too_much_text);

    let runs = format!(r#"<c t="inlineStr"><is>{}</is></c>"#, "<r><t>a</t></r>".repeat(70_000));
    assert!(refusal(workbook(&runs, &[])).contains("more than 1 MB of text in one cell"));
    assert!(refusal(workbook(&"<row>".repeat(100), &[])).contains("nested too deeply"));

    let claiming = |part: &str, size: u32| {
        let mut file = workbook("", &[(part, &strings)]);
        let last_entry = file.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
        file[last_entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        refusal(file)
    };
    assert_eq!(claiming("xl/sharedStrings.xml", 65 << 20), too_much_text);
    assert!(claiming("xl/worksheets/sheet2.xml", 256 << 20).contains("more than 256 MB of sheets"));
    assert!(claiming("xl/sharedStrings.xml", 100).starts_with("this cannot be read as an XLSX file"));
}
