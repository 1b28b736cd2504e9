//! Finds which files of a crate import which, from its `use` lines and the paths in its code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The first file names something that the second defines.
pub type Import = (PathBuf, PathBuf);

/// Re-exports are followed no further than this, since `use a::a` seems to lead to itself.
const MOST_REEXPORTS: usize = 8;

/// The imports of the crate whose `lib.rs` or `main.rs` is `root`. Those of `#[cfg(test)]` modules are left out.
pub fn of_crate(root: &Path) -> Result<BTreeSet<Import>> {
    let mut tree = ModuleTree(vec![Module { file: root.into(), ..Module::default() }]);
    tree.read_file(0, root.parent().context("a crate's root is in a folder")?)?;
    let mut imports = BTreeSet::new();
    for (id, module) in tree.0.iter().enumerate() {
        let targets = module.paths.iter().filter_map(|path| tree.resolve(id, path, MOST_REEXPORTS));
        imports.extend(targets.map(|target| (module.file.clone(), tree.0[target].file.clone())));
    }
    imports.retain(|(from, to)| from != to);
    Ok(imports)
}

#[derive(Default)]
struct Module {
    file: PathBuf,
    parent: Option<usize>,
    children: BTreeMap<String, usize>,
    test_children: BTreeSet<String>,
    /// The path behind each name that a `use` brings in.
    used: BTreeMap<String, Vec<String>>,
    paths: Vec<Vec<String>>,
}

/// A module's id is its index, and the crate's root comes first.
struct ModuleTree(Vec<Module>);

impl ModuleTree {
    /// `folder` holds the files of the module's children.
    fn read_file(&mut self, id: usize, folder: &Path) -> Result<()> {
        let file = &self.0[id].file;
        let source = std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        let tokens = source.parse().map_err(|error| anyhow!("cannot parse {}: {error}", file.display()))?;
        self.read_tokens(id, folder, tokens)
    }

    fn read_tokens(&mut self, id: usize, folder: &Path, tokens: TokenStream) -> Result<()> {
        let tokens = Vec::from_iter(tokens);
        let (mut rest, mut attributes) = (&tokens[..], Vec::new());
        while let [first, after @ ..] = rest {
            rest = match (first, after) {
                (_, [TokenTree::Group(attribute), after @ ..]) if is(first, "#") => {
                    attributes.push(attribute.stream().to_string().replace(' ', ""));
                    after
                }
                // The path in `pub(in crate::a)` imports nothing.
                (_, [TokenTree::Group(_), after @ ..]) | (_, after) if is(first, "pub") => after,
                (_, [TokenTree::Ident(name), body, after @ ..]) if is(first, "mod") => {
                    self.read_child(id, folder, &name.to_string(), body, &std::mem::take(&mut attributes))?;
                    after
                }
                (_, after) if is(first, "use") => self.read_path(id, Vec::new(), after, true),
                (TokenTree::Ident(_), [a, b, ..]) if is(a, ":") && is(b, ":") => {
                    self.read_path(id, Vec::new(), rest, false)
                }
                (TokenTree::Group(group), after) => {
                    self.read_tokens(id, folder, group.stream())?;
                    attributes.clear();
                    after
                }
                (_, after) => {
                    attributes.clear();
                    after
                }
            };
        }
        Ok(())
    }

    fn read_child(
        &mut self,
        parent: usize,
        folder: &Path,
        name: &str,
        body: &TokenTree,
        attributes: &[String],
    ) -> Result<()> {
        if attributes.iter().any(|attribute| attribute == "cfg(test)") {
            self.0[parent].test_children.insert(name.into());
            return Ok(());
        }
        let (id, file) = (self.0.len(), self.0[parent].file.clone());
        self.0[parent].children.insert(name.into(), id);
        self.0.push(Module { file: file.clone(), parent: Some(parent), ..Module::default() });
        let own_folder = folder.join(name.trim_start_matches("r#"));
        if let TokenTree::Group(inline) = body {
            return self.read_tokens(id, &own_folder, inline.stream());
        }
        if let Some(path) = attributes.iter().find_map(|attribute| attribute.strip_prefix("path=")) {
            let file = file.with_file_name(path.trim_matches('"')).canonicalize()?;
            self.0[id].file = file.clone();
            return self.read_file(id, file.parent().unwrap_or(folder));
        }
        let flat = own_folder.with_extension("rs");
        self.0[id].file = if flat.exists() { flat } else { own_folder.join("mod.rs") };
        self.read_file(id, &own_folder)
    }

    /// Reads the path or `use` tree that `tokens` begin with, and returns the tokens after it.
    fn read_path<'a>(
        &mut self,
        id: usize,
        mut path: Vec<String>,
        mut tokens: &'a [TokenTree],
        is_use: bool,
    ) -> &'a [TokenTree] {
        loop {
            match tokens {
                [TokenTree::Ident(name), a, b, after @ ..] if is(a, ":") && is(b, ":") => {
                    path.push(name.to_string());
                    tokens = after;
                }
                [TokenTree::Group(list), after @ ..] if is_use && list.delimiter() == Delimiter::Brace => {
                    let list = Vec::from_iter(list.stream());
                    for branch in list.split(|token| is(token, ",")).filter(|branch| !branch.is_empty()) {
                        self.read_path(id, path.clone(), branch, true);
                    }
                    return after;
                }
                [TokenTree::Ident(name), after @ ..] => {
                    path.extend((name != "self").then(|| name.to_string()));
                    let alias = match after {
                        [word, alias, ..] if is(word, "as") => Some(alias.to_string()),
                        _ => path.last().cloned(),
                    };
                    self.0[id].used.extend(alias.filter(|_| is_use).map(|alias| (alias, path.clone())));
                    tokens = after;
                    break;
                }
                _ => break,
            }
        }
        self.0[id].paths.push(path);
        tokens
    }

    /// The module that defines what `path` names in the module `from`. Other crates' items and tests' have none.
    fn resolve(&self, from: usize, path: &[String], reexports_left: usize) -> Option<usize> {
        let mut at = from;
        for (index, name) in path.iter().enumerate() {
            let module = &self.0[at];
            at = match (name.as_str(), module.children.get(name), module.used.get(name)) {
                ("crate", ..) => 0,
                ("self", ..) => at,
                ("super", ..) => module.parent?,
                _ if module.test_children.contains(name) => return None,
                (_, Some(child), _) => *child,
                (_, None, Some(used)) if reexports_left > 0 => {
                    let whole = [used, &path[index + 1..]].concat();
                    return self.resolve(at, &whole, reexports_left - 1).or((index > 0).then_some(at));
                }
                _ => return (index > 0).then_some(at),
            };
        }
        Some(at)
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}
