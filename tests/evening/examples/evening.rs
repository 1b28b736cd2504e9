//! Prints the yardstick of every room, and then one evening's transcript for each.

use rampart_evening::{Plan, ROOMS, table};

fn main() {
    println!("{}", table());
    for room in &ROOMS {
        println!("\n## The {} room\n\n```text", room.name);
        Plan { keeps_transcript: true, ..Plan::new(room, 1) }.play().transcript.iter().for_each(|it| println!("{it}"));
        println!("```");
    }
}
