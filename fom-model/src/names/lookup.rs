//! The item that a name in the mappings, the settings or `only` means.

use std::{error, fmt};

use crate::diagnostic::{Diagnostic, nearest, quoted_list};
use crate::model::{ClassId, Decl, Id, InteractionId, ItemId, Model, PackageId, TypeId};
use crate::omt::{INTERACTION_ROOT, OBJECT_ROOT};
use crate::vocabulary::fold;

/// A name means nothing, or more than one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotFound {
    message: String,
    help: String,
}

impl fmt::Display for NotFound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.message, self.help)
    }
}

impl error::Error for NotFound {}

impl From<NotFound> for Diagnostic {
    fn from(NotFound { message, help }: NotFound) -> Self {
        Self::error(message).help(help)
    }
}

/// How closely a spelling fits, the closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Path,
    EndOfPath,
    RustName,
    OtherCase,
}

#[derive(Clone, Copy)]
struct Candidate<'a> {
    item: ItemId,
    /// Its position among the items of its kind.
    index: usize,
    root: &'a str,
    path: &'a str,
    package: PackageId,
    decl: &'a Decl,
}

struct Query<'a> {
    model: &'a Model,
    text: &'a str,
    /// The parts between dots or double colons, folded.
    parts: Vec<String>,
}

impl Model {
    /// The class that a name means, in the FOM's, Sen's or Rust's spelling.
    ///
    /// # Errors
    /// If it means none or several.
    pub fn find_class(&self, name: &str) -> Result<ClassId, NotFound> {
        Query::new(self, name).one("class", &self.class_candidates()).map(Id::new)
    }

    /// The interaction that a name means.
    ///
    /// # Errors
    /// If it means none or several.
    pub fn find_interaction(&self, name: &str) -> Result<InteractionId, NotFound> {
        Query::new(self, name).one("interaction", &self.interaction_candidates()).map(Id::new)
    }

    /// The datatype that a name means.
    ///
    /// # Errors
    /// If it means none or several.
    pub fn find_datatype(&self, name: &str) -> Result<TypeId, NotFound> {
        Query::new(self, name).one("datatype", &self.type_candidates()).map(Id::new)
    }

    /// The class, the interaction and the datatype that a name fits best: at least one of them.
    ///
    /// # Errors
    /// If it means nothing, or several items of one kind.
    pub fn find(&self, name: &str) -> Result<Vec<ItemId>, NotFound> {
        let all = [self.class_candidates(), self.interaction_candidates(), self.type_candidates()].concat();
        let query = Query::new(self, name);
        let best = query.best(&all);
        if best.is_empty() || best.windows(2).any(|pair| pair[0].root == pair[1].root) {
            return Err(query.failure("class, interaction or datatype", &best, &all));
        }
        Ok(best.iter().map(|candidate| candidate.item).collect())
    }

    fn class_candidates(&self) -> Vec<Candidate<'_>> {
        let entries = self.classes.entries();
        entries
            .map(|(id, c)| Candidate {
                item: ItemId::Class(id),
                index: id.index(),
                root: OBJECT_ROOT,
                path: &c.path,
                package: c.package,
                decl: &c.decl,
            })
            .collect()
    }

    fn interaction_candidates(&self) -> Vec<Candidate<'_>> {
        let entries = self.interactions.entries();
        entries
            .map(|(id, i)| Candidate {
                item: ItemId::Interaction(id),
                index: id.index(),
                root: INTERACTION_ROOT,
                path: &i.path,
                package: i.package,
                decl: &i.decl,
            })
            .collect()
    }

    fn type_candidates(&self) -> Vec<Candidate<'_>> {
        let entries = self.types.entries().filter(|(_, datatype)| !datatype.anonymous && !datatype.left_out);
        entries
            .map(|(id, t)| Candidate {
                item: ItemId::DataType(id),
                index: id.index(),
                root: "",
                path: &t.decl.name,
                package: t.package,
                decl: &t.decl,
            })
            .collect()
    }
}

impl<'a> Query<'a> {
    fn new(model: &'a Model, text: &'a str) -> Self {
        let parts = text.replace("::", ".").split('.').map(|part| fold(part.trim_start_matches("r#"))).collect();
        Self { model, text, parts }
    }

