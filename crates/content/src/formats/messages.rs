use std::{collections::BTreeMap, sync::Arc};

use fluent_bundle::FluentResource;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

use crate::{Fault, Format, Source, fault::MOST_FAULTS};

/// The parser has no limit of its own, and would run out of stack.
const DEEPEST: usize = 100;

/// The messages of one Fluent file.
pub struct Messages {
    /// The built-in file, then its override if there is one. A later message replaces an earlier one.
    pub layers: Vec<Arc<FluentResource>>,
}

impl Messages {
    /// The variables that each message uses, by message id.
    pub fn variables(&self) -> BTreeMap<&str, Vec<&str>> {
        let entries = self.layers.iter().flat_map(|layer| layer.entries());
        let variables = |pattern| {
            let mut names: Vec<&str> = mentions(pattern).into_iter().filter_map(Mention::variable).collect();
            names.sort_unstable();
            names.dedup();
            names
        };
        entries
            .filter_map(|entry| match entry {
                Entry::Message(message) => Some((message.id.name, variables(message.value.as_ref()?))),
                _ => None,
            })
            .collect()
    }
}

impl Format for Messages {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let text = source.text()?;
        if let Some(offset) = nested_too_deep(&text) {
            return Err(source.fault(format!("more than {DEEPEST} brackets are open here")).at(&text, offset).into());
        }
        let (syntax, errors) = parser::parse(&*text).map_or_else(|failed| failed, |syntax| (syntax, Vec::new()));
        let mut faults: Vec<Fault> = errors
            .into_iter()
            .take(MOST_FAULTS)
            .map(|error| source.fault_at(error.pos.start.min(text.trim_end().len())..text.len(), error.kind))
            .collect();

        let mut messages =
            source.overridden().map_or(Ok(Self { layers: Vec::new() }), |builtin| Self::read(&builtin))?;
        if source.builtin.is_some() {
            for (name, cause) in misfits(&syntax.body, &messages.variables()).into_iter().take(MOST_FAULTS) {
                // Names in the syntax tree are slices of the text, so their addresses give their places.
                let offset = name.as_ptr().addr() - text.as_ptr().addr();
                faults.push(source.fault(cause).at(&text, offset));
            }
        }
        let resource = FluentResource::try_new(text.to_string()).unwrap_or_else(|(resource, _)| resource);
        messages.layers.push(Arc::new(resource));
        Fault::unless_any(faults, messages)
    }
}

fn nested_too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    text.bytes().position(|byte| {
        depth = match byte {
            b'{' => depth + 1,
            b'(' if depth > 0 => depth + 1,
            b'}' | b')' => depth.saturating_sub(1),
            _ => depth,
        };
        depth > DEEPEST
    })
}

/// Names in an override that the program will never ask for or supply, each with the cause.
fn misfits<'s>(entries: &[Entry<&'s str>], known: &BTreeMap<&str, Vec<&str>>) -> Vec<(&'s str, String)> {
    let has_term = |name| entries.iter().any(|entry| matches!(entry, Entry::Term(term) if term.id.name == name));
    let mut found = Vec::new();
    let mut seen = Vec::new();
    for entry in entries {
        let message = match entry {
            Entry::Message(message) => message,
            // A bundle keeps both kinds under one name, so the term would hide the message.
            Entry::Term(term) if known.contains_key(term.id.name) => {
                found.push((term.id.name, format!("the term `-{}` has the name of a message", term.id.name)));
                continue;
            }
            _ => continue,
        };
        let id = message.id.name;
        let (Some(variables), Some(pattern)) = (known.get(id), &message.value) else {
            found.push((id, format!("`{id}` is not a message of this file, or has no text")));
            continue;
        };
        if seen.contains(&id) {
            found.push((id, format!("`{id}` is given twice")));
        }
        seen.push(id);
        found.extend(mentions(pattern).into_iter().filter_map(|mention| match mention {
            Mention::Variable(name) if !variables.contains(&name) => {
                Some((name, format!("`{id}` has no variable `${name}`")))
            }
            Mention::Message(name) if !known.contains_key(name) => {
                Some((name, format!("there is no message `{name}`")))
            }
            Mention::Term(name) if !has_term(name) => Some((name, format!("there is no term `-{name}`"))),
            Mention::Function(name) => Some((name, format!("there is no function `{name}`"))),
            _ => None,
        }));
    }
    found
}

/// Something that a message refers to by name.
#[derive(Clone, Copy)]
enum Mention<'s> {
    Variable(&'s str),
    Message(&'s str),
    Term(&'s str),
    Function(&'s str),
}

impl<'s> Mention<'s> {
    fn variable(self) -> Option<&'s str> {
        match self {
            Self::Variable(name) => Some(name),
            _ => None,
        }
    }
}

fn mentions<'s>(pattern: &Pattern<&'s str>) -> Vec<Mention<'s>> {
    let in_element = |element: &PatternElement<&'s str>| match element {
        PatternElement::Placeable { expression } => mentions_in(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn mentions_in<'s>(expression: &Expression<&'s str>) -> Vec<Mention<'s>> {
    let (inline, variants) = match expression {
        Expression::Inline(inline) => (inline, &[][..]),
        Expression::Select { selector, variants } => (selector, &variants[..]),
    };
    let mut found = match inline {
        InlineExpression::VariableReference { id } => vec![Mention::Variable(id.name)],
        InlineExpression::MessageReference { id, .. } => vec![Mention::Message(id.name)],
        InlineExpression::TermReference { id, .. } => vec![Mention::Term(id.name)],
        InlineExpression::FunctionReference { id, .. } => vec![Mention::Function(id.name)],
        InlineExpression::Placeable { expression } => mentions_in(expression),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => Vec::new(),
    };
    found.extend(variants.iter().flat_map(|variant| mentions(&variant.value)));
    found
}
