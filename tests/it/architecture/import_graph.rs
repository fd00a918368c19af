//! Parses crates into module trees, resolves their paths, and finds cycles between sibling modules.
//!
//! `cfg` attributes are ignored, so the graph is the union over all targets and features.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Item, ItemMod, ItemUse, UseTree};

/// The segments of a Rust path. A module's path starts with the name of its crate.
type Segments = Vec<String>;

/// For each module, the siblings that it depends on, each with one reference as an example.
type Edges<'a> = BTreeMap<&'a [String], BTreeMap<Segments, String>>;

#[derive(Default)]
struct Module {
    item_names: BTreeSet<String>,
    /// The path that each name is imported from.
    imports: BTreeMap<String, Segments>,
    glob_imports: Vec<Segments>,
    /// Every imported path, and every inline path of several segments.
    paths: BTreeSet<Segments>,
    /// Every inline path of one segment. It refers to another module only through an import.
    identifiers: BTreeSet<String>,
}

/// What a path resolves to.
enum Target {
    Module(Segments),
    /// An item that this module defines.
    ItemIn(Segments),
}

#[derive(Default)]
pub struct ImportGraph {
    modules: BTreeMap<Segments, Module>,
}

impl ImportGraph {
    pub fn add_crate(&mut self, name: &str, root_file: &Path) {
        self.add_file(&[name.to_owned()], root_file, root_file.parent().unwrap());
    }

    /// The modules that name a crate whose name starts with `prefix`.
    pub fn find_users_of_crate(&self, prefix: &str) -> Vec<String> {
        (self.modules.iter())
            .filter(|(_, module)| module.paths.iter().any(|path| path[0].starts_with(prefix)))
            .map(|(path, _)| path.join("::"))
            .collect()
    }

    /// Describes a shortest cycle through each module that is on one, without repeating a module
    /// as a starting point. Each description lists the modules, then one reference per edge.
    pub fn find_cycles(&self) -> Vec<String> {
        let edges = self.collect_edges();
        let mut reported = BTreeSet::new();
        let mut descriptions = Vec::new();
        for &start in edges.keys() {
            if !reported.contains(start)
                && let Some(cycle) = find_shortest_cycle(&edges, start)
            {
                let names: Vec<_> = cycle.iter().map(|module| module.join("::")).collect();
                let mut lines = vec![names.join(" -> ")];
                lines.extend(
                    cycle
                        .array_windows()
                        .map(|&[from, to]| edges[from][to].clone()),
                );
                descriptions.push(lines.join("\n    "));
                reported.extend(cycle);
            }
        }
        descriptions
    }

    fn add_file(&mut self, module_path: &[String], file: &Path, child_directory: &Path) {
        let source =
            fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        let syntax =
            syn::parse_file(&source).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        self.add_items(module_path, &syntax.items, file, child_directory);
    }

    fn add_items(
        &mut self,
        module_path: &[String],
        items: &[Item],
        file: &Path,
        child_directory: &Path,
    ) {
        let module = self.modules.entry(module_path.to_vec()).or_default();
        for item in items {
            module.item_names.extend(get_item_name(item));
            module.visit_item(item);
        }
        for item in items {
            let Item::Mod(child) = item else { continue };
            let name = child.ident.to_string();
            let directory = child_directory.join(&name);
            let child_path = [module_path, &[name]].concat();
            if let Some((_, items)) = &child.content {
                self.add_items(&child_path, items, file, &directory);
            } else if let Some(relative_path) = get_path_attribute(child) {
                let file = file.with_file_name(relative_path);
                self.add_file(&child_path, &file, file.parent().unwrap());
            } else if directory.join("mod.rs").exists() {
                self.add_file(&child_path, &directory.join("mod.rs"), &directory);
            } else {
                self.add_file(&child_path, &directory.with_extension("rs"), &directory);
            }
        }
    }

