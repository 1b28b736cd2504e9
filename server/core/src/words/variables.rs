//! Finds the arguments that a message reads, and the ones that it selects by.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::language::{Bundle, pattern};

pub(super) struct Variable {
    pub name: String,
    pub selects: bool,
    /// The numbers that have a variant of their own, such as `[0]`.
    pub exact: Vec<f64>,
}

#[derive(Default)]
pub(super) struct Reads {
    pub variables: Vec<Variable>,
    /// The keys of the messages that this one includes, which share its arguments.
    pub included: BTreeSet<String>,
}

impl Reads {
    pub fn of(bundle: &Bundle, pattern: &Pattern<&str>) -> Result<Reads, String> {
        let mut reads = Reads::default();
        reads.pattern(bundle, pattern)?;
        Ok(reads)
    }

    fn pattern(&mut self, bundle: &Bundle, pattern: &Pattern<&str>) -> Result<(), String> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { .. } => Ok(()),
            PatternElement::Placeable { expression } => self.expression(bundle, expression),
        })
    }

    fn expression(&mut self, bundle: &Bundle, expression: &Expression<&str>) -> Result<(), String> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(bundle, inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.inline(bundle, selector)?;
        if let InlineExpression::VariableReference { id } = selector {
            let variable = self.variable(id.name);
            variable.selects = true;
            variable.exact.extend(variants.iter().filter_map(|variant| match variant.key {
                VariantKey::NumberLiteral { value } => value.parse::<f64>().ok(),
                VariantKey::Identifier { .. } => None,
            }));
        }
        variants.iter().try_for_each(|variant| self.pattern(bundle, &variant.value))
    }

    fn inline(&mut self, bundle: &Bundle, inline: &InlineExpression<&str>) -> Result<(), String> {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variable(id.name),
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
            InlineExpression::TermReference { .. }
            | InlineExpression::StringLiteral { .. }
            | InlineExpression::NumberLiteral { .. } => {}
        }
        Ok(())
    }

    fn variable(&mut self, name: &str) -> &mut Variable {
        match self.variables.iter().position(|variable| variable.name == name) {
            Some(index) => &mut self.variables[index],
            None => self.variables.push_mut(Variable { name: name.into(), selects: false, exact: Vec::new() }),
        }
    }
}
