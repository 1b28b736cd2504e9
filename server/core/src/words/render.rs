//! Turns words into a line or into plain text.

use rampart_shared::{Line, Part, Text};
use smallvec::SmallVec;

use super::arg::Value;
use super::template::Piece;
use super::{Arg, Joint, Language, Words};
use crate::text::capitalised;
use crate::words;

pub(super) trait Output {
    fn text(&mut self, text: &str, strong: bool);
    fn part(&mut self, part: &Part);
}

impl Output for String {
    fn text(&mut self, text: &str, _: bool) {
        self.push_str(text);
    }

    fn part(&mut self, part: &Part) {
        self.push_str(part.as_str());
    }
}

/// Builds a line in which each run of text in one style is one part.
pub(super) struct Parts {
    line: Line,
    run: Text,
    strong: bool,
}

impl Parts {
    pub fn new() -> Parts {
        Parts { line: Line::default(), run: Text::default(), strong: false }
    }

    pub fn finish(mut self) -> Line {
        self.end_run();
        self.line
    }

    fn end_run(&mut self) {
        if !self.run.is_empty() {
            let run = std::mem::take(&mut self.run);
            self.line.0.push(if self.strong { Part::Strong(run) } else { Part::Text(run) });
        }
    }
}

impl Output for Parts {
    fn text(&mut self, text: &str, strong: bool) {
        if strong != self.strong {
            self.end_run();
            self.strong = strong;
        }
        self.run.push_str(text);
    }

    fn part(&mut self, part: &Part) {
        self.end_run();
        self.line.0.push(part.clone());
    }
}

pub(super) struct Renderer<'r, O> {
    language: &'r Language,
    output: &'r mut O,
    fault: Option<String>,
}

impl<O: Output> Renderer<'_, O> {
    /// Writes all that it can, and returns what was wrong with a message, if anything was.
    pub fn run(language: &Language, value: &Value, output: &mut O) -> Option<String> {
        let mut renderer = Renderer { language, output, fault: None };
        renderer.value(value, false);
        renderer.fault
    }

    fn value(&mut self, value: &Value, strong: bool) {
        match value {
            Value::Nothing => {}
            Value::Number(digits) => self.output.text(&self.language.marks.put_in(digits), strong),
            Value::Title(keyword) => self.output.text(&capitalised(self.language.keyword(keyword)), strong),
            Value::Select(name) => self.output.text(name, strong),
            Value::Part(part) => self.part(part, strong),
            Value::Line(line) => line.0.iter().for_each(|part| self.part(part, strong)),
            Value::List(joint, items) => self.list(*joint, items, strong),
            Value::Message(key, args) => {
                if let Err(problem) = self.message(key, args, strong) {
                    self.output.text(key, strong);
                    self.fault = Some(format!("{key}: {problem}"));
                }
            }
        }
    }

    fn part(&mut self, part: &Part, strong: bool) {
        match part {
            Part::Text(text) => self.output.text(text, strong),
            Part::Strong(text) if strong => self.output.text(text, strong),
            _ => self.output.part(part),
        }
    }

    fn list(&mut self, joint: Joint, items: &[Value], strong: bool) {
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                self.value(&gap(joint, index + 1 == items.len()).0, strong);
            }
            self.value(item, strong);
        }
    }

    fn message(&mut self, key: &str, args: &[(&str, Arg)], within_strong: bool) -> Result<(), String> {
        let message = self.language.messages.get(key).ok_or("there is no such message")?;
        let mut values = SmallVec::<[&Value; 8]>::new();
        for variable in &message.reads.variables {
            let arg = args.iter().find(|(name, _)| *name == variable.name);
            values.push(&arg.ok_or_else(|| format!("it is not given ${}", variable.name))?.1.0);
        }
        let mut strong = false;
        for piece in &*self.language.template(message, &values)? {
            match piece {
                Piece::Text(text) => self.output.text(text, strong || within_strong),
                Piece::Slot(index) => values.get(*index).iter().for_each(|it| self.value(it, strong || within_strong)),
                Piece::Strong => strong = !strong,
            }
        }
        Ok(())
    }
}

fn gap(joint: Joint, is_last: bool) -> Words {
    match (joint, is_last) {
        (Joint::Or, true) | (Joint::OrEach, _) => words!("list-or"),
        (Joint::And, true) | (Joint::AndEach, _) => words!("list-and"),
        (Joint::Or | Joint::And, false) | (Joint::Commas, _) => words!("list-comma"),
        (Joint::Sentences, _) => words!("list-sentences"),
        (Joint::Entries, _) => Part::Break.into(),
    }
}