    fn collect_edges(&self) -> Edges<'_> {
        let mut edges = Edges::new();
        for (from, module) in &self.modules {
            let mut add_edge = |to: &[String], reference: String| {
                // If no segment differs, one module contains the other.
                if let Some(depth) = from.iter().zip(to).position(|(a, b)| a != b) {
                    let siblings = edges.entry(&from[..=depth]).or_default();
                    let example = format!("{} uses {reference}", from.join("::"));
                    siblings.entry(to[..=depth].to_vec()).or_insert(example);
                }
            };
            // A path depends on each module that it names, as well as on the defining module.
            for path in &module.paths {
                for length in 1..=path.len() {
                    if let Some(Target::Module(to) | Target::ItemIn(to)) =
                        self.resolve_path(from, &path[..length], &mut Vec::new())
                    {
                        add_edge(&to, path.join("::"));
                    }
                }
            }
            // An identifier that matches a module's name is a local variable.
            for name in &module.identifiers {
                if let Some(Target::ItemIn(to)) = self.resolve_name(from, name, &mut Vec::new()) {
                    add_edge(&to, name.clone());
                }
            }
        }
        edges
    }

    /// Resolves `path` as written in the module `scope`. Returns `None` for an external path.
    fn resolve_path(
        &self,
        scope: &[String],
        path: &[String],
        stack: &mut Vec<Segments>,
    ) -> Option<Target> {
        let mut current = scope.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let child = [&current, &path[index..=index]].concat();
            match segment.as_str() {
                "self" => {}
                "crate" => current.truncate(1),
                "super" => current.truncate(current.len() - 1),
                // A module and a function can share a name. Only the module can be a prefix.
                _ if index + 1 < path.len() && self.modules.contains_key(&child) => current = child,
                _ if index == 0 && path.len() > 1 && self.modules.contains_key(&path[..1]) => {
                    current = path[..1].to_vec();
                }
                name => match self.resolve_name(&current, name, stack)? {
                    Target::Module(module) => current = module,
                    item @ Target::ItemIn(_) => return Some(item),
                },
            }
        }
        Some(Target::Module(current))
    }

    /// Looks up `name` in the module `scope`, following re-exports. `stack` holds the lookups in
    /// progress, so that glob imports that include each other terminate.
    fn resolve_name(
        &self,
        scope: &[String],
        name: &str,
        stack: &mut Vec<Segments>,
    ) -> Option<Target> {
        let module = self.modules.get(scope)?;
        let qualified_name = [scope, &[name.to_owned()]].concat();
        if stack.contains(&qualified_name) {
            return None;
        }
        stack.push(qualified_name.clone());
        let target = if let Some(path) = module.imports.get(name) {
            self.resolve_path(scope, path, stack)
        } else if self.modules.contains_key(&qualified_name) {
            Some(Target::Module(qualified_name))
        } else if module.item_names.contains(name) {
            Some(Target::ItemIn(scope.to_vec()))
        } else {
            module.glob_imports.iter().find_map(|path| {
                match self.resolve_path(scope, path, stack)? {
                    Target::Module(source) => self.resolve_name(&source, name, stack),
                    Target::ItemIn(_) => None,
                }
            })
        };
        stack.pop();
        target
    }
}

impl Module {
    fn add_use_tree(&mut self, mut path: Segments, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(parent) => {
                path.push(parent.ident.to_string());
                return self.add_use_tree(path, &parent.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use_tree(path.clone(), tree);
                }
                return;
            }
            UseTree::Glob(_) => {
                self.glob_imports.push(path.clone());
                self.paths.insert(path);
                return;
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        let local_name = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.imports.entry(local_name).or_insert(path.clone());
        self.paths.insert(path);
    }

    fn add_inline_path(&mut self, path: Segments) {
        if path.len() > 1 {
            self.paths.insert(path);
        } else {
            self.identifiers.extend(path);
        }
    }
}

impl Visit<'_> for Module {
    /// A child module has a `Module` of its own.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string());
        self.add_inline_path(segments.collect());
        visit::visit_path(self, path);
    }

    /// Finds the paths in the unparsed arguments of a macro or an attribute.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let (mut path, mut colon_count) = (Vec::new(), 0);
        for token in tokens.clone() {
            match token {
                TokenTree::Punct(punct) if punct.as_char() == ':' => {
                    colon_count += 1;
                    continue;
                }
                TokenTree::Ident(name) if colon_count == 2 => path.push(name.to_string()),
                TokenTree::Ident(name) => {
                    self.add_inline_path(std::mem::replace(&mut path, vec![name.to_string()]));
                }
                TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                _ => self.add_inline_path(std::mem::take(&mut path)),
            }
            colon_count = 0;
        }
        self.add_inline_path(path);
    }
}

fn get_item_name(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

/// The value of a module's `#[path = "..."]` attribute.
fn get_path_attribute(module: &ItemMod) -> Option<String> {
    let attribute = (module.attrs.iter()).find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit {
            lit: syn::Lit::Str(text),
            ..
        }) => Some(text.value()),
        _ => None,
    }
}

/// Breadth-first search from `start` back to itself. The result starts and ends with `start`.
fn find_shortest_cycle<'a>(edges: &'a Edges, start: &'a [String]) -> Option<Vec<&'a [String]>> {
    let mut queue = VecDeque::from([vec![start]]);
    let mut visited = BTreeSet::new();
    while let Some(path) = queue.pop_front() {
        for next in edges
            .get(path[path.len() - 1])
            .into_iter()
            .flat_map(BTreeMap::keys)
        {
            let extended = [&path[..], &[next]].concat();
            if next == start {
                return Some(extended);
            }
            if visited.insert(next) {
                queue.push_back(extended);
            }
        }
    }
    None
}
