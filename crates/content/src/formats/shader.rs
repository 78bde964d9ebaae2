//! WGSL, checked before the renderer sees it: a renderer drops its working pipeline for a broken one.

use std::error::Error;

use naga::{
    Binding, EntryPoint, Handle, Module, Type, TypeInner,
    valid::{Capabilities, ValidationFlags, Validator},
};

use crate::{Fault, Format, Source};

/// The compiler goes one call deeper for each operator of `a + b + c`, with no limit of its own.
const LONGEST_CHAIN: u32 = 1000;
/// Nor has it one on `else if`, each of which takes far more of the stack.
const MOST_ELSES: usize = 200;
/// Its own limit on open brackets is more than a browser's stack has room for.
const DEEPEST: usize = 64;

/// A plain WGSL shader, with no imports.
///
/// An override must fit the pipeline of the built-in shader: the same entry points and targets, and no
/// binding or vertex attribute that the built-in one lacks.
pub struct Shader(pub String);

impl Format for Shader {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let text = source.text()?;
        let module = compile(source)?;
        let mut faults = Vec::new();
        if let Some(builtin) = source.overridden() {
            let builtin = compile(&builtin)?;
            faults.extend(foreign_bindings(source, &module, &builtin));
            for (name, cause) in misfit_entry_points(&module, &builtin) {
                faults.push(source.fault(cause).at(&text, text.find(&format!("fn {name}")).unwrap_or(0)));
            }
        }
        Fault::unless_any(faults, Self(text.into_owned()))
    }
}

fn compile(source: &Source) -> Result<Module, Fault> {
    let text = source.text()?;
    let fault = |span: Option<naga::Span>, cause: String| {
        source.fault_at(span.and_then(naga::Span::to_range).unwrap_or_default(), cause)
    };
    if let Some(line) = line_of_overlong_chain(&text) {
        return Err(Fault { line, ..source.fault("this expression is too long; split it with `let`") });
    }
    if let Some(line) = line_of_surplus_else(&text) {
        return Err(Fault {
            line,
            ..source.fault(format!("a shader may have `else` at most {MOST_ELSES} times; use `switch` or a table"))
        });
    }
    let module = naga::front::wgsl::parse_str(&text)
        .map_err(|error| fault(error.labels().next().map(|(span, _)| span), error.message().to_owned()))?;
    Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).map_err(|error| {
        let causes = std::iter::successors(Some(error.as_inner() as &dyn Error), |&cause| cause.source());
        let causes: Vec<String> = causes.map(ToString::to_string).collect();
        fault(error.spans().last().map(|(span, _)| *span), causes.join(": "))
    })?;
    if let Some((handle, _)) = module.overrides.iter().next() {
        return Err(fault(
            Some(module.overrides.get_span(handle)),
            "use `const`: nothing sets an `override`".to_owned(),
        ));
    }
    Ok(module)
}

/// Each line's number, and what comes before its comment.
fn lines_of_code(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code)))
}

fn line_of_surplus_else(text: &str) -> Option<usize> {
    lines_of_code(text).flat_map(|(number, code)| code.matches("else").map(move |_| number)).nth(MOST_ELSES)
}

/// Each item of a list has its own chain, so that a table of numbers may be of any length.
fn line_of_overlong_chain(text: &str) -> Option<usize> {
    let (mut length, mut at_openings) = (0, Vec::new());
    for (number, code) in lines_of_code(text) {
        for byte in code.bytes() {
            length += u32::from(b"+-*/%&|^<>=!~.[".contains(&byte));
            match byte {
                _ if length > LONGEST_CHAIN || at_openings.len() > DEEPEST => return Some(number),
                b';' | b'{' | b'}' => length = 0,
                b',' => length = at_openings.last().copied().unwrap_or(0),
                b'(' | b'[' => at_openings.push(length),
                b')' | b']' => _ = at_openings.pop(),
                _ => {}
            }
        }
    }
    None
}

fn foreign_bindings(source: &Source, module: &Module, builtin: &Module) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (handle, global) in module.global_variables.iter() {
        let Some(binding) = &global.binding else { continue };
        let is_supplied = builtin.global_variables.iter().any(|(_, supplied)| {
            (&supplied.binding, supplied.space) == (&global.binding, global.space)
                && layout(builtin, supplied.ty) == layout(module, global.ty)
        });
        if !is_supplied {
            let span = module.global_variables.get_span(handle).to_range().unwrap_or_default();
            let (group, number) = (binding.group, binding.binding);
            let cause = format!("the built-in shader has no such binding at group {group}, binding {number}");
            faults.push(source.fault_at(span, cause));
        }
    }
    faults
}

fn misfit_entry_points<'m>(module: &'m Module, builtin: &'m Module) -> Vec<(&'m str, String)> {
    let mut found = Vec::new();
    let mut passed_on = Vec::new();
    let mut expected: Vec<&EntryPoint> = builtin.entry_points.iter().collect();
    expected.sort_by_key(|entry| entry.stage != naga::ShaderStage::Vertex);
    for model in expected {
        let name = model.name.as_str();
        let in_stage: Vec<&EntryPoint> =
            module.entry_points.iter().filter(|entry| entry.stage == model.stage).collect();
        let &[entry] = &in_stage[..] else {
            found.push((name, format!("the shader needs exactly one {:?} entry point, named `{name}`", model.stage)));
            continue;
        };
        if entry.name != name {
            found.push((&entry.name, format!("the entry point `{}` must be named `{name}`", entry.name)));
        }
        let is_vertex = model.stage == naga::ShaderStage::Vertex;
        let supplied = if is_vertex { inputs(builtin, model) } else { std::mem::take(&mut passed_on) };
        for (location, _) in inputs(module, entry).iter().filter(|input| !supplied.contains(input)) {
            found.push((name, format!("nothing of this type reaches `{name}` at location {location}")));
        }
        if is_vertex {
            passed_on = outputs(module, entry);
        } else if outputs(module, entry) != outputs(builtin, model) {
            found.push((name, format!("`{name}` must return what the built-in shader's does")));
        }
    }
    found
}

/// A location and a description of what passes through it.
type Port = (u32, String);

fn inputs(module: &Module, entry: &EntryPoint) -> Vec<Port> {
    entry.function.arguments.iter().flat_map(|input| ports(module, input.ty, input.binding.as_ref())).collect()
}

fn outputs(module: &Module, entry: &EntryPoint) -> Vec<Port> {
    entry.function.result.iter().flat_map(|output| ports(module, output.ty, output.binding.as_ref())).collect()
}

fn ports(module: &Module, ty: Handle<Type>, binding: Option<&Binding>) -> Vec<Port> {
    match (binding, &module.types[ty].inner) {
        (Some(Binding::Location { location, interpolation, sampling, .. }), _) => {
            vec![(*location, format!("{} {interpolation:?} {sampling:?}", layout(module, ty)))]
        }
        (None, TypeInner::Struct { members, .. }) => {
            members.iter().flat_map(|member| ports(module, member.ty, member.binding.as_ref())).collect()
        }
        _ => Vec::new(),
    }
}

/// Describes a type without names or handles, so that types of two modules can be compared.
fn layout(module: &Module, ty: Handle<Type>) -> String {
    match &module.types[ty].inner {
        TypeInner::Struct { members, .. } => {
            members.iter().map(|member| format!("{}:{};", member.offset, layout(module, member.ty))).collect()
        }
        TypeInner::Array { base, size, .. } => format!("[{}; {size:?}]", layout(module, *base)),
        plain => format!("{plain:?}"),
    }
}