    fn one(&self, noun: &str, all: &[Candidate<'_>]) -> Result<usize, NotFound> {
        match self.best(all)[..] {
            [only] => Ok(only.index),
            ref several => Err(self.failure(noun, several, all)),
        }
    }

    fn best<'c>(&self, all: &'c [Candidate<'c>]) -> Vec<&'c Candidate<'c>> {
        let fitting = |fit: Fit| all.iter().filter(|candidate| self.fits(candidate, fit)).collect::<Vec<_>>();
        let mut by_fit = [Fit::Path, Fit::EndOfPath, Fit::RustName, Fit::OtherCase].into_iter().map(fitting);
        by_fit.find(|found| !found.is_empty()).unwrap_or_default()
    }

    fn fits(&self, candidate: &Candidate<'_>, fit: Fit) -> bool {
        let Candidate { root, path, package, decl, .. } = *candidate;
        let package = self.model.packages[package].name.bare();
        match fit {
            Fit::Path => match self.text.strip_prefix(root).filter(|_| !root.is_empty()) {
                Some(rest) if rest.is_empty() || rest.starts_with('.') => rest.trim_start_matches('.') == path,
                _ => self.text == path && !path.is_empty(),
            },
            Fit::EndOfPath => path.strip_suffix(self.text).is_some_and(|before| before.ends_with('.')),
            Fit::RustName => self.text.strip_suffix(decl.rust.bare()).is_some_and(|before| {
                before.is_empty() || matches!(before.trim_start_matches("r#").strip_prefix(package), Some("." | "::"))
            }),
            Fit::OtherCase => {
                let ends_path = |parts: &[String]| {
                    let mut have = path.rsplit('.').chain([root]).filter(|part| !part.is_empty());
                    parts
                        .iter()
                        .rev()
                        .all(|part| !part.is_empty() && have.next().is_some_and(|have| fold(have) == *part))
                };
                let is_name = |parts: &[String]| ends_path(parts) || *parts == [fold(decl.rust.bare())];
                is_name(&self.parts)
                    || (self.parts.len() > 1 && self.parts[0] == fold(package) && is_name(&self.parts[1..]))
            }
        }
    }

    fn failure(&self, noun: &str, fitting: &[&Candidate<'_>], all: &[Candidate<'_>]) -> NotFound {
        let name = self.text;
        if !fitting.is_empty() {
            let paths = quoted_list(fitting.iter().map(|candidate| candidate.path));
            return NotFound { message: format!("`{name}` is ambiguous"), help: format!("write one of {paths}") };
        }
        if self
            .model
            .types
            .iter()
            .any(|datatype| datatype.left_out && !datatype.anonymous && datatype.decl.name == name)
        {
            let help = format!("`fom check --only {name}` says why");
            return NotFound { message: format!("the datatype `{name}` is left out of the model"), help };
        }
        let leaf = name.rsplit(['.', ':']).next().unwrap_or(name);
        let by_leaf = || {
            let near = nearest(leaf, all.iter().map(|candidate| &candidate.decl.name))?;
            all.iter().find(|candidate| candidate.decl.name == *near).map(|candidate| candidate.path)
        };
        let near = by_leaf().or_else(|| nearest(name, all.iter().map(|candidate| candidate.path)));
        NotFound {
            message: format!("there is no {noun} `{name}`"),
            help: near.map_or("`fom html` lists every name in the model".to_owned(), |near| {
                format!("did you mean `{near}`?")
            }),
        }
    }
}

/// The position of the member that a name means, in the FOM's, Sen's or Rust's spelling.
pub(crate) fn find_member(noun: &str, owner: &str, name: &str, members: &[&Decl]) -> Result<usize, NotFound> {
    let folded = fold(name);
    let fits: [&dyn Fn(&Decl) -> bool; 4] = [
        &|member| member.name == name,
        &|member| member.rust.bare() == name.trim_start_matches("r#"),
        &|member| fold(&member.name) == folded,
        &|member| without_sens_suffix(name).is_some_and(|stem| fold(&member.name) == fold(stem)),
    ];
    let positions = |fit: &dyn Fn(&Decl) -> bool| (0..members.len()).filter(|&at| fit(members[at])).collect::<Vec<_>>();
    match fits.into_iter().map(positions).find(|found| !found.is_empty()).unwrap_or_default()[..] {
        [only] => Ok(only),
        [] => Err(NotFound {
            message: format!("`{owner}` has no {noun} `{name}`"),
            help: nearest(name, members.iter().map(|member| &member.name)).map_or_else(
                || format!("`fom show {owner}` lists what it has"),
                |near| format!("did you mean `{near}`?"),
            ),
        }),
        ref several => Err(NotFound {
            message: format!("`{name}` is ambiguous in `{owner}`"),
            help: format!("write one of {}", quoted_list(several.iter().map(|&at| &members[at].rust))),
        }),
    }
}

/// Sen adds `NonSen` to the names that its objects have already, and `Val` to some of C++'s keywords.
fn without_sens_suffix(name: &str) -> Option<&str> {
    let is_keyword = |stem: &&str| matches!(*stem, "true" | "false" | "class" | "enum" | "struct" | "static");
    name.strip_suffix("NonSen").or_else(|| name.strip_suffix("Val").filter(is_keyword))
}
