//! Finds the arguments that a message reads, and the ones that it selects by.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::language::{Bundle, pattern};

#[derive(Default)]
pub(super) struct Variable {
    pub name: String,
    pub selects: bool,
    pub is_printed: bool,
    /// The names of its variants, such as `one` or `yes`.
    pub variants: Vec<String>,
    /// The numbers that have a variant of their own, such as `[0]`.
    pub exact: Vec<f64>,
}

pub(super) const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const PRESENCE: [&str; 2] = ["none", "some"];

impl Variable {
    /// The names that it chooses among, where they are not a number's plurals.
    pub fn choices(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.variants.iter().map(String::as_str).filter(|name| !PLURALS.contains(name))
    }

    /// Those of its choices that the code gives by name. A variable that has any is not for printing.
    pub fn cases(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.choices().filter(|name| !PRESENCE.contains(name))
    }

    /// Whether a variant of this name could ever be chosen by what the variable is given.
    pub fn can_choose(&self, variant: &str) -> bool {
        let is_general = self.cases().next().is_none() && (PLURALS.contains(&variant) || PRESENCE.contains(&variant));
        is_general || variant == "other" || self.choices().any(|name| name == variant)
    }
}

#[derive(Default)]
pub(super) struct Reads {
    pub variables: Vec<Variable>,
    /// The keys of the messages that this one includes, which share its arguments.
    pub included: BTreeSet<String>,
    /// Each with its hyphen, as in `-coins`.
    pub terms: BTreeSet<String>,
    pub has_line_break: bool,
    /// Whether the message or one of its variants starts a strong stretch that it does not end.
    pub has_open_strong: bool,
    /// A `[some]` or an `[other]` that is not its choice's default. Text is never either by name.
    pub unstarred: Option<String>,
}

impl Reads {
    pub fn of(bundle: &Bundle, pattern: &Pattern<&str>) -> Result<Reads, String> {
        let mut reads = Reads::default();
        reads.pattern(bundle, pattern)?;
        Ok(reads)
    }

    fn pattern(&mut self, bundle: &Bundle, pattern: &Pattern<&str>) -> Result<(), String> {
        let marks = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => value.matches("**").count(),
            PatternElement::Placeable { .. } => 0,
        });
        self.has_open_strong |= marks.sum::<usize>() % 2 == 1;
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => {
                self.has_line_break |= value.contains('\n');
                Ok(())
            }
            PatternElement::Placeable { expression } => self.expression(bundle, expression),
        })
    }

    fn expression(&mut self, bundle: &Bundle, expression: &Expression<&str>) -> Result<(), String> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(bundle, inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        for variant in variants.iter().filter(|variant| !variant.default) {
            if let VariantKey::Identifier { name: name @ ("some" | "other") } = variant.key {
                self.unstarred = Some(name.into());
            }
        }
        if let InlineExpression::VariableReference { id } = selector {
            let variable = self.variable(id.name);
            variable.selects = true;
            for variant in variants {
                match variant.key {
                    VariantKey::NumberLiteral { value } => variable.exact.extend(value.parse::<f64>()),
                    VariantKey::Identifier { name } if variable.variants.iter().any(|known| known == name) => {}
                    VariantKey::Identifier { name } => variable.variants.push(name.into()),
                }
            }
        } else {
            self.inline(bundle, selector)?;
        }
        variants.iter().try_for_each(|variant| self.pattern(bundle, &variant.value))
    }

    fn inline(&mut self, bundle: &Bundle, inline: &InlineExpression<&str>) -> Result<(), String> {
        match inline {
            InlineExpression::VariableReference { id } => self.variable(id.name).is_printed = true,
            InlineExpression::Placeable { expression } => self.expression(bundle, expression)?,
            InlineExpression::MessageReference { id, attribute } => {
                let key = attribute.as_ref().map_or(id.name.to_owned(), |it| format!("{}.{}", id.name, it.name));
                let included = pattern(bundle, &key).ok_or_else(|| format!("there is no message {key}"))?;
                if self.included.insert(key) {
                    self.pattern(bundle, included)?;
                }
            }
            InlineExpression::FunctionReference { id, .. } => return Err(format!("there is no function {}", id.name)),
            // A term cannot see the arguments of the message that uses it.
            InlineExpression::TermReference { id, attribute: None, arguments: None } => {
                self.terms.insert(format!("-{}", id.name));
            }
            InlineExpression::TermReference { id, .. } => return Err(format!("-{} takes nothing after it", id.name)),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
        Ok(())
    }

    fn variable(&mut self, name: &str) -> &mut Variable {
        match self.variables.iter().position(|variable| variable.name == name) {
            Some(index) => &mut self.variables[index],
            None => self.variables.push_mut(Variable { name: name.into(), ..Variable::default() }),
        }
    }
}
