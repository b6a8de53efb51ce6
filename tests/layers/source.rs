//! The crate's source files, and the paths that each one names.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};

/// One file of the product, without its tests.
#[derive(Default)]
pub struct Source {
    /// Such as `games/coins/rules/board.rs`.
    pub file: String,
    /// Such as `games`, `coins`, `rules`, `board`.
    pub module: Vec<String>,
    /// Every import and qualified path. Those that begin with `self` or `super` are given from `crate`.
    pub paths: Vec<String>,
    /// The methods that it calls without arguments.
    pub methods: Vec<String>,
    /// Each trait that it implements, with the type.
    implementations: Vec<(String, String)>,
}

impl Source {
    pub fn parse(file: &str, code: &str) -> Self {
        let parts = file.trim_end_matches(".rs").split('/');
        let module = parts.filter(|part| *part != "mod").map(str::to_owned).collect();
        let mut source = Self { file: file.to_owned(), module, ..Self::default() };
        source.visit_file(&syn::parse_file(code).unwrap());
        source
    }

    /// Whether the file is the module `name`, or lies in one, at any depth.
    pub fn is_in(&self, name: &str) -> bool {
        self.module.iter().any(|part| part == name)
    }

    /// The paths that it names at or below `prefix`.
    pub fn uses(&self, prefix: &str) -> Vec<&str> {
        self.paths.iter().map(String::as_str).filter(|path| is_below(path, prefix)).collect()
    }

    /// The types for which it implements a trait.
    pub fn implementers(&self, name: &str) -> Vec<&str> {
        let of_trait = self.implementations.iter().filter(|(implemented, _)| implemented == name);
        of_trait.map(|(_, target)| target.as_str()).collect()
    }

    fn add(&mut self, segments: &[String]) {
        let ups = segments.iter().take_while(|segment| *segment == "super").count();
        let mut path = Vec::new();
        if ups > 0 || segments[0] == "self" {
            path.push("crate");
            path.extend(self.module[..self.module.len() - ups].iter().map(String::as_str));
        }
        path.extend(segments[ups..].iter().map(String::as_str).filter(|segment| *segment != "self"));
        self.paths.push(path.join("::"));
    }

    fn add_imports(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &dyn ToString| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.add_imports(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) => self.add(&with(&name.ident)),
            syn::UseTree::Rename(rename) => self.add(&with(&rename.ident)),
            syn::UseTree::Glob(_) => self.add(&with(&"*")),
            syn::UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_imports(prefix, tree)),
        }
    }

    /// A macro's arguments are not parsed, so their paths are found by trying each token as a start.
    fn add_macro_arguments(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let is_colon = |index: usize| tokens.get(index).is_some_and(|token| token.to_string() == ":");
        let mut segments = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => self.add_macro_arguments(group.stream()),
                TokenTree::Ident(name) => segments.push(name.to_string()),
                _ => {}
            }
            let continues = is_colon(index) || (is_colon(index + 1) && is_colon(index + 2));
            if !continues {
                if segments.len() > 1 {
                    self.add(&segments);
                }
                segments.clear();
            }
        }
    }
}

impl Visit<'_> for Source {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            self.module.push(module.ident.to_string());
            visit::visit_item_mod(self, module);
            self.module.pop();
        }
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.add_imports(&[], &import.tree);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        let last = |path: &syn::Path| path.segments.last().unwrap().ident.to_string();
        if let (Some((_, name, _)), syn::Type::Path(target)) = (&block.trait_, &*block.self_ty) {
            self.implementations.push((last(name), last(&target.path)));
        }
        visit::visit_item_impl(self, block);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if call.args.is_empty() {
            self.methods.push(call.method.to_string());
        }
        visit::visit_expr_method_call(self, call);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.add(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>());
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add(&call.path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>());
        self.add_macro_arguments(call.tokens.clone());
    }
}

pub fn is_below(path: &str, prefix: &str) -> bool {
    path.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// Every file in a folder of `src`, except tests and their tools.
pub fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let relative = |path: &Path| path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
    let is_product = |file: &str| {
        file.ends_with(".rs") && file.contains('/') && !file.split('/').any(|part| part.starts_with("test"))
    };
    let files = files_below(root.clone()).into_iter().filter(|path| is_product(&relative(path)));
    files.map(|path| Source::parse(&relative(&path), &fs::read_to_string(&path).unwrap())).collect()
}

fn files_below(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_below(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}
